package wardrobe_test

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
	"stiny/assets/face"
	"stiny/assets/gltf"
	"stiny/assets/humanoid"
	"stiny/assets/wardrobe"
	"stiny/tools/testenv"
)

// Any body that can be cast can be given a face and clothes, however it is out of shape and however little of it there is.
func FuzzDress(f *testing.F) {
	file := testenv.Must(gltf.Encode(builtin.Looks()["ada"].Model()))
	f.Add(uint8(0), float32(0), float32(0), uint16(1))
	f.Add(uint8(5), float32(30), float32(0.01), uint16(200))
	f.Fuzz(func(t *testing.T, node uint8, stretch, scale float32, triangles uint16) {
		m := testenv.Must(gltf.Decode(file, nil))
		bent := &m.Nodes[int(node)%len(m.Nodes)]
		bent.Translation = bent.Translation.Mul(stretch)
		bent.Scale = mgl32.Vec3{1 + scale, 1, 1 - scale}
		for _, part := range m.Nodes {
			for i, primitive := range part.Primitives {
				part.Primitives[i].Indices = slices.Clone(primitive.Indices[:min(len(primitive.Indices), 3*int(triangles))])
			}
		}
		if m.Check() != nil {
			return
		}
		body, err := humanoid.NewRig(m)
		if err != nil {
			return
		}
		face.NewRig(m, body)
		if dressed, err := wardrobe.Dress(m, wardrobe.Detective, "ada"); err == nil && dressed.Check() != nil {
			t.Errorf("when dressed, %v", dressed.Check())
		}
	})
}
