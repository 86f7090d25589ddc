package gltf_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/gltf"
	"stiny/assets/model"
	"stiny/tools/testenv"
)

// triangleFile has one triangle, whose buffer is at a URI and whose accessor has a count.
func triangleFile(uri string, count int) []byte {
	return fmt.Appendf(nil, `{
		"asset": {"version": "2.0"},
		"scenes": [{"nodes": [0]}],
		"nodes": [{"mesh": 0}],
		"meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
		"accessors": [{"bufferView": 0, "componentType": 5126, "count": %d, "type": "VEC3"}],
		"bufferViews": [{"buffer": 0, "byteLength": 36}],
		"buffers": [{"uri": %q, "byteLength": 36}]
	}`, count, uri)
}

const triangleDataURI = "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"

func restBounds(m *model.Model) (low, high mgl32.Vec3) { return m.Bounds(m.Worlds(m.Rest())) }

func TestEverySampleIsReadOrRefusedByName(t *testing.T) {
	refusals := map[string]string{
		"AnimatedMorphCube.glb":   "morph",
		"interpolation_test.gltf": "needs the file",
	}
	var written []string
	for _, path := range testenv.Glob(t, "gltf-samples/*.gl*") {
		m, err := gltf.Read(path)
		if cause, refused := refusals[filepath.Base(path)]; refused {
			if err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("%s: %v", path, err)
			}
			continue
		}
		if err != nil {
			t.Errorf("%s: %v", path, err)
			continue
		}
		file := testenv.Must(gltf.Encode(m))
		again := testenv.Must(gltf.Decode(file, nil))
		low, high := restBounds(m)
		lowAgain, highAgain := restBounds(again)
		drift := low.Sub(lowAgain).Len() + high.Sub(highAgain).Len()
		if again.Triangles() != m.Triangles() || len(again.Animations) != len(m.Animations) || drift > 1e-3 {
			t.Errorf("%s changed when it was written and read again", path)
		}
		written = append(written, testenv.Write(t, filepath.Join(t.TempDir(), "model.glb"), file))
	}
	testenv.ValidateGLB(t, written...)
}

func TestInterleavedAndSparseAccessors(t *testing.T) {
	highCorners := map[string]mgl32.Vec3{
		"BoxInterleaved.glb":        {0.5, 0.5, 0.5},
		"SimpleSparseAccessor.gltf": {6, 4, 0},
	}
	for name, want := range highCorners {
		m := testenv.Must(gltf.Read(testenv.Content(t, "gltf-samples/"+name)))
		_, high := restBounds(m)
		if high.Sub(want).Len() > 1e-4 {
			t.Errorf("%s reaches %v", name, high)
		}
	}
}

func TestTheThreeInterpolations(t *testing.T) {
	cases := []struct {
		interpolation model.Interpolation
		values        []mgl32.Vec4
		want          float32
	}{
		{interpolation: model.Step, values: []mgl32.Vec4{{0}, {8}}, want: 0},
		{interpolation: model.Linear, values: []mgl32.Vec4{{0}, {8}}, want: 2},
		{interpolation: model.CubicSpline, values: []mgl32.Vec4{{}, {0}, {1}, {}, {8}, {}}, want: 1.25 + 0.28125},
	}
	for _, c := range cases {
		channel := model.Channel{Path: model.Translation, Interpolation: c.interpolation, Times: []float32{0, 2}, Values: c.values}
		written := &model.Model{
			Nodes:      []model.Node{model.NewNode("", model.None)},
			Animations: []model.Animation{{Channels: []model.Channel{channel}}},
		}
		file := testenv.Must(gltf.Encode(written))
		read := testenv.Must(gltf.Decode(file, nil))
		locals := read.Sample(&read.Animations[0], 0.5)
		if got := locals[0].Translation.X(); got != c.want {
			t.Errorf("%s gives %v, not %v", c.interpolation, got, c.want)
		}
	}
}

func TestAModelCannotReadOutsideItsFolder(t *testing.T) {
	dir := t.TempDir()
	secret := testenv.Write(t, filepath.Join(dir, "secret.bin"), make([]byte, 36))
	testenv.Write(t, filepath.Join(dir, "model", "own.bin"), make([]byte, 36))
	if err := os.Symlink(secret, filepath.Join(dir, "model", "link.bin")); err != nil {
		t.Fatal(err)
	}
	read := func(uri string) error {
		path := testenv.Write(t, filepath.Join(dir, "model", "m.gltf"), triangleFile(uri, 3))
		_, err := gltf.Read(path)
		return err
	}
	if err := read("own.bin"); err != nil {
		t.Error(err)
	}
	outside := []string{"../secret.bin", `..\secret.bin`, "%2e%2e/secret.bin", "a/../../secret.bin", secret, "file://" + secret, "link.bin"}
	for _, uri := range outside {
		if err := read(uri); err == nil {
			t.Errorf("%s was read", uri)
		}
	}
}

func TestACutOrHugeFileIsRefusedCheaply(t *testing.T) {
	triangle := testenv.Must(gltf.Decode(triangleFile(triangleDataURI, 3), nil))
	whole := testenv.Must(gltf.Encode(triangle))
	huge := testenv.Write(t, filepath.Join(t.TempDir(), "huge.glb"), whole)
	if err := os.Truncate(huge, gltf.MaxFileSize+1); err != nil {
		t.Fatal(err)
	}
	cut := testenv.Write(t, huge+".cut", whole[:len(whole)-9])
	hugeCount := testenv.Write(t, huge+".count", triangleFile(triangleDataURI, 2_000_000_000))
	for _, path := range []string{huge, cut, hugeCount} {
		var err error
		allocated := testenv.Allocated(func() { _, err = gltf.Read(path) })
		if err == nil || allocated > 1<<20 {
			t.Errorf("%s: %v, after %d bytes", path, err, allocated)
		}
	}
}

// decodeAndPose panics if the reader lets an unsound model through.
func decodeAndPose(data []byte) {
	m, err := gltf.Decode(data, nil)
	if err != nil {
		return
	}
	for i := range m.Animations {
		locals := m.Sample(&m.Animations[i], 0.3)
		m.Bounds(m.Worlds(locals))
	}
	testenv.Must(gltf.Encode(m))
}

func TestDamagedSamplesAreRefusedOrSound(t *testing.T) {
	for _, name := range []string{"simple_skin.gltf", "SimpleSparseAccessor.gltf", "BoxInterleaved.glb", "box_animated.gltf"} {
		file := testenv.Must(os.ReadFile(testenv.Content(t, "gltf-samples/"+name)))
		copies := slices.Collect(testenv.Mangled(file, 800))
		allocated := testenv.Allocated(func() {
			for _, data := range copies {
				decodeAndPose(data)
			}
		})
		if allocated > 1<<30 {
			t.Errorf("%s took %d bytes", name, allocated)
		}
	}
}

func FuzzDecode(f *testing.F) {
	seeds := [][]byte{
		triangleFile(triangleDataURI, 3),
		morphedTriangle(2, `"weights": [0.5],`,
			`"extensions": {"VRMC_vrm": {"expressions": {"preset":
			{"aa": {"morphTargetBinds": [{"node": 0, "index": 1, "weight": 1}]}}}}},`),
		morphedTriangle(2, "", `"extensions": {"VRM": {"humanoid": {"humanBones": [{"bone": "hips", "node": 0}]},
			"blendShapeMaster": {"blendShapeGroups": [{"presetName": "a", "binds": [{"mesh": 0, "index": 1, "weight": 100}]}]}}},`),
		paintedTriangle(`{"normalTexture": {"index": 0, "extensions": {"KHR_texture_transform": {"texCoord": 1, "rotation": 1}}}}`, ""),
		paintedTriangle(`{"extensions": {"KHR_materials_pbrSpecularGlossiness":
			{"glossinessFactor": 1, "diffuseTexture": {"index": 0}}}}`, ""),
	}
	if dir := os.Getenv("STINY_TEST_CONTENT"); dir != "" {
		seeds = append(seeds, testenv.Must(os.ReadFile(filepath.Join(dir, "gltf-samples", "simple_skin.gltf"))))
	}
	testenv.Fuzz(f, seeds, func(_ *testing.T, data []byte) { decodeAndPose(data) })
}
