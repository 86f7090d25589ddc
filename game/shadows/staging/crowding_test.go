package staging_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/game/shadows/staging"
	"stiny/scene/city"
)

func TestOnlyWhatTouchesAHeadFromBehindCrowdsIt(t *testing.T) {
	eye, head := mgl32.Vec3{0, 1.4, 0}, mgl32.Vec3{0, 1.65, -2.5}
	for name, c := range map[string]struct {
		prop   city.Prop
		crowds bool
	}{
		"a post behind":       {city.Prop{Kind: city.FurnitureProp, At: mgl32.Vec3{0, 0, -6}, Radius: 0.2}, true},
		"a post to one side":  {city.Prop{Kind: city.FurnitureProp, At: mgl32.Vec3{1.3, 0, -11}, Radius: 0.2}, false},
		"the plate of a sign": {city.Prop{Kind: city.FurnitureProp, At: mgl32.Vec3{1.3, 0, -11}, Radius: 0.1}, true},
		"a post far off":      {city.Prop{Kind: city.FurnitureProp, At: mgl32.Vec3{0, 0, -40}, Radius: 0.2}, false},
		"a low bin":           {city.Prop{Kind: city.LowProp, At: mgl32.Vec3{0, 0, -6}, Radius: 0.35}, false},
		"a fence":             {city.Prop{Kind: city.FenceProp, At: mgl32.Vec3{0, 0, -4}, Radius: 0.3}, false},
	} {
		if got := staging.BackdropOf([]city.Prop{c.prop}).Crowds(eye, head); got != c.crowds {
			t.Errorf("%s: crowds is %v", name, got)
		}
	}
}
