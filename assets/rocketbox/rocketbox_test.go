package rocketbox_test

import (
	"fmt"
	"image"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/gltf"
	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/assets/rocketbox"
	"stiny/tools/testenv"
)

const (
	femaleAdult01 = "rocketbox/Assets/Avatars/Adults/Female_Adult_01/Export/Female_Adult_01.fbx"
	femaleAdult07 = "rocketbox/Assets/Avatars/Adults/Female_Adult_07/Export/Female_Adult_07.fbx"
	femaleWalk    = "rocketbox/Assets/Animations/all_animations_max_motextr_xy/f_walk_neutral_01.max.fbx"
)

func readContent(t *testing.T, name string) []byte {
	return testenv.Must(os.ReadFile(testenv.Content(t, name)))
}

func noTextures(string) ([]byte, error) { return nil, fs.ErrNotExist }

// corner has its position in metres.
type corner struct {
	position mgl32.Vec3
	uv       mgl32.Vec2
}

// cornerGrid files corners by their texture coordinates, so that one can be found quickly.
type cornerGrid map[image.Point][]corner

func (c corner) cell() image.Point {
	const cellsAcross = 97
	u := math.Round(float64(c.uv.X()) * cellsAcross)
	v := math.Round(float64(c.uv.Y()) * cellsAcross)
	return image.Pt(int(u), int(v))
}

func cornersOf(m *model.Model) cornerGrid {
	grid := cornerGrid{}
	worlds := m.Worlds(m.Rest())
	for node := range m.Nodes {
		for _, primitive := range m.Nodes[node].Primitives {
			for _, vertex := range primitive.Vertices {
				found := corner{position: m.Place(node, vertex, worlds), uv: vertex.UV}
				grid[found.cell()] = append(grid[found.cell()], found)
			}
		}
	}
	return grid
}

func (g cornerGrid) has(want corner) bool {
	matches := func(found corner) bool {
		return found.position.Sub(want.position).Len() < 0.001 && found.uv.Sub(want.uv).Len() < 1e-4
	}
	for dy := -1; dy <= 1; dy++ {
		for dx := -1; dx <= 1; dx++ {
			cell := want.cell().Add(image.Pt(dx, dy))
			if slices.ContainsFunc(g[cell], matches) {
				return true
			}
		}
	}
	return false
}

func TestAllTwelveAvatarsConvertAndAgreeWithAssimp(t *testing.T) {
	var written []string
	for _, path := range testenv.Glob(t, "rocketbox/Assets/Avatars/Adults/*/Export/*.fbx") {
		converted, missing, err := rocketbox.Avatar(testenv.Must(os.ReadFile(path)), noTextures)
		if err != nil || len(missing) < 2 {
			t.Fatalf("%s lacks %v: %v", path, missing, err)
		}
		glb := testenv.Write(t, filepath.Join(t.TempDir(), "ours.glb"), testenv.Must(gltf.Encode(converted)))
		written = append(written, glb)
		stored := testenv.Must(gltf.Read(glb))
		rig := testenv.Must(humanoid.NewRig(stored))
		if rig.Height < 1.55 || rig.Height > 1.95 {
			t.Errorf("%s is %v m tall", path, rig.Height)
		}
		compareWithAssimp(t, path, stored)
	}
	if len(written) != 12 {
		t.Errorf("%d avatars", len(written))
	}
	testenv.ValidateGLB(t, written...)
}

func compareWithAssimp(t *testing.T, path string, converted *model.Model) {
	obj := filepath.Join(t.TempDir(), "theirs.obj")
	testenv.Run(t, "assimp", "export", path, obj, "-tri")
	theirs := readOBJ(t, obj)
	if len(theirs) != 3*converted.Triangles() {
		t.Errorf("%s has %d triangles, and assimp finds %d", path, converted.Triangles(), len(theirs)/3)
	}
	ours := cornersOf(converted)
	for _, want := range theirs {
		if !ours.has(want) {
			t.Fatalf("%s lacks assimp's vertex %v", path, want)
		}
	}
}

// readOBJ returns each corner of each face, in glTF's conventions.
func readOBJ(t *testing.T, path string) (corners []corner) {
	var positions []mgl32.Vec3
	var uvs []mgl32.Vec2
	text := testenv.Must(os.ReadFile(path))
	for line := range strings.Lines(string(text)) {
		var x, y, z float32
		kind, rest, _ := strings.Cut(line, " ")
		_, _ = fmt.Sscan(rest, &x, &y, &z)
		switch kind {
		case "v":
			positions = append(positions, mgl32.Vec3{x, y, z}.Mul(0.01))
		case "vt":
			uvs = append(uvs, mgl32.Vec2{x, 1 - y})
		case "f":
			for field := range strings.FieldsSeq(rest) {
				var position, uv int
				if _, err := fmt.Sscanf(field, "%d/%d", &position, &uv); err != nil {
					t.Fatal(err)
				}
				corners = append(corners, corner{position: positions[position-1], uv: uvs[uv-1]})
			}
		}
	}
	return corners
}

// gradientTGA has ImageMagick write a texture of the published size, from the bottom left.
func gradientTGA(t *testing.T, options ...string) []byte {
	path := filepath.Join(t.TempDir(), "gradient.tga")
	args := slices.Concat([]string{"-size", "2048x2048"}, options, []string{"-flip", "-orient", "BottomLeft", path})
	testenv.Run(t, "convert", args...)
	return testenv.Must(os.ReadFile(path))
}

func TestTexturesAreShrunkAndHairIsCutOut(t *testing.T) {
	redToBlue := gradientTGA(t, "gradient:red-blue", "-depth", "8", "-alpha", "off")
	blackToClear := gradientTGA(t, "gradient:black-none", "-depth", "8", "-type", "TrueColorAlpha")
	var asked []string
	avatar, missing, err := rocketbox.Avatar(readContent(t, femaleAdult07), func(name string) ([]byte, error) {
		asked = append(asked, name)
		if strings.Contains(name, "opacity") {
			return blackToClear, nil
		}
		return redToBlue, nil
	})
	slices.Sort(asked)
	want := []string{"f007_body_color.tga", "f007_body_normal.tga", "f007_head_color.tga", "f007_head_normal.tga", "f007_opacity_color.tga"}
	if err != nil || missing != nil || !slices.Equal(asked, want) {
		t.Fatal(asked, missing, err)
	}
	for _, material := range avatar.Materials {
		colors := testenv.Must(avatar.Images[material.ColorMap.Image].Decode(4096, true))
		top, bottom := colors.RGBAAt(5, 0), colors.RGBAAt(5, 1023)
		if strings.HasSuffix(material.Name, "opacity") {
			if material.Alpha != model.Mask || !material.TwoSided || material.Roughness != 1 || top.A < 250 || bottom.A > 5 {
				t.Errorf("hair is %+v, from %v to %v", material, top, bottom)
			}
			continue
		}
		normalsSize, _, _ := avatar.Images[material.NormalMap.Image].Config()
		if colors.Rect.Dx() != 1024 || normalsSize.X != 512 || material.Metallic != 0 || top.R < 240 || bottom.B < 240 {
			t.Errorf("%+v has maps of %v and %v, from %v to %v", material, colors.Rect, normalsSize, top, bottom)
		}
	}
	file := testenv.Must(gltf.Encode(avatar))
	testenv.ValidateGLB(t, testenv.Write(t, filepath.Join(t.TempDir(), "ada.glb"), file))
}

func TestRootMotionBecomesStrideAndSurvivesStorage(t *testing.T) {
	avatar, _, _ := rocketbox.Avatar(readContent(t, femaleAdult01), noTextures)
	rig := testenv.Must(humanoid.NewRig(avatar))
	clip := testenv.Must(rocketbox.Clip(readContent(t, femaleWalk), avatar))
	file := testenv.Must(gltf.Encode(clip.Model(humanoid.Walk)))
	storedModel := testenv.Must(gltf.Decode(file, nil))
	stored := testenv.Must(humanoid.ClipOf(storedModel))
	metres := stored.Stride * rig.LegLength
	if mgl32.Abs(metres-1.46) > 0.08 || mgl32.Abs(stored.Duration()-1.2) > 0.04 {
		t.Errorf("%v m in %v s", metres, stored.Duration())
	}
	for i, want := range clip.Frames {
		got := stored.Frames[i]
		footDrift := got.Feet[humanoid.Left].Sub(want.Feet[humanoid.Left]).Len()
		if footDrift > 1e-4 || mgl32.Abs(want.Hips.Z()) > 0.15 {
			t.Fatalf("in frame %d the foot has moved by %v, and the hips are at %v", i, footDrift, want.Hips)
		}
		for bone, turn := range got.Turns {
			if mgl32.Abs(turn.Dot(want.Turns[bone])) < 0.9999 {
				t.Fatalf("frame %d differs at %v", i, humanoid.Bone(bone))
			}
		}
	}
	testenv.ValidateGLB(t, testenv.Write(t, filepath.Join(t.TempDir(), "walk.glb"), file))
}
