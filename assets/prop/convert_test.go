package prop

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
	"stiny/tools/testenv"
)

func TestAMaterialThatLosesItsMapOfGlowGoesDark(t *testing.T) {
	lamp := model.Material{Emissive: mgl32.Vec3{1, 1, 1}, EmissiveMap: &model.Texture{}}
	copied := testenv.Must(copyMaterial(&model.Model{}, &model.Model{}, lamp))
	if copied.EmissiveMap != nil || copied.Emissive != (mgl32.Vec3{}) {
		t.Errorf("%+v", copied)
	}
}
