package streets

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/actor"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// Stand returns where the feet of someone at a location are.
func (in Instant) Stand(location district.Location) mgl32.Vec3 {
	if in.Land == nil {
		return mesh.Ground(location.Point)
	}
	return in.Land.Stand(location)
}

// StandOn is [Instant.Stand] for a node.
func (in Instant) StandOn(node district.NodeID) mgl32.Vec3 {
	return in.Stand(in.District.LocationOf(district.At(node)))
}

// Above returns the point at a height over someone's feet, which is what a camera follows. It does not jump at each stair.
func (in Instant) Above(spot Spot, height float32) mgl32.Vec3 {
	feet := spot.At
	if in.Land != nil && !spot.Climbing {
		feet = actor.Glide(in.Land, feet, spot.Bearing)
	}
	return feet.Add(mesh.Up.Mul(height))
}

// onTop moves a point up or down onto what is seen from above.
func (in Instant) onTop(at mgl32.Vec3) mgl32.Vec3 {
	if in.Land != nil {
		at[1] = in.Land.Top(at)
	}
	return at
}

// stepAside moves feet by a level offset along their floor. It fails if that floor ends on the way.
func (p picture) stepAside(feet, offset mgl32.Vec3) (mgl32.Vec3, bool) {
	const steepest, stair = 0.7, 0.2
	moved := p.Land.Floor(feet.Add(offset))
	return moved, mgl32.Abs(moved.Y()-feet.Y()) <= steepest*offset.Len()+stair
}

func isInvisible(color mesh.Color) bool { return color == color.Fade(0) }

// addWideLoop draws a ring that follows the land.
func (p picture) addWideLoop(color mesh.Color, centre mgl32.Vec3, radius, width float32, sides int) {
	if isInvisible(color) {
		return
	}
	first := len(p.Frame.Marks.Vertices)
	p.Frame.Marks.Loop(mesh.Paint{Color: color}, centre, radius, width, sides)
	// Its vertices come in pairs across the band. Each pair gets one height, so that the band keeps its width at a cliff.
	vertices := p.Frame.Marks.Vertices[first:]
	for i := 0; i < len(vertices); i += 2 {
		height := p.Land.Top(vertices[i].Position)
		vertices[i].Position[1] = height
		vertices[i+1].Position[1] = height
	}
}

// addWideDisc shades an area whose rim follows the land.
func (p picture) addWideDisc(color mesh.Color, centre mgl32.Vec3, radius float32, sides int) {
	if isInvisible(color) {
		return
	}
	first := len(p.Frame.Marks.Vertices)
	p.Frame.Marks.Disc(mesh.Paint{Color: color}, centre, radius, sides)
	for i := first; i < len(p.Frame.Marks.Vertices); i++ {
		vertex := &p.Frame.Marks.Vertices[i]
		vertex.Position = p.onTop(vertex.Position)
	}
}

// tilt lays level vertices into the plane of a floor.
func tilt(vertices []mesh.Vertex, floor render.Floor) {
	for i := range vertices {
		offset := vertices[i].Position.Sub(floor.At)
		vertices[i].Position[1] += floor.Slope.Dot(mgl32.Vec2{offset.X(), offset.Z()})
	}
}

// boundary is the edge of the play area on the land. Its first point is repeated at the end.
func (in Instant) boundary(piecesPerSide district.Length) []mgl32.Vec3 {
	r := in.District.Area
	corners := district.Polygon{{r.Min, {X: r.Max.X, Y: r.Min.Y}, r.Max, {X: r.Min.X, Y: r.Max.Y}}}
	line := make([]mgl32.Vec3, 0, 4*piecesPerSide+1)
	for side := range corners.Sides() {
		for piece := range piecesPerSide {
			line = append(line, in.onTop(mesh.Ground(side.A.Toward(side.B, piece, piecesPerSide))))
		}
	}
	return append(line, line[0])
}

// locationAlong returns the location at a distance along a path, and the way ahead there, a metre long. It stops at either end.
func locationAlong(path district.Path, distance district.Length) (at district.Location, ahead district.Point) {
	for len(path) > 2 && distance > path[0].Point.Distance(path[1].Point) {
		distance -= path[0].Point.Distance(path[1].Point)
		path = path[1:]
	}
	from, to := path[0].Point, path[1].Point
	length := from.Distance(to)
	way := district.Point{X: to.X - from.X, Y: to.Y - from.Y}
	point := from.Toward(to, min(max(distance, 0), length), length)
	return district.Location{Point: point, Level: path[1].Level}, district.Point{}.Toward(way, district.Metre, length)
}

func lengthOf(path district.Path) district.Length {
	var length district.Length
	for i := 1; i < len(path); i++ {
		length += path[i-1].Point.Distance(path[i].Point)
	}
	return length
}
