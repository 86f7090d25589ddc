package wardrobe_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"stiny/assets/builtin/figure"
	"stiny/assets/content"
	"stiny/assets/fbx"
	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/assets/wardrobe"
	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/tools/testenv"
)

func standIn(t *testing.T, name string) *model.Model {
	return testenv.Must(content.ReadCastableModel(testenv.Content(t, "avatars/"+name+".glb")))
}

func rocketboxAvatar(t *testing.T, name string) *model.Model {
	path := testenv.Content(t, "rocketbox/Assets/Avatars/Adults/"+name+"/Export/"+name+".fbx")
	return testenv.Must(fbx.Decode(testenv.Must(os.ReadFile(path))))
}

func brightness(c figure.Color) figure.Color { return (c>>16 + c>>8&0xff + c&0xff) / 3 }

func TestTheSidesAreToldApartAndNoTwoTeammatesMatch(t *testing.T) {
	for _, swapped := range []bool{false, true} {
		var worn []figure.Clothes
		for _, seat := range shadows.Cast(swapped) {
			outfit := wardrobe.Shadow
			if seat.Team == shadows.Detectives {
				outfit = wardrobe.Detective
			}
			clothes := outfit.On(seat.ID).Clothes
			signs := []bool{brightness(clothes.Coat) > 100, clothes.Hem < 0.65, clothes.HatStyle == figure.Fedora}
			if slices.Contains(signs, outfit != wardrobe.Detective) || slices.Contains(worn, clothes) {
				t.Errorf("%s of the %s wears %+v", seat.ID, seat.Team, clothes)
			}
			worn = append(worn, clothes)
		}
	}
}

func TestDressingLeavesTheOriginalAndKeepsItsFace(t *testing.T) {
	original := standIn(t, "White_M_2_Casual")
	dressed := testenv.Must(wardrobe.Dress(original, wardrobe.Detective, "viktor"))
	if !reflect.DeepEqual(original, standIn(t, "White_M_2_Casual")) {
		t.Error("the original has changed")
	}
	moves := func(m *model.Model) (count int) {
		for _, node := range m.Nodes {
			for _, primitive := range node.Primitives {
				for _, morph := range primitive.Morphs {
					count += len(morph.Moves)
				}
			}
		}
		return count
	}
	if before, after := moves(original), moves(dressed); before == 0 || after < before*9/10 {
		t.Errorf("of %d moves of the face, %d are left", before, after)
	}
	if testenv.Must(wardrobe.Dress(original, wardrobe.AsMade, "viktor")) != original {
		t.Error("a model that is to stay as it was made is another")
	}
}

// headOf counts the triangles of a model's own that are above its head's joint.
func headOf(m *model.Model) (count int) {
	rig := testenv.Must(humanoid.NewRig(m))
	skeleton := rig.FitUpright(new(humanoid.TPose()))
	for _, own := range place(m, rig.Worlds(skeleton)).layers[skin] {
		if own.middle.Y() > skeleton.At[humanoid.Head].Y() {
			count++
		}
	}
	return count
}

func TestClothesWithNoHatLeaveTheHeadWhole(t *testing.T) {
	for _, name := range []string{"White_M_3_Busi", "Hispanic_F_1_Casual"} {
		original := standIn(t, name)
		dressed := testenv.Must(wardrobe.Dress(original, wardrobe.Everyday, "marek"))
		if before, after := headOf(original), headOf(dressed); after < before*995/1000 {
			t.Errorf("the head of %s had %d triangles, and has %d", name, before, after)
		}
	}
}

// paleOnNeck counts the vertices of a model's own, between its shoulders and its jaw, that are white or grey and not dark.
func paleOnNeck(m *model.Model) (count int) {
	rig := testenv.Must(humanoid.NewRig(m))
	skeleton := rig.FitUpright(new(humanoid.TPose()))
	worlds := rig.Worlds(skeleton)
	neck := skeleton.At[humanoid.Neck]
	body := slices.IndexFunc(m.Nodes, func(node model.Node) bool { return node.Name == "H_DDS_HighRes" })
	for _, primitive := range m.Nodes[body].Primitives {
		colorOf := func(v model.Vertex) (red, blue float32) { return v.Color.X(), v.Color.Z() }
		if texture := m.Materials[primitive.Material].ColorMap; texture != nil {
			pixels := testenv.Must(m.Images[texture.Image].Decode(512, false))
			colorOf = func(v model.Vertex) (red, blue float32) {
				texel := pixels.RGBAAt(int(v.UV.X()*512), int(v.UV.Y()*512))
				return figure.LinearChannel(texel.R), figure.LinearChannel(texel.B)
			}
		}
		for _, vertex := range primitive.Vertices {
			at := m.Place(body, vertex, worlds)
			red, blue := colorOf(vertex)
			if at.Sub(neck).Len() < 0.11 && at.Y() < neck.Y()+0.05 && blue > 0.8*red && blue > 0.2 {
				count++
			}
		}
	}
	return count
}

func TestAModelsOwnShirtCollarBecomesItsNeck(t *testing.T) {
	for _, name := range []string{"White_M_3_Busi", "Black_M_1_Casual"} {
		original := standIn(t, name)
		dressed := testenv.Must(wardrobe.Dress(original, wardrobe.Detective, "viktor"))
		if before, after := paleOnNeck(original), paleOnNeck(dressed); before < 50 || after > 0 {
			t.Errorf("the collar of %s had %d pale vertices, and has %d", name, before, after)
		}
	}
}

func TestEveryRocketboxAvatarIsDressedForTheCastleUnlessRobed(t *testing.T) {
	for _, path := range testenv.Glob(t, "rocketbox/Assets/Avatars/Adults/*") {
		name := filepath.Base(path)
		original := rocketboxAvatar(t, name)
		dressed := testenv.Must(wardrobe.Dress(original, wardrobe.Everyday, "marek"))
		if robed := name == "Male_Adult_19"; robed != (dressed == original) {
			t.Errorf("%s is robed: %v", name, dressed == original)
		}
		if dressed == original {
			continue
		}
		before, after := testenv.Must(humanoid.NewRig(original)), testenv.Must(humanoid.NewRig(dressed))
		if err := dressed.Check(); err != nil || after.Height < before.Height-0.01 || after.Height > before.Height+0.01 {
			t.Errorf("%s was %v m tall, and is %v m: %v", name, before.Height, after.Height, err)
		}
		body := place(dressed, after.Worlds(after.FitUpright(new(humanoid.TPose()))))
		for _, own := range body.layers[skin] {
			if own.corners[0].Y() < after.HipHeight() {
				t.Fatalf("%s shows their own legs", name)
			}
		}
	}
}

func TestWhatIsNotHumanIsRefusedAndAStrangerIsClothed(t *testing.T) {
	if _, err := wardrobe.Dress(&model.Model{}, wardrobe.Shadow, "ela"); err == nil {
		t.Error("an empty model was dressed")
	}
	for _, outfit := range wardrobe.Outfits[1:] {
		if look := outfit.On(engine.SeatID("")); look.Coat == 0 {
			t.Errorf("a stranger has no coat for %s", outfit)
		}
	}
}

// looseHairOf counts the vertices of a model's tufts above its eyes, and those that are lower than its nose.
func looseHairOf(m *model.Model) (onScalp, onJaw int) {
	rig := testenv.Must(humanoid.NewRig(m))
	skeleton := rig.FitUpright(new(humanoid.TPose()))
	worlds := rig.Worlds(skeleton)
	eye := skeleton.At[humanoid.Left.Of(humanoid.Eye)]
	for node := range m.Nodes {
		for _, primitive := range m.Nodes[node].Primitives {
			if m.Materials[primitive.Material].Grain != model.Strands {
				continue
			}
			for _, vertex := range primitive.Vertices {
				switch fromEye := m.Place(node, vertex, worlds).Sub(eye); {
				case fromEye.Y() > 0.05:
					onScalp++
				case fromEye.Y() < -0.05 && fromEye.Z() > -0.03:
					onJaw++
				}
			}
		}
	}
	return onScalp, onJaw
}

func TestLooseHairGrowsOnABareHeadAndInABeardButNotThroughAHat(t *testing.T) {
	original := standIn(t, "White_M_1_Casual")
	for name, c := range map[string]struct {
		m               *model.Model
		isBare, bearded bool
	}{
		"a bare head":      {m: testenv.Must(wardrobe.Dress(original, wardrobe.Everyday, "hugo")), isBare: true},
		"a cap":            {m: testenv.Must(wardrobe.Dress(original, wardrobe.Shadow, "hugo"))},
		"the smith":        {m: portrayed(original, "marek"), isBare: true, bearded: true},
		"a built-in beard": {m: wardrobe.Shadow.On("hugo").Model(), bearded: true},
	} {
		onScalp, onJaw := looseHairOf(c.m)
		if err := c.m.Check(); err != nil || (onScalp > 0) != c.isBare || (onJaw > 0) != c.bearded {
			t.Errorf("%s has %d vertices of loose hair on the scalp, and %d on the jaw: %v", name, onScalp, onJaw, err)
		}
	}
}
