package fbx_test

import (
	"os"
	"strings"
	"testing"

	"stiny/assets/fbx"
	"stiny/tools/testenv"
)

const (
	avatarFile = "rocketbox/Assets/Avatars/Adults/Male_Adult_11/Export/Male_Adult_11.fbx"
	clipFile   = "rocketbox/Assets/Animations/all_animations_max_motextr_xy/m_run_fast_01.max.fbx"
)

// decodeAndPose panics if the reader lets an unsound model through.
func decodeAndPose(data []byte) {
	m, err := fbx.Decode(data)
	if err != nil {
		return
	}
	m.Bounds(m.Worlds(m.Rest()))
	for i := range m.Animations {
		m.Sample(&m.Animations[i], 0.3)
	}
}

func TestDamagedFilesAreRefusedOrSound(t *testing.T) {
	for _, name := range []string{avatarFile, clipFile} {
		file := testenv.Must(os.ReadFile(testenv.Content(t, name)))
		_, err := fbx.Decode(file[:len(file)/2])
		if err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Errorf("half of %s: %v", name, err)
		}
		for data := range testenv.Mangled(file, 40) {
			allocated := testenv.Allocated(func() { decodeAndPose(data) })
			if allocated > 256<<20 {
				t.Fatalf("a damaged %s took %d bytes", name, allocated)
			}
		}
	}
}

func FuzzDecode(f *testing.F) {
	emptyFile := "Kaydara FBX Binary  \x00\x1a\x00\xe8\x1c\x00\x00" + strings.Repeat("\x00", 13)
	f.Add([]byte(emptyFile))
	if dir := os.Getenv("STINY_TEST_CONTENT"); dir != "" {
		f.Add(testenv.Must(os.ReadFile(dir + "/" + avatarFile)))
	}
	f.Fuzz(func(_ *testing.T, data []byte) { decodeAndPose(data) })
}
