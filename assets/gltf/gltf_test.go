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

// triangle has one triangle, whose buffer is at a URI and whose accessor has a count.
func triangle(uri string, count int) string {
	return fmt.Sprintf(`{"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}],"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
		"accessors":[{"bufferView":0,"componentType":5126,"count":%d,"type":"VEC3"}],"bufferViews":[{"buffer":0,"byteLength":36}],"buffers":[{"uri":%q,"byteLength":36}]}`, count, uri)
}

const inline = "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"

func TestEverySampleIsReadOrRefusedByName(t *testing.T) {
	refused := map[string]string{"needs-meshopt.glb": "EXT_meshopt_compression", "AnimatedMorphCube.glb": "morph", "interpolation_test.gltf": "needs the file"}
	var written []string
	for _, path := range testenv.Glob(t, "gltf-samples/*.gl*") {
		m, err := gltf.Read(path)
		if cause := refused[filepath.Base(path)]; cause != "" || err != nil {
			if cause == "" || err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("%s: %v", path, err)
			}
			continue
		}
		file := testenv.Must(gltf.Encode(m))
		again := testenv.Must(gltf.Decode(file, nil))
		low, high := m.Bounds(m.Worlds(m.Rest()))
		lowAgain, highAgain := again.Bounds(again.Worlds(again.Rest()))
		if again.Triangles() != m.Triangles() || len(again.Animations) != len(m.Animations) || low.Sub(lowAgain).Len()+high.Sub(highAgain).Len() > 1e-3 {
			t.Errorf("%s changed when it was written and read again", path)
		}
		written = append(written, testenv.Write(t, filepath.Join(t.TempDir(), "model.glb"), file))
	}
	testenv.ValidateGLB(t, written...)
}

func TestInterleavedAndSparseAccessors(t *testing.T) {
	for name, want := range map[string]mgl32.Vec3{"BoxInterleaved.glb": {0.5, 0.5, 0.5}, "SimpleSparseAccessor.gltf": {6, 4, 0}} {
		m := testenv.Must(gltf.Read(testenv.Content(t, "gltf-samples/"+name)))
		if _, high := m.Bounds(m.Worlds(m.Rest())); high.Sub(want).Len() > 1e-4 {
			t.Errorf("%s reaches %v", name, high)
		}
	}
}

func TestTheThreeInterpolations(t *testing.T) {
	m := &model.Model{Nodes: []model.Node{model.NewNode("", model.None)}}
	for how, want := range map[model.Interpolation]float32{model.Step: 0, model.Linear: 2, model.CubicSpline: 1.25 + 0.28125} {
		channel := model.Channel{Path: model.Translation, Interpolation: how, Times: []float32{0, 2}, Values: []mgl32.Vec4{{0}, {8}}}
		if how == model.CubicSpline {
			channel.Values = []mgl32.Vec4{{}, {0}, {1}, {}, {8}, {}}
		}
		m.Animations = []model.Animation{{Channels: []model.Channel{channel}}}
		read := testenv.Must(gltf.Decode(testenv.Must(gltf.Encode(m)), nil))
		if got := read.Sample(&read.Animations[0], 0.5)[0].Translation[0]; got != want {
			t.Errorf("%s gives %v, not %v", how, got, want)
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
	for _, uri := range []string{"own.bin", "../secret.bin", `..\secret.bin`, "%2e%2e/secret.bin", "a/../../secret.bin", secret, "file://" + secret, "link.bin"} {
		if _, err := gltf.Read(testenv.Write(t, filepath.Join(dir, "model", "m.gltf"), triangle(uri, 3))); (err == nil) != (uri == "own.bin") {
			t.Errorf("%s: %v", uri, err)
		}
	}
}

func TestACutOrHugeFileIsRefusedCheaply(t *testing.T) {
	whole := testenv.Must(gltf.Encode(testenv.Must(gltf.Decode([]byte(triangle(inline, 3)), nil))))
	huge := testenv.Write(t, filepath.Join(t.TempDir(), "huge.glb"), whole)
	if err := os.Truncate(huge, gltf.LargestFile+1); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{huge, testenv.Write(t, huge+".cut", whole[:len(whole)-9]), testenv.Write(t, huge+".count", triangle(inline, 2_000_000_000))} {
		var err error
		spent := testenv.Allocated(func() { _, err = gltf.Read(path) })
		if err == nil || spent > 1<<20 {
			t.Errorf("%s: %v, after %d bytes", path, err, spent)
		}
	}
}

// pose fails by panicking, if the reader let an unsound model through.
func pose(data []byte) {
	if m, err := gltf.Decode(data, nil); err == nil {
		for i := range m.Animations {
			m.Bounds(m.Worlds(m.Sample(&m.Animations[i], 0.3)))
		}
		testenv.Must(gltf.Encode(m))
	}
}

func TestDamagedSamplesAreRefusedOrSound(t *testing.T) {
	for _, name := range []string{"simple_skin.gltf", "SimpleSparseAccessor.gltf", "BoxInterleaved.glb", "box_animated.gltf"} {
		copies := slices.Collect(testenv.Mangled(testenv.Must(os.ReadFile(testenv.Content(t, "gltf-samples/"+name))), 800))
		if spent := testenv.Allocated(func() {
			for _, data := range copies {
				pose(data)
			}
		}); spent > 1<<30 {
			t.Errorf("%s took %d bytes", name, spent)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(triangle(inline, 3)))
	if dir := os.Getenv("STINY_TEST_CONTENT"); dir != "" {
		f.Add(testenv.Must(os.ReadFile(filepath.Join(dir, "gltf-samples", "simple_skin.gltf"))))
	}
	f.Fuzz(func(_ *testing.T, data []byte) { pose(data) })
}
