package figure

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/humanoid"
	"stiny/assets/model"
)

type vec = mgl32.Vec3

// fabric is an index into a figure's materials.
type fabric int

const (
	wool fabric = iota
	skin
	leather
	gloss
	brass
	fabrics
)

func materials() []model.Material {
	list := []model.Material{wool: model.Matte("wool", 0.9), skin: model.Matte("skin", 0.6), leather: model.Matte("leather", 0.45), gloss: model.Matte("gloss", 0.2), brass: model.Matte("brass", 0.35)}
	list[brass].Metallic = 0.8
	for i := range list {
		list[i].TwoSided = true
	}
	return list
}

// stitch is a point of a surface.
type stitch struct {
	at, color vec
	hold      hold
}

// hold says which bones carry a point, and how much.
type hold [humanoid.Bones]float32

func by(bone humanoid.Bone) (h hold) {
	h[bone] = 1
	return h
}

// and gives part of the hold to another bone.
func (h hold) and(bone humanoid.Bone, part float32) hold {
	for b := range h {
		h[b] *= 1 - part
	}
	h[bone] += part
	return h
}

// sew adds a smooth surface, with u and v from 0 to 1. It faces the side from
// which u runs right and v up.
func (t *tailor) sew(f fabric, columns, rows int, surface func(u, v float32) stitch) {
	p := &t.parts[f]
	first := uint32(len(p.Vertices))
	for row := range rows + 1 {
		for column := range columns + 1 {
			u, v := float32(column)/float32(columns), float32(row)/float32(rows)
			s, du, dv := surface(u, v), 0.3/float32(columns), 0.3/float32(rows)
			// Just off the edge, a pole still has a direction.
			in := mgl32.Clamp(v, dv, 1-dv)
			normal := surface(u+du, in).at.Sub(surface(u-du, in).at).Cross(surface(u, in+dv).at.Sub(surface(u, in-dv).at))
			vertex := model.Vertex{Position: s.at, Normal: model.Unit(normal), Color: vec{min(s.color[0], 1), min(s.color[1], 1), min(s.color[2], 1)}.Vec4(1)}
			for bone, weight := range s.hold {
				vertex.AddJoint(bone, weight)
			}
			vertex.NormalizeWeights()
			p.Vertices = append(p.Vertices, vertex)
			if here, below := first+uint32(row*(columns+1)+column), uint32(columns+1); row > 0 && column > 0 {
				p.Indices = append(p.Indices, here-below-1, here-below, here, here-below-1, here, here-1)
			}
		}
	}
}

// sewSide is sew for a surface that is written for the left, and mirrored for the right.
func (t *tailor) sewSide(side humanoid.Side, f fabric, columns, rows int, surface func(u, v float32) stitch) {
	t.sew(f, columns, rows, func(u, v float32) stitch {
		if side == humanoid.Left {
			return surface(u, v)
		}
		s := surface(1-u, v)
		s.at[0] = -s.at[0]
		return s
	})
}

// bead adds an egg with three radii.
func (t *tailor) bead(f fabric, centre stitch, radii vec) {
	t.sew(f, 10, 6, func(u, v float32) stitch {
		s, ring := centre, sin(v/2)
		s.at = s.at.Add(vec{radii[0] * ring * sin(u), -radii[1] * cos(v/2), radii[2] * ring * cos(u)})
		return s
	})
}

// wire adds a brass tube along a curve that never runs along Z.
func (t *tailor) wire(rows int, curve func(v float32) (stitch, float32)) {
	t.sew(brass, 6, rows, func(u, v float32) stitch {
		s, radius := curve(v)
		next, _ := curve(v + 0.01)
		along := model.Unit(next.at.Sub(s.at))
		across := model.Unit(along.Cross(vec{0.01, 0.02, 1}))
		s.at = s.at.Add(across.Mul(radius * sin(u))).Add(across.Cross(along).Mul(radius * cos(u)))
		return s
	})
}

// profile is a smooth curve through rows of a key and three values.
type profile [][4]float32

func (p profile) at(key float32) vec {
	i := 0
	for i+2 < len(p) && key > p[i+1][0] {
		i++
	}
	value := func(row int) vec { return vec{p[row][1], p[row][2], p[row][3]} }
	span := p[i+1][0] - p[i][0]
	slope := func(row int) vec {
		before, after := max(row-1, 0), min(row+1, len(p)-1)
		return value(after).Sub(value(before)).Mul(span / (p[after][0] - p[before][0]))
	}
	s := mgl32.Clamp((key-p[i][0])/span, 0, 1)
	return blend(value(i), value(i+1), s*s*(3-2*s)).Add(slope(i).Mul(s * (s - 1) * (s - 1))).Add(slope(i + 1).Mul(s * s * (s - 1)))
}

// Angles are in turns.
func sin(turns float32) float32 { return float32(math.Sin(2 * math.Pi * float64(turns))) }
func cos(turns float32) float32 { return sin(turns + 0.25) }

func abs(x float32) float32          { return mgl32.Abs(x) }
func root(x float32) float32         { return float32(math.Sqrt(float64(max(x, 0)))) }
func mix(a, b, part float32) float32 { return a + (b-a)*part }
func blend(a, b vec, part float32) vec {
	return a.Add(b.Sub(a).Mul(part))
}

// rise goes smoothly from 0 at from to 1 at to.
func rise(from, to, x float32) float32 {
	s := mgl32.Clamp((x-from)/(to-from), 0, 1)
	return s * s * (3 - 2*s)
}

// bump is 1 at 0, and has faded to a third at a width.
func bump(x, width float32) float32 { return float32(math.Exp(float64(-x * x / (width * width)))) }

// pick is a man's value or a woman's.
func (t *tailor) pick(man, woman float32) float32 {
	if t.Woman {
		return woman
	}
	return man
}
