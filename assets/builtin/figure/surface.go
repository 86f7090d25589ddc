package figure

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
	"stiny/assets/model"
)

// vec is a position, a direction or a linear colour.
type vec = mgl32.Vec3

// point is a spot on a figure.
type point struct {
	position vec
	color    vec
	weights  weights
}

// shaded returns the point with its colour multiplied.
func (p point) shaded(brightness float32) point {
	p.color = p.color.Mul(brightness)
	return p
}

// toward returns the point that lies a part of the way to another, in its colour and its weights too.
func (p point) toward(other point, part float32) point {
	p.position = model.Lerp(p.position, other.position, part)
	p.color = model.Lerp(p.color, other.color, part)
	for bone := range p.weights {
		p.weights[bone] = curve.Lerp(p.weights[bone], other.weights[bone], part)
	}
	return p
}

// weights say how much each bone moves a point. They sum to one.
type weights [humanoid.Bones]float32

func boundTo(bone humanoid.Bone) weights {
	var only weights
	only[bone] = 1
	return only
}

// blend gives a share of the whole weight to a bone.
func (w weights) blend(bone humanoid.Bone, share float32) weights {
	w = w.scaled(1 - share)
	w[bone] += share
	return w
}

func (w weights) scaled(factor float32) weights {
	for bone := range w {
		w[bone] *= factor
	}
	return w
}

func mirror(position vec) vec { return vec{-position.X(), position.Y(), position.Z()} }

func sideOf(position vec) humanoid.Side {
	if position.X() < 0 {
		return humanoid.Right
	}
	return humanoid.Left
}

// surface gives a point for each u and v from 0 to 1, and is asked a little beyond them too.
// It faces the side from which u runs right and v up.
type surface func(u, v float32) point

// grid says what a surface is made of, and how finely it is divided along u and v.
type grid struct {
	material      materialID
	columns, rows int
	cloth         cloth
}

func (b *builder) addSurface(mesh grid, shape surface) {
	part := &b.parts[mesh.material]
	rowLength := uint32(mesh.columns + 1)
	first := len(part.Vertices)
	for row := range mesh.rows + 1 {
		for column := range mesh.columns + 1 {
			u := float32(column) / float32(mesh.columns)
			v := float32(row) / float32(mesh.rows)
			here := uint32(len(part.Vertices))
			part.Vertices = append(part.Vertices, shape(u, v).vertex(shape.normalAt(u, v, mesh)))
			if row > 0 && column > 0 {
				below := here - rowLength
				part.Indices = append(part.Indices, below-1, below, here)
				part.Indices = append(part.Indices, below-1, here, here-1)
			}
		}
	}
	mesh.cloth.layOn(part.Vertices[first:], mesh)
}

// dyeRows gives the surface that was added last a band of colour with sharp edges, from one row of its grid to a later one.
func (b *builder) dyeRows(mesh grid, from, to int, color Color) {
	const cornersPerCell = 6
	part := &b.parts[mesh.material]
	perRow := cornersPerCell * mesh.columns
	band := part.Indices[len(part.Indices)-perRow*mesh.rows:][perRow*from : perRow*to]
	first, last := slices.Min(band), slices.Max(band)
	toCopy := uint32(len(part.Vertices)) - first
	for _, vertex := range part.Vertices[first : last+1] {
		vertex.Color = color.linear().Vec4(1)
		part.Vertices = append(part.Vertices, vertex)
	}
	for i := range band {
		band[i] += toCopy
	}
}

func (s surface) normalAt(u, v float32, mesh grid) vec {
	const cellsAway = 0.3
	du := cellsAway / float32(mesh.columns)
	dv := cellsAway / float32(mesh.rows)
	// A pole has no direction, but a point just beside it has.
	v = mgl32.Clamp(v, dv, 1-dv)
	alongU := s(u+du, v).position.Sub(s(u-du, v).position)
	alongV := s(u, v+dv).position.Sub(s(u, v-dv).position)
	return model.Unit(alongU.Cross(alongV))
}

func (p point) vertex(normal vec) model.Vertex {
	red, green, blue := p.color.Elem()
	vertex := model.Vertex{Position: p.position, Normal: normal, Color: mgl32.Vec4{min(red, 1), min(green, 1), min(blue, 1), 1}}
	for bone, weight := range p.weights {
		vertex.AddJoint(bone, weight)
	}
	vertex.NormalizeWeights()
	return vertex
}

// addSideSurface takes a surface that is written for the left, and mirrors it for the right. Its weights are not mirrored.
func (b *builder) addSideSurface(side humanoid.Side, mesh grid, left surface) {
	if side == humanoid.Left {
		b.addSurface(mesh, left)
		return
	}
	b.addSurface(mesh, func(u, v float32) point {
		// Running u backwards keeps the surface facing out.
		mirrored := left(1-u, v)
		mirrored.position = mirror(mirrored.position)
		return mirrored
	})
}

func (b *builder) addEllipsoid(material materialID, centre point, radii vec) {
	b.addSurface(grid{material: material, columns: 10, rows: 6}, func(u, v float32) point {
		ring := curve.Arch(v)
		offset := vec{radii.X() * ring * curve.Sin(u), -radii.Y() * curve.Cos(v/2), radii.Z() * ring * curve.Cos(u)}
		onSurface := centre
		onSurface.position = centre.position.Add(offset)
		return onSurface
	})
}

// addWire adds a tube of an even radius.
func (b *builder) addWire(material materialID, segments int, radius float32, path func(v float32) point) {
	b.addTube(material, segments, path, func(float32) float32 { return radius })
}

// addTube follows a path, which must never run along Z.
func (b *builder) addTube(material materialID, segments int, path func(v float32) point, radiusAt func(v float32) float32) {
	nearlyZ := vec{0.01, 0.02, 1}
	b.addSurface(grid{material: material, columns: 6, rows: segments}, func(u, v float32) point {
		radius := radiusAt(v)
		onWire := path(v)
		along := model.Unit(path(v + 0.01).position.Sub(onWire.position))
		across := model.Unit(along.Cross(nearlyZ))
		ring := oval{sinAxis: across, sinRadius: radius, cosAxis: across.Cross(along), cosRadius: radius}
		onWire.position = ring.at(onWire.position, u)
		return onWire
	})
}

// oval is a cross-section of a tube. It begins on its cosine axis, and reaches its sine axis after a quarter turn.
type oval struct {
	sinAxis, cosAxis     vec
	sinRadius, cosRadius float32
}

func (o oval) at(centre vec, turn float32) vec {
	alongSin := o.sinAxis.Mul(o.sinRadius * curve.Sin(turn))
	alongCos := o.cosAxis.Mul(o.cosRadius * curve.Cos(turn))
	return centre.Add(alongSin).Add(alongCos)
}
