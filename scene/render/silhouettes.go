package render

import (
	"slices"

	"stiny/assets/model"
)

// A shadow or an outline needs no materials. A body's opaque parts are joined for those passes, and then take one draw between them.

// partUse says which passes draw a part.
type partUse int

const (
	inEveryPass partUse = iota
	// outsideSilhouettes is for a part that has been joined to others, and inSilhouettes for what they make together.
	outsideSilhouettes
	inSilhouettes
)

func (u partUse) isFor(p pass, level int) bool {
	isSilhouette := level == coarsestLevel && (p == figureShadowPass || p == hiddenFigurePass || p == figureDepthPass)
	return u == inEveryPass || (u == inSilhouettes) == isSilhouette
}

// silhouette gathers parts at their coarsest level, while a body is loaded.
type silhouette struct {
	vertices []skinnedVertex
	indices  []uint32
	joints   []joint
	// parts are indices of the body's.
	parts []int
}

// silhouettes has that of the one-sided parts, and that of the two-sided.
type silhouettes [2]silhouette

// gather offers the part that was added last, whose vertices count in some joints.
func (b *Body) gather(vertices []skinnedVertex, indices []uint32, joints []joint) {
	last := len(b.parts) - 1
	material := &b.parts[last].material
	s := &b.gathered[oneIf[int](material.TwoSided)]
	newJoints := slices.DeleteFunc(slices.Clone(joints), func(j joint) bool { return slices.Contains(s.joints, j) })
	if material.Alpha != model.Opaque || len(joints) == 0 || len(s.joints)+len(newJoints) > mostJoints {
		return
	}
	s.joints = append(s.joints, newJoints...)
	for _, index := range indices {
		s.indices = append(s.indices, uint32(len(s.vertices))+index)
	}
	for _, v := range vertices {
		for k, slot := range v.Joints {
			v.Joints[k] = uint8(slices.Index(s.joints, joints[slot]))
		}
		s.vertices = append(s.vertices, v)
	}
	s.parts = append(s.parts, last)
}

// addSilhouettes adds a part for each that has been gathered, unless it would spare no draw.
func (b *Body) addSilhouettes() error {
	gathered := b.gathered
	b.gathered = silhouettes{}
	for i, s := range gathered {
		if len(s.parts) < 2 {
			continue
		}
		joined := part{use: inSilhouettes, material: model.Matte("silhouette", 1), joints: s.joints}
		joined.material.TwoSided = i == 1
		err := b.renderer.run(func() { joined.levels[coarsestLevel].upload(s.vertices, s.indices, nil) })
		b.parts = append(b.parts, joined)
		if err != nil {
			return err
		}
		for _, member := range s.parts {
			b.parts[member].use = outsideSilhouettes
		}
	}
	return nil
}
