package model

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Transform places a node in its parent.
type Transform struct {
	Translation mgl32.Vec3
	Rotation    mgl32.Quat
	Scale       mgl32.Vec3
}

// Identity is the transform that changes nothing.
func Identity() Transform { return Transform{Rotation: mgl32.QuatIdent(), Scale: mgl32.Vec3{1, 1, 1}} }

// Matrix scales, then rotates, then translates.
func (t Transform) Matrix() mgl32.Mat4 {
	m := t.Rotation.Mat4().Mul4(mgl32.Scale3D(t.Scale[0], t.Scale[1], t.Scale[2]))
	m.SetCol(3, t.Translation.Vec4(1))
	return m
}

// Decompose is the inverse of [Transform.Matrix].
func Decompose(m mgl32.Mat4) Transform {
	t := Transform{Translation: m.Col(3).Vec3(), Rotation: mgl32.QuatIdent(), Scale: mgl32.Vec3{m.Col(0).Len(), m.Col(1).Len(), m.Col(2).Len()}}
	if m.Mat3().Det() < 0 {
		t.Scale[0] = -t.Scale[0]
	}
	if t.Scale[0]*t.Scale[1]*t.Scale[2] != 0 {
		t.Rotation = mgl32.Mat4ToQuat(m.Mul4(mgl32.Scale3D(1/t.Scale[0], 1/t.Scale[1], 1/t.Scale[2]))).Normalize()
	}
	return t
}

// Mix turns part of the way from a to b, by the shorter arc.
func Mix(a, b mgl32.Quat, part float32) mgl32.Quat {
	if a.Dot(b) < 0 {
		b = b.Scale(-1)
	}
	return mgl32.QuatSlerp(a, b, part)
}

// Rest returns each node's own transform.
func (m *Model) Rest() []Transform {
	locals := make([]Transform, len(m.Nodes))
	for i, node := range m.Nodes {
		locals[i] = node.Transform
	}
	return locals
}

// Worlds returns where each node is in the model, given each one's transform.
func (m *Model) Worlds(locals []Transform) []mgl32.Mat4 {
	worlds := make([]mgl32.Mat4, len(m.Nodes))
	for i, node := range m.Nodes {
		if worlds[i] = locals[i].Matrix(); node.Parent != None {
			worlds[i] = worlds[node.Parent].Mul4(worlds[i])
		}
	}
	return worlds
}

// Place returns where a vertex of a node lies in a pose.
func (m *Model) Place(node int, v Vertex, worlds []mgl32.Mat4) mgl32.Vec3 {
	if m.Nodes[node].Skin == None {
		return worlds[node].Mul4x1(v.Position.Vec4(1)).Vec3()
	}
	var sum mgl32.Vec4
	skin := m.Skins[m.Nodes[node].Skin]
	for i, weight := range v.Weights {
		if joint := v.Joints[i]; weight > 0 {
			sum = sum.Add(worlds[skin.Joints[joint]].Mul4x1(skin.InverseBinds[joint].Mul4x1(v.Position.Vec4(1).Mul(weight))))
		}
	}
	return sum.Vec3()
}

// Bounds returns the corners of the box around a pose. The model must have a
// vertex.
func (m *Model) Bounds(worlds []mgl32.Mat4) (low, high mgl32.Vec3) {
	low = mgl32.Vec3{math.MaxFloat32, math.MaxFloat32, math.MaxFloat32}
	high = low.Mul(-1)
	for i, node := range m.Nodes {
		for _, p := range node.Primitives {
			for _, v := range p.Vertices {
				for axis, value := range m.Place(i, v, worlds) {
					low[axis], high[axis] = min(low[axis], value), max(high[axis], value)
				}
			}
		}
	}
	return low, high
}
