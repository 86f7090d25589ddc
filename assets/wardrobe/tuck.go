package wardrobe

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/builtin/figure"
	"stiny/assets/humanoid"
	"stiny/assets/model"
)

// cover is where clothes end on a body.
type cover struct {
	body *figure.Measures
	// crown is as in [figure.Garments], and toCrown its inverse.
	crown   *mgl32.Mat4
	toCrown mgl32.Mat4
}

// pastWrist returns how far a point is beyond the wrist of its side, and its offset from the line of that arm.
func (c *cover) pastWrist(at mgl32.Vec3) (distance float32, offset mgl32.Vec3) {
	side := humanoid.Left
	if at.X() < 0 {
		side = humanoid.Right
	}
	wrist := c.body.Joints[side.Of(humanoid.Hand)]
	along := model.Unit(wrist.Sub(c.body.Joints[side.Of(humanoid.Forearm)]))
	distance = at.Sub(wrist).Dot(along)
	return distance, at.Sub(wrist).Sub(along.Mul(distance))
}

// fromNeck is 1 for a point that is on the neck, seen from above, and more for one outside it.
func (c *cover) fromNeck(at mgl32.Vec3) float32 {
	neck := c.body.Neck
	return mgl32.Vec2{at.X() / neck.HalfWidth, (at.Z() - neck.Middle) / neck.HalfDepth}.Len()
}

// shows is true of a spot that is outside the clothes, or so near an opening that it can be seen into.
func (c *cover) shows(s spot) bool {
	const upTheSleeve, nearWrist, nearNeck = 0.03, 0.06, 1.3
	if s.isCollar {
		return s.at.Y() > c.body.Height(figure.CollarY+0.02)
	}
	if s.isHeadscarf {
		return s.at.Y() > c.body.Height(figure.CollarY+0.025)
	}
	switch s.region {
	case head, hand:
		return true
	case arm:
		distance, offset := c.pastWrist(s.at)
		return distance > -upTheSleeve && offset.Len() < nearWrist
	case trunk, neck:
		underChin := s.at.Y() > c.body.Height(figure.NeckY) && s.region == neck
		return s.at.Y() > c.body.Height(figure.CollarY+0.025) && (c.fromNeck(s.at) < nearNeck || underChin)
	}
	return false
}

// tuck returns where a spot must be to keep inside the collar, the cuffs and the hat.
func (c *cover) tuck(s spot) mgl32.Vec3 {
	if s.isHeadscarf {
		s.at = c.gathered(s.at)
		return c.underHat(s)
	}
	switch s.region {
	case head:
		return c.underHat(s)
	case arm, hand:
		if s.at.Y() < c.body.Height(figure.ChestY) {
			return c.inCuff(s.at)
		}
	}
	return c.inCollar(s)
}

// gathered narrows a headscarf from the jaw down into the collar.
func (c *cover) gathered(at mgl32.Vec3) mgl32.Vec3 {
	aboveCollar := at.Y() - c.body.Height(figure.NeckY-0.02)
	widest := 0.95 + 1.1*curve.Smoothstep(0, 0.14, aboveCollar)
	// It must stay clear of the chin.
	widest += 0.6 * curve.Smoothstep(0.02, 0.06, aboveCollar) * curve.Smoothstep(0, 0.08, at.Z()-c.body.Neck.Middle)
	axis := mgl32.Vec3{0, at.Y(), c.body.Neck.Middle}
	return model.Lerp(axis, at, min(widest/c.fromNeck(at), 1))
}

func (c *cover) inCuff(at mgl32.Vec3) mgl32.Vec3 {
	const widest = 0.03
	distance, offset := c.pastWrist(at)
	excess := max(offset.Len()-widest, 0) * curve.Smoothstep(0.025, 0.003, distance)
	return at.Sub(model.Unit(offset).Mul(excess))
}

func (c *cover) inCollar(s spot) mgl32.Vec3 {
	at := s.at
	// What stands well off the neck is the model's own collar or hood, and is folded down.
	y := at.Y()
	folding := curve.Smoothstep(1.1, 1.25, c.fromNeck(at))
	if s.isHood {
		folding = 1
	}
	y -= max(y-c.body.Height(figure.NeckY), 0) * folding
	at[model.Y] = y
	// Above the collar the neck may widen toward the jaw, and below it narrows out of the way.
	above := curve.Smoothstep(0, 0.06, y-c.body.Height(figure.NeckY))
	below := curve.Smoothstep(0.03, 0, y-c.body.Height(figure.CollarY))
	widest := 1 + 0.5*above - 0.2*below
	axis := mgl32.Vec3{0, y, c.body.Neck.Middle}
	return model.Lerp(axis, at, min(widest/c.fromNeck(at), 1))
}

// underHat presses what is above the band into the crown. Below the band, hair may spread out again.
func (c *cover) underHat(s spot) mgl32.Vec3 {
	at := s.at
	if c.crown == nil {
		return at
	}
	// These are in heights of the crown.
	const heldFor, spreading = 0.25, 0.45
	inCrown := mgl32.TransformCoordinate(at, c.toCrown)
	below := max(-inCrown.Y(), 0)
	centre := mgl32.Vec3{0, -below, 0}
	widest := 1 + spreading*max(below-heldFor, 0)
	if !s.isHair {
		// The scalp stays under the hair.
		widest -= 0.05 * curve.Smoothstep(0.3, 0, inCrown.Z())
	}
	distance := inCrown.Sub(centre).Len()
	if distance <= widest {
		return at
	}
	return mgl32.TransformCoordinate(model.Lerp(centre, inCrown, widest/distance), *c.crown)
}

// uncovered returns what is left of a piece under the clothes.
func (f *fitting) uncovered(p piece, c *cover) model.Primitive {
	left := *p.primitive
	left.Indices = nil
	for corners := range slices.Chunk(p.primitive.Indices, 3) {
		if slices.ContainsFunc(corners, func(i uint32) bool { return c.shows(p.spots[i]) }) {
			left.Indices = append(left.Indices, corners...)
		}
	}
	left.Vertices = slices.Clone(left.Vertices)
	for _, i := range slices.Compact(slices.Sorted(slices.Values(left.Indices))) {
		s, vertex := p.spots[i], &left.Vertices[i]
		if s.isCollar {
			toScene := f.matrixOf(p.node, vertex)
			shrunk, normal := c.ontoNeck(s.at)
			vertex.Position = mgl32.TransformCoordinate(shrunk, toScene.Inv())
			vertex.Normal = model.Unit(toScene.Mat3().Transpose().Mul3x1(normal))
		} else if tucked := c.tuck(s); tucked.Sub(s.at).Len() > 1e-4 {
			vertex.Position = mgl32.TransformCoordinate(tucked, f.matrixOf(p.node, vertex).Inv())
		}
	}
	return left
}

// matrixOf is what places a vertex of a node.
func (f *fitting) matrixOf(node int, vertex *model.Vertex) mgl32.Mat4 {
	if f.model.Nodes[node].Skin == model.None {
		return f.worlds[node]
	}
	skin := &f.model.Skins[f.model.Nodes[node].Skin]
	var sum mgl32.Mat4
	for i, joint := range vertex.Joints {
		sum = sum.Add(f.worlds[skin.Joints[joint]].Mul4(skin.InverseBinds[joint]).Mul(vertex.Weights[i]))
	}
	return sum
}

// withoutLooseVertices drops those that no triangle uses, from the morphs too.
func withoutLooseVertices(p model.Primitive) model.Primitive {
	kept := model.Primitive{Material: p.Material}
	renumbered := map[uint32]uint32{}
	for _, old := range p.Indices {
		if _, known := renumbered[old]; !known {
			renumbered[old] = uint32(len(kept.Vertices))
			kept.Vertices = append(kept.Vertices, p.Vertices[old])
		}
		kept.Indices = append(kept.Indices, renumbered[old])
	}
	for _, morph := range p.Morphs {
		left := model.Morph{Name: morph.Name}
		for _, move := range morph.Moves {
			if vertex, known := renumbered[move.Vertex]; known {
				move.Vertex = vertex
				left.Moves = append(left.Moves, move)
			}
		}
		kept.Morphs = append(kept.Morphs, left)
	}
	return kept
}
