package city

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// road is a road of the map, with what it leaves unsaid filled in.
type road struct {
	district.Road
	finish
	line []vec
	// half is half the width, and verges the pavements on the left and the right.
	half   float32
	verges [2]float32
	driven bool
}

func (r *road) reach() float32 { return r.half + max(r.verges[0], r.verges[1]) }

var roadStyles = map[district.RoadClass]road{
	district.Highway: {finish: finish{mains, material.Asphalt, tar.color, tar.wet, tar.mottle}, half: 5, driven: true},
	district.Main:    {finish: finish{mains, material.Asphalt, tar.color, tar.wet, tar.mottle}, half: 4.2, verges: [2]float32{2.2, 2.2}, driven: true},
	district.Street:  {finish: tar, half: 3.1, verges: [2]float32{1.7, 1.7}, driven: true},
	district.Service: {finish: finish{lanes, material.Asphalt, tar.color, tar.wet, tar.mottle}, half: 1.8, driven: true},
	district.Mall:    {finish: finish{footways, material.Setts, 0x5e5a56, 180, 40}, half: 3.2},
	district.Footway: {finish: paving, half: 1.1},
	district.Trail:   {finish: dirt, half: 1.2},
	district.Railway: {finish: finish{paths, material.Concrete, 0x4a443e, 0, 40}, half: 1.4},
	district.Stream:  {finish: water, half: 1.2},
}

func roadOf(from district.Road) *road {
	r := new(roadStyles[from.Class])
	r.Road, r.line = from, cut(mesh.GroundLine(from.Line), 50)
	if from.Lanes > 0 && r.driven && from.Class != district.Service {
		r.half = max(float32(min(from.Lanes, 6))*1.6, 2.4)
	}
	if from.Width > 0 {
		r.half = mgl32.Clamp(metres(from.Width)/2, r.half/2, 12)
	}
	switch from.Surfacing {
	case district.Cobbled:
		r.finish = setts
		if !r.driven {
			r.finish = roadStyles[district.Mall].finish
		}
	case district.Unpaved:
		r.finish, r.verges = dirt, [2]float32{}
	case district.Paved:
		if r.finish = paving; r.driven {
			r.finish = setts
		}
	case district.Tarred:
		if from.Class == district.Trail {
			r.finish = finish{paths, material.Asphalt, 0x4a4a4c, 190, 50}
		}
	}
	if shares, tagged := map[district.Sides][2]float32{district.NoSide: {}, district.LeftSide: {2, 0}, district.RightSide: {0, 2}, district.BothSides: {2, 2}}[from.Pavements]; tagged && r.driven {
		r.verges = shares
	}
	return r
}

func (b *builder) layRoads() {
	corners := b.roundCorners()
	// Within a tile, what lies on top is drawn first.
	for _, r := range slices.SortedStableFunc(slices.Values(b.site.roads), func(p, q *road) int { return int(q.layer) - int(p.layer) }) {
		b.pave(r.finish, r.line, r.half)
		if r.wet > 150 {
			b.World.Pools.Ribbon(wetRoad, r.line, 2*r.half)
		}
		b.mark(r)
	}
	for _, r := range b.site.roads {
		if r.reach() > r.half {
			b.pave(paving, beside(r.line, (r.verges[1]-r.verges[0])/2), r.half+(r.verges[0]+r.verges[1])/2)
			b.layKerbs(r, corners)
		}
	}
	b.layCrossings()
}

// pave rounds the ends of a road, so that roads meet without a notch.
func (b *builder) pave(f finish, line []vec, half float32) {
	left, right := beside(line, -half), beside(line, half)
	for i := 1; i < len(line); i++ {
		// From afar, pavements are hardly missed.
		ranges := render.Always
		if f.layer <= footways && f.layer > waters && (f == paving && half > 2 || !b.district.Area.Contains(mesh.PointOf(line[i]))) {
			ranges = nearby | render.Finely
		}
		b.meshAt(render.Ground, ranges, line[i]).Level(f.paint(), left[i-1], right[i-1], right[i], left[i])
	}
	for _, end := range []vec{line[0], line[len(line)-1]} {
		if b.isFurnished(end) {
			b.meshAt(render.Ground, nearby, end).Level(f.paint(), mesh.Circle(end, half, 10)[1:]...)
		}
	}
}

var kerbstone = mesh.Paint{Color: mesh.RGB(0x84807a), Detail: [4]uint8{0, 90, uint8(material.Concrete)}}

func (b *builder) layKerbs(r *road, corners grid[corner]) {
	for side, sign := range []float32{-1, 1} {
		if r.verges[side] == 0 {
			continue
		}
		for s := range runs(beside(r.line, sign*(r.half+0.08)), func(at vec) bool {
			return b.isFurnished(at) && b.site.offCarriageway(at, nil) > 0.02 && !slices.ContainsFunc(corners.near(at), func(c corner) bool { return c.at.Sub(at).Len() < c.reach-0.15 })
		}) {
			b.kerb(s)
		}
	}
}

func (b *builder) kerb(s stretch) {
	bar(b.meshAt(render.Solid, nearby, s.middle()), kerbstone, s, 0.17, 0, 0.09)
}

// mark paints the lines between lanes, or lays the rails.
func (b *builder) mark(r *road) {
	const dash, period, gauge = 3, 9, 0.72
	stripe := func(from, to vec, width float32) {
		out := rightOf(to.Sub(from).Normalize()).Mul(width / 2)
		b.meshAt(render.Ground, nearby, from).Level(white.paint(), from.Sub(out), from.Add(out), to.Add(out), to.Sub(out))
	}
	if r.Class == district.Railway {
		for _, rail := range [][]vec{beside(r.line, -gauge), beside(r.line, gauge)} {
			for i := 1; i < len(rail); i++ {
				stripe(rail[i-1], rail[i], 0.06)
			}
		}
	}
	if r.Class != district.Main && r.Class != district.Highway || r.material != material.Asphalt {
		return
	}
	lanes := min(cmp.Or(r.Lanes, 2), 6)
	for lane := 1; lane < lanes; lane++ {
		for at, way := range along(beside(r.line, r.half*(2*float32(lane)/float32(lanes)-1)), dash, period) {
			if b.site.offCarriageway(at, r) > 2.5 {
				stripe(at.Sub(way.Mul(dash/2.0)), at.Add(way.Mul(dash/2.0)), 0.14)
			}
		}
	}
}
