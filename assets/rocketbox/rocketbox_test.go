package rocketbox_test

import (
	"fmt"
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

func untextured(string) ([]byte, error) { return nil, fs.ErrNotExist }

type corner struct {
	at mgl32.Vec3
	uv mgl32.Vec2
}

// corners files each vertex under its UV, with its position in metres.
func corners(m *model.Model) map[[2]int][]corner {
	all, worlds := map[[2]int][]corner{}, m.Worlds(m.Rest())
	for node := range m.Nodes {
		for _, p := range m.Nodes[node].Primitives {
			for _, v := range p.Vertices {
				key := [2]int{int(math.Round(float64(v.UV[0]) * 97)), int(math.Round(float64(v.UV[1]) * 97))}
				all[key] = append(all[key], corner{m.Place(node, v, worlds), v.UV})
			}
		}
	}
	return all
}

func TestAllTwelveAvatarsConvertAndAgreeWithAssimp(t *testing.T) {
	var written []string
	for _, path := range testenv.Glob(t, "rocketbox/Assets/Avatars/Adults/*/Export/*.fbx") {
		m, missing, err := rocketbox.Avatar(testenv.Must(os.ReadFile(path)), untextured)
		if err != nil || len(missing) < 2 {
			t.Fatalf("%s lacks %v: %v", path, missing, err)
		}
		ours, theirs := testenv.Write(t, filepath.Join(t.TempDir(), "ours.glb"), testenv.Must(gltf.Encode(m))), filepath.Join(t.TempDir(), "theirs.obj")
		written, m = append(written, ours), testenv.Must(gltf.Read(ours))
		if rig := testenv.Must(humanoid.NewRig(m)); rig.Height < 1.55 || rig.Height > 1.95 {
			t.Errorf("%s is %v m tall", path, rig.Height)
		}
		testenv.Run(t, "assimp", "export", path, theirs, "-tri")
		faces, mine := readOBJ(t, theirs), corners(m)
		if len(faces) != 3*m.Triangles() {
			t.Errorf("%s has %d triangles, and assimp finds %d", path, m.Triangles(), len(faces)/3)
		}
		for _, want := range faces {
			if !hasCorner(mine, want) {
				t.Fatalf("%s lacks assimp's vertex %v", path, want)
			}
		}
	}
	if len(written) != 12 {
		t.Errorf("%d avatars", len(written))
	}
	testenv.ValidateGLB(t, written...)
}

func hasCorner(all map[[2]int][]corner, want corner) bool {
	for cell := range 9 {
		for _, c := range all[[2]int{int(math.Round(float64(want.uv[0])*97)) + cell%3 - 1, int(math.Round(float64(want.uv[1])*97)) + cell/3 - 1}] {
			if c.at.Sub(want.at).Len() < 0.001 && c.uv.Sub(want.uv).Len() < 1e-4 {
				return true
			}
		}
	}
	return false
}

// readOBJ returns each corner of each face, in glTF's conventions.
func readOBJ(t *testing.T, path string) (faces []corner) {
	var positions []mgl32.Vec3
	var uvs []mgl32.Vec2
	for line := range strings.Lines(string(testenv.Must(os.ReadFile(path)))) {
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
				faces = append(faces, corner{positions[position-1], uvs[uv-1]})
			}
		}
	}
	return faces
}

func TestTexturesAreShrunkAndHairIsCutOut(t *testing.T) {
	dir := t.TempDir()
	for name, options := range map[string][]string{"color": {"gradient:red-blue", "-depth", "8", "-alpha", "off"}, "hair": {"gradient:black-none", "-depth", "8", "-type", "TrueColorAlpha"}} {
		testenv.Run(t, "convert", slices.Concat([]string{"-size", "2048x2048"}, options, []string{"-flip", "-orient", "BottomLeft", filepath.Join(dir, name+".tga")})...)
	}
	var asked []string
	file := testenv.Must(os.ReadFile(testenv.Content(t, "rocketbox/Assets/Avatars/Adults/Female_Adult_07/Export/Female_Adult_07.fbx")))
	m, missing, err := rocketbox.Avatar(file, func(name string) ([]byte, error) {
		if asked = append(asked, name); strings.Contains(name, "opacity") {
			return os.ReadFile(filepath.Join(dir, "hair.tga"))
		}
		return os.ReadFile(filepath.Join(dir, "color.tga"))
	})
	if slices.Sort(asked); err != nil || missing != nil || fmt.Sprint(asked) != "[f007_body_color.tga f007_body_normal.tga f007_head_color.tga f007_head_normal.tga f007_opacity_color.tga]" {
		t.Fatal(asked, missing, err)
	}
	for _, material := range m.Materials {
		img := testenv.Must(m.Images[material.ColorMap.Image].Decode(4096, true))
		top, bottom := img.RGBAAt(5, 0), img.RGBAAt(5, 1023)
		if strings.HasSuffix(material.Name, "opacity") {
			if material.Alpha != model.Mask || !material.TwoSided || material.Roughness != 1 || top.A < 250 || bottom.A > 5 {
				t.Errorf("hair is %+v, from %v to %v", material, top, bottom)
			}
			continue
		}
		if normals, _, _ := m.Images[material.NormalMap.Image].Config(); img.Rect.Dx() != 1024 || normals.X != 512 || material.Metallic != 0 || top.R < 240 || bottom.B < 240 {
			t.Errorf("%+v has maps of %v and %v, from %v to %v", material, img.Rect, normals, top, bottom)
		}
	}
	testenv.ValidateGLB(t, testenv.Write(t, filepath.Join(dir, "ada.glb"), testenv.Must(gltf.Encode(m))))
}

func TestRootMotionBecomesStrideAndSurvivesStorage(t *testing.T) {
	avatar, _, _ := rocketbox.Avatar(testenv.Must(os.ReadFile(testenv.Content(t, "rocketbox/Assets/Avatars/Adults/Female_Adult_01/Export/Female_Adult_01.fbx"))), untextured)
	clip := testenv.Must(rocketbox.Clip(testenv.Must(os.ReadFile(testenv.Content(t, "rocketbox/Assets/Animations/all_animations_max_motextr_xy/f_walk_neutral_01.max.fbx"))), avatar))
	file := testenv.Must(gltf.Encode(clip.Model(humanoid.Walk)))
	stored := testenv.Must(humanoid.ClipOf(testenv.Must(gltf.Decode(file, nil))))
	if metres := stored.Stride * testenv.Must(humanoid.NewRig(avatar)).Leg; math.Abs(float64(metres)-1.46) > 0.08 || math.Abs(float64(stored.Duration())-1.2) > 0.04 {
		t.Errorf("%v m in %v s", metres, stored.Duration())
	}
	for i, want := range clip.Frames {
		for b, turn := range stored.Frames[i].Turns {
			if mgl32.Abs(turn.Dot(want.Turns[b])) < 0.9999 || stored.Frames[i].Feet[0].Sub(want.Feet[0]).Len() > 1e-4 || mgl32.Abs(want.Hips[2]) > 0.15 {
				t.Fatalf("frame %d differs at %v", i, humanoid.Bone(b))
			}
		}
	}
	testenv.ValidateGLB(t, testenv.Write(t, filepath.Join(t.TempDir(), "walk.glb"), file))
}
