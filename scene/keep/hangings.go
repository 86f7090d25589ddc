package keep

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// uvIn is a point of the castle's one picture, given its shares of the way across a part of that and down it.
func uvIn(part image.Rectangle, across, down float32) mgl32.Vec2 {
	// The margin keeps a neighbour from showing at the edge.
	part = part.Inset(2)
	x := float32(part.Min.X) + across*float32(part.Dx())
	y := float32(part.Min.Y) + down*float32(part.Dy())
	return mgl32.Vec2{x / picturesWidth, y / picturesHeight}
}

func heightOf(part image.Rectangle, width float32) float32 {
	return width * float32(part.Dy()) / float32(part.Dx())
}

// addTapestry hangs one from a pole, in shallow folds that deepen toward its foot.
func (s *site) addTapestry(foot vec, width float32, part image.Rectangle) {
	const strips, folds, out = 20, 4.3, 0.17
	height := heightOf(part, width)
	m := &s.pictures
	for i := range strips + 1 {
		across := float32(i) / strips
		x := width * (across - 0.5)
		normal := vec{-0.4 * curve.Cos(folds*across), 0, 1}.Normalize()
		hem := m.Add(foot.Add(vec{x, 0, out + 0.04*curve.Sin(folds*across)}), normal, uvIn(part, across, 1), render.Unglazed)
		top := m.Add(foot.Add(vec{x, height, out}), vec{0, 0, 1}, uvIn(part, across, 0), render.Unglazed)
		if i > 0 {
			m.Join(hem-2, hem, top, top-2)
		}
	}
	s.solid.Rod(brass, foot.Add(vec{-0.54 * width, height, out}), foot.Add(vec{0.54 * width, height, out}), 5, 0.025, 0.025)
}

// addPortrait hangs one of the ancestors in a gilt frame. Their numbers go round.
func (s *site) addPortrait(foot vec, width float32, ancestor int) {
	part := portraitOf(ancestor % len(ancestors))
	left, right := foot.Add(vec{-width / 2, 0, 0.05}), foot.Add(vec{width / 2, 0, 0.05})
	height := heightOf(part, width)
	corners := [4]vec{left, right, mesh.Raised(right, height), mesh.Raised(left, height)}
	s.pictures.Quad(render.Unglazed, corners, vec{0, 0, 1}, uvIn(part, 0, 1), uvIn(part, 1, 0))
	rim := 0.055 * width
	s.solid.Pipe(gilding, 4, rim, append(corners[:], left)...)
	for _, corner := range corners {
		s.solid.Lathe(gilding, mesh.Raised(corner, -1.3*rim), 5, ball(1.3*rim))
	}
}

// rugHeight lifts a rug just clear of the floor.
const rugHeight = 0.006

// layRug lays a round one, whose pattern repeats in wedges.
func (s *site) layRug(radius float32) {
	const wedges, rings = 28, 5
	m := &s.pictures
	for wedge := range wedges {
		for ring := range rings + 1 {
			outward := float32(ring) / rings
			corner := func(across float32) uint32 {
				at := around(turn((float32(wedge)+across)/wedges), radius*outward)
				return m.Add(mesh.Raised(at, rugHeight), mesh.Up, uvIn(rugPattern, across, 1-outward), render.Unglazed)
			}
			left := corner(0)
			right := corner(1)
			if ring > 0 {
				m.ContinueBand(left, right)
			}
		}
	}
}

// layRunner lays a long one from north to south. Each half of it has the border of the round rugs.
func (s *site) layRunner(north, south vec, width float32) {
	const borderShare = 0.36
	repeats := int((south.Z() - north.Z()) / (0.33 * width))
	step := south.Sub(north).Mul(1 / float32(repeats))
	var half mesh.Mesh
	edge := vec{0, 0, width / 2}
	along := vec{step.Z() / 2, 0, 0}
	corners := [4]vec{edge.Sub(along), edge.Add(along), along, along.Mul(-1)}
	half.Quad(render.Unglazed, corners, mesh.Up, uvIn(rugPattern, 0, 0), uvIn(rugPattern, 1, borderShare))
	for i := range repeats {
		middle := mesh.Raised(north.Add(step.Mul(float32(i)+0.5)), rugHeight)
		for _, side := range mesh.BothSides {
			s.pictures.Append(&half, mesh.Placed(middle, side*turn(0.25), 1))
		}
	}
}
