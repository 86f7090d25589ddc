package streets

import (
	"image"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
	"stiny/game/stage"
	"stiny/scene/city"
	"stiny/scene/mesh"
)

func TestTheVillaPictureHasAllThreeInFrameAndInPlainSight(t *testing.T) {
	t.Parallel()
	size := image.Pt(1280, 720)
	for _, board := range builtin.Boards {
		town := stage.TownOf(board.Open(), city.Build(board.Open(), nil))
		set := villaSetOf(town, cornersOf(board.Open()), corner.setAt, 0)
		if neighbourhoodOf(town, set.at).backdrop.Crowds(set.camera.Eye(), mesh.Raised(set.hugo, 1.7)) {
			t.Errorf("%s: something grows out of Hugo's head", board.Name)
		}
		poster := posterSetOf(town)
		for _, prop := range town.Props {
			if depth := poster.depthOf(prop.At); prop.Kind == city.LowProp && depth > 0 && depth < nearestBin {
				t.Errorf("%s: a bin stands %.1f m from the poster's camera", board.Name, depth)
			}
		}
		for name, feet := range map[string]mgl32.Vec3{"Hugo": set.hugo, "Ela": set.ela, "Nora": set.nora} {
			head := mesh.Raised(feet, 1.7)
			pixel, isAhead := set.camera.Project(head, size)
			isInFrame := isAhead && image.Pt(int(pixel.X()), int(pixel.Y())).In(image.Rectangle{Max: size}.Inset(40))
			if !isInFrame || !neighbourhoodOf(town, set.at).isInPlainSight(set.camera.Eye(), feet) {
				t.Errorf("%s: %s is at the pixel %v, or hidden", board.Name, name, pixel)
			}
		}
	}
}
