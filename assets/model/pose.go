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

// identity is the transform that changes nothing.
func identity() Transform {
	return Transform{Rotation: mgl32.QuatIdent(), Scale: mgl32.Vec3{1, 1, 1}}
}

// Matrix scales, then rotates, then translates.
func (t Transform) Matrix() mgl32.Mat4 {
	scale := mgl32.Scale3D(t.Scale[X], t.Scale[Y], t.Scale[Z])
	matrix := t.Rotation.Mat4().Mul4(scale)
	matrix.SetCol(3, t.Translation.Vec4(1))
	return matrix
}

// Decompose is the inverse of [Transform.Matrix].
func Decompose(matrix mgl32.Mat4) Transform {
	scale := mgl32.Vec3{matrix.Col(X).Len(), matrix.Col(Y).Len(), matrix.Col(Z).Len()}
	mirrored := matrix.Mat3().Det() < 0
	if mirrored {
		scale[X] = -scale[X]
	}
	rotation := mgl32.QuatIdent()
	if scale[X]*scale[Y]*scale[Z] != 0 {
		unscaled := matrix.Mul4(mgl32.Scale3D(1/scale[X], 1/scale[Y], 1/scale[Z]))
		rotation = mgl32.Mat4ToQuat(unscaled).Normalize()
	}
	return Transform{Translation: matrix.Col(3).Vec3(), Rotation: rotation, Scale: scale}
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
		worlds[i] = locals[i].Matrix()
		if node.Parent != None {
			worlds[i] = worlds[node.Parent].Mul4(worlds[i])
		}
	}
	return worlds
}

// Place returns where a vertex of a node lies in a pose.
func (m *Model) Place(node int, vertex Vertex, worlds []mgl32.Mat4) mgl32.Vec3 {
	position := vertex.Position.Vec4(1)
	if m.Nodes[node].Skin == None {
		return worlds[node].Mul4x1(position).Vec3()
	}
	var sum mgl32.Vec4
	skin := m.Skins[m.Nodes[node].Skin]
	for i, weight := range vertex.Weights {
		if weight > 0 {
			joint := vertex.Joints[i]
			inJoint := skin.InverseBinds[joint].Mul4x1(position.Mul(weight))
			inModel := worlds[skin.Joints[joint]].Mul4x1(inJoint)
			sum = sum.Add(inModel)
		}
	}
	return sum.Vec3()
}

// Bounds returns the corners of the box around a pose. The model must have a vertex.
func (m *Model) Bounds(worlds []mgl32.Mat4) (low, high mgl32.Vec3) {
	low = mgl32.Vec3{math.MaxFloat32, math.MaxFloat32, math.MaxFloat32}
	high = low.Mul(-1)
	for i, node := range m.Nodes {
		for _, primitive := range node.Primitives {
			for _, vertex := range primitive.Vertices {
				for axis, value := range m.Place(i, vertex, worlds) {
					low[axis] = min(low[axis], value)
					high[axis] = max(high[axis], value)
				}
			}
		}
	}
	return low, high
}
