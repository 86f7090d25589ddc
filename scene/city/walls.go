package city

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/material"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

const (
	usualBayWidth = 3.1
	// narrowestBay is the shortest wall that has a whole window.
	narrowestBay = 2.4
	// narrowestWindowWall has a window too, though a squeezed one.
	narrowestWindowWall = 1.7
	shortestWall        = 0.01
)

// bay is a column of windows in a wall.
type bay struct {
	segment
	// lowestEarth and highestEarth are among those at its ends and its middle.
	lowestEarth, highestEarth float32
	// lowestStorey is the first whose windows are clear of the land, the water and any passage. Under it there is stone.
	lowestStorey int
	// isAtStreet is true if that storey is low enough for shops and doors.
	isAtStreet  bool
	groundFloor render.GroundFloor
}

// bayCountOf counts the columns of windows in a wall.
func (d *design) bayCountOf(wall segment) int {
	return max(int(math.Round(float64(wall.length()/d.bayWidth))), 1)
}

// doorBayOf is the middle bay, within what a byte can count.
func (d *design) doorBayOf(wall segment) int {
	const farthest = 200
	return min(d.bayCountOf(wall)/2, farthest)
}

// footOfBay returns the middle of a bay, on the plan.
func (d *design) footOfBay(wall segment, bay int) vec {
	return wall.at((float32(bay) + 0.5) / float32(d.bayCountOf(wall)))
}

func (b *builder) baysOf(d *design, wall segment) []bay {
	bays := make([]bay, d.bayCountOf(wall))
	for i := range bays {
		foot := segment{from: wall.at(float32(i) / float32(len(bays))), to: wall.at(float32(i+1) / float32(len(bays)))}
		bays[i] = b.bayOver(d, foot)
	}
	return bays
}

func (b *builder) bayOver(d *design, foot segment) bay {
	if d.isAloft() {
		return bay{segment: foot}
	}
	fromEarth := b.Land.Height(foot.from)
	toEarth := b.Land.Height(foot.to)
	middleEarth := b.Land.Height(foot.middle())
	street := b.Land.Surface(foot.middle())
	// Windows keep away from the ends of a bay, so the earth there counts by half.
	obstacle := max(street, (street+max(fromEarth, toEarth))/2)
	face := foot.upright(d.bottom, d.top)
	for _, p := range d.passages {
		if p.hollow.Meets(face[:]...) {
			obstacle = max(obstacle, p.way.floorNear(foot.middle())+p.height)
		}
	}
	storey := d.storeyOver(obstacle - d.sillHeight())
	return bay{
		segment:      foot,
		lowestEarth:  min(fromEarth, middleEarth, toEarth),
		highestEarth: max(fromEarth, middleEarth, toEarth),
		lowestStorey: storey,
		isAtStreet:   d.heightOf(storey)-street <= highestDoor && d.stonework == noStonework,
	}
}

// facade is the face of a wall, on which the shader draws bays and storeys.
type facade struct {
	segment
	paint render.WallPaint
	// firstBay is the number that its bays are counted from.
	firstBay int
}

// wallPaint is that of any of the building's walls that has windows.
func (d *design) wallPaint() render.WallPaint {
	return render.WallPaint{
		Color:    d.wall.Color,
		Material: d.wall.Material,
		Facade:   d.drawnFacade(),
		Seed:     d.seed,
		Floodlit: d.isFloodlit,
	}
}

func (b *builder) facadeOf(d *design, wall segment, hasDoor bool) facade {
	f := facade{segment: wall, paint: d.wallPaint()}
	if wall.length() < narrowestWindowWall*d.bayWidth/usualBayWidth || b.isPartyWall(d, wall) {
		f.paint.Facade = render.BlindFacade
	}
	if hasDoor {
		f.paint.DoorBay = uint8(d.doorBayOf(wall) + 1)
	} else {
		// Each wall counts its bays from a different number, so that different windows are lit.
		f.firstBay = int(mesh.BearingOf(wall.direction())*9+30) * 4
	}
	return f
}

// isPartyWall reports whether neighbours cover a wall from end to end, to within two storeys of its top.
func (b *builder) isPartyWall(d *design, wall segment) bool {
	if d.facade == render.GarageFacade || d.Part || d.stonework != noStonework {
		return false
	}
	for piece := range segmentsOf([]vec{wall.from, wall.at(0.25), wall.at(0.75), wall.to}) {
		neighbour := b.site.neighbourOf(d.Building, piece)
		if neighbour == nil || neighbour.Base > 0 || b.Skyline.bulks[neighbour].top <= max(d.top-2*storeyHeight, d.floor) {
			return false
		}
	}
	return true
}

// addWall adds one face for each run of bays that begin alike, so that the plinth steps down a slope.
func (s *shell) addWall(d *design, f facade, bays []bay) {
	for first := 0; first < len(bays); {
		run := bays[first]
		count := 1
		for _, next := range bays[first+1:] {
			if next.lowestStorey != run.lowestStorey || next.isAtStreet != run.isAtStreet || next.groundFloor != run.groundFloor {
				break
			}
			run.to = next.to
			run.lowestEarth = min(run.lowestEarth, next.lowestEarth)
			run.highestEarth = max(run.highestEarth, next.highestEarth)
			count++
		}
		addStoreys(&s.facades, d, f.paint, run, f.firstBay+first, count)
		if !d.isAloft() {
			addPlinth(&s.masonry, d, run)
		}
		first += count
	}
}

// addStoreys adds the face over a run of bays, from its lowest storey up.
func addStoreys(m *mesh.Mesh, d *design, paint render.WallPaint, run bay, firstBay, bays int) {
	foot := d.heightOf(run.lowestStorey)
	if foot >= d.top {
		return
	}
	// The shader gives storey 0 the shops, the door and a dark foot.
	var firstStorey float32 = 1
	if run.isAtStreet {
		firstStorey = 0
	}
	fromUV := mgl32.Vec2{float32(firstBay), firstStorey}
	toUV := fromUV.Add(mgl32.Vec2{float32(bays), (d.top - foot) / d.floorToFloor})
	paint.GroundFloor = run.groundFloor
	paint.Storeys = uint8(min(toUV.Y()+0.5, math.MaxUint8))
	m.Quad(paint.Pack(), run.upright(foot, d.top), run.right(), fromUV, toUV)
}

// addPlinth fills the wall under a run of bays, unless the earth hides that.
func addPlinth(m *mesh.Mesh, d *design, run bay) {
	top := min(d.heightOf(run.lowestStorey), d.top)
	onLevelEarth := run.lowestEarth == top && run.highestEarth == top
	if onLevelEarth || run.lowestEarth-footing >= top {
		return
	}
	face := run.upright(run.lowestEarth-footing, top)
	m.Face(d.stone(), face[:]...)
}

// stone is the paint of plinths, portals and pillars.
func (d *design) stone() mesh.Paint {
	if d.stonework != noStonework {
		return d.wall.Pack()
	}
	switch d.facade {
	case render.VillaFacade:
		return render.Matte(material.Rubble, mesh.RGB(0x746c60))
	case render.TownFacade:
		return render.Matte(material.Ashlar, mesh.RGB(0x887e6c))
	default:
		return concrete
	}
}

// floorOf returns the middle of a bay, on the floor of its lowest storey.
func (d *design) floorOf(of bay) upright {
	return upright{foot: mesh.AtHeight(of.middle(), d.heightOf(of.lowestStorey)), direction: of.direction()}
}
