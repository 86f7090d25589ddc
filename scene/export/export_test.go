package export

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/tools/testenv"
)

func TestEverySurfaceOfTheLandKeepsItsHeight(t *testing.T) {
	const height = 37
	for surface, paint := range map[render.Surface]mesh.Paint{
		render.Earth:  render.GroundPaint{}.Pack(),
		render.Ground: render.GroundPaint{Layer: 15}.Pack(),
		render.Deck:   render.GroundPaint{Layer: 15}.Pack(),
		render.Water:  render.WaterPaint{Waves: 255}.Pack(),
	} {
		toHorizon := &mesh.Mesh{}
		toHorizon.Disc(paint, mgl32.Vec3{0, height, 0}, 30_000, 4)
		layer := render.Layer{Surface: surface, Range: render.Always, Tiles: []render.Tile{{Mesh: toHorizon}}}
		m := testenv.Must(Model(&render.World{Layers: []render.Layer{layer}, Radius: 100, Material: builtin.Material}))
		if m.Triangles() != 4 {
			t.Fatalf("%s has %d triangles", surface, m.Triangles())
		}
		for _, v := range m.Nodes[0].Primitives[0].Vertices {
			if mgl32.Abs(v.Position.Y()-height) > 0.05 || v.Position.Len() > 210 {
				t.Errorf("%s has a vertex at %v", surface, v.Position)
			}
		}
	}
}
