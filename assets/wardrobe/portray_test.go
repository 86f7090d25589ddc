package wardrobe_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
	"stiny/assets/builtin/figure"
	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/assets/wardrobe"
	"stiny/engine"
	"stiny/tools/testenv"
)

func portrayed(m *model.Model, seat engine.SeatID) *model.Model {
	return testenv.Must(wardrobe.Portray(m, wardrobe.Everyday, builtin.Looks()[seat]))
}

// lightnessOfHead is the mean of a stand-in's texture, from 0 to 255, where its head lies within a box about the point between its eyes.
// The box is for a body of 1.8 m.
func lightnessOfHead(m *model.Model, low, high mgl32.Vec3) float32 {
	rig := testenv.Must(humanoid.NewRig(m))
	skeleton := rig.FitUpright(new(humanoid.TPose()))
	worlds := rig.Worlds(skeleton)
	eyes := model.Lerp(skeleton.At[humanoid.Left.Of(humanoid.Eye)], skeleton.At[humanoid.Right.Of(humanoid.Eye)], 0.5)
	body := slices.IndexFunc(m.Nodes, func(node model.Node) bool { return node.Name == "H_DDS_HighRes" })
	primitive := m.Nodes[body].Primitives[0]
	pixels := testenv.Must(m.Images[m.Materials[primitive.Material].ColorMap.Image].Decode(512, false))
	var sum, count float32
	for _, vertex := range primitive.Vertices {
		at := m.Place(body, vertex, worlds).Sub(eyes).Mul(1.8 / rig.Height)
		above, below := at.Sub(low), high.Sub(at)
		if min(above[0], above[1], above[2], below[0], below[1], below[2]) > 0 {
			sum += float32(pixels.RGBAAt(int(vertex.UV.X()*512), int(vertex.UV.Y()*512)).G)
			count++
		}
	}
	return sum / count
}

func TestOneAvatarMakesDifferentPeopleAndStaysAsItWas(t *testing.T) {
	original := standIn(t, "White_M_2_Casual")
	smith, lord := portrayed(original, "marek"), portrayed(original, "aurelian")
	if !reflect.DeepEqual(original, standIn(t, "White_M_2_Casual")) {
		t.Error("the original has changed")
	}
	for part, box := range map[string][2]mgl32.Vec3{
		"hair":  {{-0.1, 0.1, -0.2}, {0.1, 0.2, 0.1}},
		"beard": {{-0.03, -0.15, 0}, {0.03, -0.1, 0.1}},
	} {
		if dark, white := lightnessOfHead(smith, box[0], box[1]), lightnessOfHead(lord, box[0], box[1]); !(dark < 50 && white > 130) {
			t.Errorf("the smith's %s is %.0f, and the lord's %.0f", part, dark, white)
		}
	}
	if len(lord.Decoded) == 0 {
		t.Error("his painted face must be decoded again to be drawn")
	}
	for number, pixels := range lord.Decoded {
		if !reflect.DeepEqual(testenv.Must(model.EncodeImage(pixels, false)), lord.Images[number]) {
			t.Errorf("the pixels that are kept of the image %d are not those that were painted", number)
		}
	}
	low, high := mgl32.Vec3{-0.012, -0.035, 0}, mgl32.Vec3{0.012, -0.005, 0.1}
	if before, after := lightnessOfHead(original, low, high), lightnessOfHead(smith, low, high); !(mgl32.Abs(after-before) < 6) {
		t.Errorf("his nose was %.0f, and is %.0f", before, after)
	}
	height := testenv.Must(humanoid.NewRig(smith)).Height
	if err := smith.Check(); err != nil || mgl32.Abs(height-builtin.Looks()["marek"].Height) > 0.015 {
		t.Errorf("the smith is %v m tall: %v", height, err)
	}
}

func TestARobeIsKeptAndDyedAndItsHeadscarfEndsInAScarfUnderACoat(t *testing.T) {
	original := standIn(t, "Rocketbox_Female_Adult_10")
	actress := portrayed(original, "domi")
	if actress.Triangles() != original.Triangles() || reflect.DeepEqual(actress.Images, original.Images) {
		t.Error("the robe is gone, or is not dyed")
	}
	look := wardrobe.Detective.On("domi")
	withScarf := look
	withScarf.Scarf = look.Shirt
	dressed := func(look figure.Look) int {
		return testenv.Must(wardrobe.Portray(original, wardrobe.Detective, look)).Triangles()
	}
	if look.Scarf != 0 || dressed(look) != dressed(withScarf) {
		t.Error("she has no scarf")
	}
}
