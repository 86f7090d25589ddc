package city

import (
	"math"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

var (
	// lacquer has no colour until a car is parked.
	lacquer     = render.SolidPaint{Gloss: 215, Metal: 40}.Pack()
	rubber      = mesh.Paint{Color: mesh.RGB(0x161618)}
	numberPlate = mesh.Paint{Color: mesh.RGB(0xc8c8c0)}
	headlight   = render.SolidPaint{Color: mesh.RGB(0xc8ccd0), Gloss: 220}.Pack()
	tailLight   = render.SolidPaint{Color: mesh.RGB(0x8c1410), Glow: 4, Gloss: 220}.Pack()
	hubcap      = render.SolidPaint{Color: mesh.RGB(0x8c9094), Gloss: 140, Metal: 120}.Pack()
)

// carModels returns a saloon and an estate, which face north.
var carModels = sync.OnceValue(func() []*mesh.Mesh {
	estate := saloonSections
	estate[rearOfRoof].z = 1.55
	estate[footOfRearWindow].z = 1.96
	return []*mesh.Mesh{buildCar(saloonSections), buildCar(estate)}
})

// Car returns one in a colour, which faces north.
func Car(color mesh.Color) *mesh.Mesh {
	var car mesh.Mesh
	car.Merge(carModels()[0])
	paintCar(car.Vertices, color)
	return &car
}

func paintCar(vertices []mesh.Vertex, color mesh.Color) {
	for i := range vertices {
		if vertices[i].Detail == lacquer.Detail {
			vertices[i].Color = color
		}
	}
}

// parkCars leaves them along the right of quiet streets, where people live.
func (b *builder) parkCars(r *road) {
	const narrowestHalf, chanceOfCar, junctionGap, carRadius = 2.4, 0.26, 5, 0.95
	if r.Class != district.Street || r.HalfWidth < narrowestHalf {
		return
	}
	parkingLane := beside(r.line, max(r.HalfWidth-carRadius, 2))
	for at, ahead := range along(parkingLane, spacing{first: 9, step: 6}) {
		dice := diceAt(at)
		use := b.landUse.at(at)
		amongHouses := use == gardenLand || use == townLand
		if !dice.chance(chanceOfCar) || !b.isFurnished(at) || !amongHouses {
			continue
		}
		if b.site.distanceToOtherCarriageway(at, r) < junctionGap {
			continue
		}
		toAxle := ahead.Mul(1.25)
		covered := []vec{at.Sub(toAxle), at, at.Add(toAxle)}
		placed, isSteady := b.onWheels(at, ahead)
		if !isSteady || !b.claim(CarProp, carRadius, covered...) {
			continue
		}
		b.addCar(at, placed, dice)
		dryPatch := rectangle{centre: at, direction: ahead, halfLength: 1.95, halfWidth: 0.8}
		b.lay(underCar, render.Near, dryPatch.ring()...)
		for _, spot := range covered {
			b.World.LightMap.Disc(shelter(1), spot, 2.1, 7)
		}
	}
}

// onWheels returns the transform of a car that is tilted with the earth. It is not steady where that is too steep or too uneven.
func (b *builder) onWheels(at, ahead vec) (placed mgl32.Mat4, isSteady bool) {
	const steepest, mostWobble = 0.3, 0.12
	wheels := rectangle{centre: at, direction: ahead, halfLength: 1.26, halfWidth: 0.85}.ring()
	for i, wheel := range wheels {
		wheels[i] = b.Land.OnEarth(wheel)
	}
	toFrontLeft := segment{from: wheels[0], to: wheels[2]}
	toRearLeft := segment{from: wheels[1], to: wheels[3]}
	up := toFrontLeft.span().Cross(toRearLeft.span()).Normalize()
	diagonalsApart := segment{from: toFrontLeft.middle(), to: toRearLeft.middle()}
	tilt := mgl32.QuatBetweenVectors(mesh.Up, up).Mat4()
	placed = mesh.Placed(diagonalsApart.middle(), 0, 1).Mul4(tilt).Mul4(mesh.Placed(vec{}, mesh.BearingOf(ahead), 1))
	return placed, onPlan(up).Len() < steepest && diagonalsApart.length() < mostWobble/2
}

// addCar adds a model to be seen from near, and two boxes to be seen from farther.
func (b *builder) addCar(at vec, placed mgl32.Mat4, dice dice) {
	color := dice.tint(carColors)
	model := pick(dice, carModels()...)

	near := b.MeshAt(render.Solid, render.Near, at)
	first := len(near.Vertices)
	near.Append(model, placed)
	paintCar(near.Vertices[first:], color)

	var boxes mesh.Mesh
	north := mesh.Bearing(0)
	boxes.Box(lacquer.WithColor(color), vec{0, 0.15, 0}, north, vec{4.1, 0.75, 1.7})
	boxes.Box(glass, vec{0, 0.9, 0.3}, north, vec{2.2, 0.5, 1.45})
	b.MeshAt(render.Solid, render.Middling, at).Append(&boxes, placed)
}

// A car's body is a skin over these cross-sections, from the nose back.
const (
	nose = iota
	frontOfBonnet
	footOfWindscreen
	frontOfRoof
	frontOfPillar
	rearOfPillar
	rearOfRoof
	footOfRearWindow
	rearOfBoot
	tail
	sectionCount
)

// carSection lies at a distance z behind the middle. The belt is the height at which the windows begin.
type carSection struct {
	z, halfWidth     float32
	sill, belt, roof float32
}

var saloonSections = [sectionCount]carSection{
	nose:             {z: -2.08, halfWidth: 0.58, sill: 0.3, belt: 0.58, roof: 0.6},
	frontOfBonnet:    {z: -1.9, halfWidth: 0.8, sill: 0.2, belt: 0.72, roof: 0.76},
	footOfWindscreen: {z: -0.95, halfWidth: 0.86, sill: 0.2, belt: 0.9, roof: 0.95},
	frontOfRoof:      {z: -0.25, halfWidth: 0.86, sill: 0.2, belt: 0.92, roof: 1.4},
	frontOfPillar:    {z: 0.42, halfWidth: 0.86, sill: 0.2, belt: 0.93, roof: 1.44},
	rearOfPillar:     {z: 0.5, halfWidth: 0.86, sill: 0.2, belt: 0.93, roof: 1.44},
	rearOfRoof:       {z: 1.05, halfWidth: 0.86, sill: 0.2, belt: 0.95, roof: 1.39},
	footOfRearWindow: {z: 1.6, halfWidth: 0.84, sill: 0.2, belt: 0.97, roof: 1},
	rearOfBoot:       {z: 2, halfWidth: 0.8, sill: 0.24, belt: 0.93, roof: 0.96},
	tail:             {z: 2.08, halfWidth: 0.68, sill: 0.34, belt: 0.8, roof: 0.82},
}

// The strips of the skin lie between the points of a section's outline. The others are never glass.
const (
	rightWindowStrip = 2
	topStrip         = 4
	leftWindowStrip  = 6
)

// outline runs up the right side from the sill, and down the left.
func (s carSection) outline() []vec {
	// The taller the windows, the farther they lean in.
	halfRoof := s.halfWidth - 0.08 - 0.36*(s.roof-s.belt)
	right := []vec{
		{s.halfWidth - 0.05, s.sill, s.z},
		{s.halfWidth, 0.55, s.z},
		{s.halfWidth - 0.04, s.belt, s.z},
		{halfRoof, s.roof - 0.03, s.z},
		{halfRoof - 0.08, s.roof, s.z},
	}
	left := mirroredInX(right)
	slices.Reverse(left)
	return append(right, left...)
}

func mirroredInX(points []vec) []vec {
	mirrored := make([]vec, len(points))
	for i, p := range points {
		mirrored[i] = vec{-p.X(), p.Y(), p.Z()}
	}
	return mirrored
}

// skinPaint is the paint of a strip between a section and the next.
func skinPaint(section, strip int) mesh.Paint {
	inCabin := section >= footOfWindscreen && section < footOfRearWindow
	isSideWindow := (strip == rightWindowStrip || strip == leftWindowStrip) && inCabin && section != frontOfPillar
	isScreen := strip == topStrip && (section == footOfWindscreen || section == rearOfRoof)
	if isSideWindow || isScreen {
		return glass
	}
	return lacquer
}

func buildCar(sections [sectionCount]carSection) *mesh.Mesh {
	m := &mesh.Mesh{}
	for section := nose; section < tail; section++ {
		front := sections[section].outline()
		rear := sections[section+1].outline()
		for strip := range len(front) - 1 {
			m.Face(skinPaint(section, strip), front[strip], front[strip+1], rear[strip+1], rear[strip])
		}
	}
	m.Soften(0.55)
	m.Face(lacquer, sections[tail].outline()...)
	m.Face(lacquer, mirroredInX(sections[nose].outline())...)
	addCarFittings(m)
	return m
}

var (
	wheelArch = mesh.Paint{Color: mesh.RGB(0x08080a)}
	blackTrim = mesh.Paint{Color: mesh.RGB(0x1d1e21)}
)

// addCarFittings adds the grille, the bumpers, the number plate, the lights, the mirrors, and the wheels in their arches.
func addCarFittings(m *mesh.Mesh) {
	const wheelRadius, frontAxle, rearAxle = 0.32, -1.28, 1.25
	var wheel mesh.Mesh
	wheel.Lathe(rubber, vec{}, 12, mesh.Profile{{wheelRadius, -0.2}, {wheelRadius, 0}, {0.19, 0.012}})
	wheel.Disc(wheelArch, vec{0, -0.004, 0}, wheelRadius+0.07, 12)
	wheel.Disc(hubcap, vec{0, 0.012, 0}, 0.2, 12)

	north := mesh.Bearing(0)
	m.Box(rubber, vec{0, 0.36, -2.07}, north, vec{0.06, 0.16, 0.8})
	m.Box(numberPlate, vec{0, 0.5, 2.07}, north, vec{0.05, 0.11, 0.5})
	for _, z := range []float32{-1.98, 2} {
		m.Box(blackTrim, vec{0, 0.24, z}, north, vec{0.26, 0.17, 1.5})
	}
	for _, side := range []float32{-1, 1} {
		m.Box(blackTrim, vec{side * 0.93, 0.95, -0.72}, north, vec{0.08, 0.11, 0.18})
		m.Box(headlight, vec{side * 0.56, 0.56, -1.94}, north, vec{0.2, 0.11, 0.3})
		m.Box(tailLight, vec{side * 0.58, 0.74, 1.98}, north, vec{0.17, 0.13, 0.34})
		hubOutward := mgl32.HomogRotate3DZ(-side * math.Pi / 2)
		for _, z := range []float32{frontAxle, rearAxle} {
			hub := vec{side * 0.87, wheelRadius, z}
			m.Append(&wheel, mesh.Placed(hub, 0, 1).Mul4(hubOutward))
		}
	}
}
