package fbx_test

import (
	"os"
	"strings"
	"testing"

	"stiny/assets/fbx"
	"stiny/tools/testenv"
)

const avatar = "rocketbox/Assets/Avatars/Adults/Male_Adult_11/Export/Male_Adult_11.fbx"

// pose fails by panicking, if the reader let an unsound model through.
func pose(data []byte) {
	if m, err := fbx.Decode(data); err == nil {
		m.Bounds(m.Worlds(m.Rest()))
		for i := range m.Animations {
			m.Sample(&m.Animations[i], 0.3)
		}
	}
}

func TestDamagedFilesAreRefusedOrSound(t *testing.T) {
	for _, name := range []string{avatar, "rocketbox/Assets/Animations/all_animations_max_motextr_xy/m_run_fast_01.max.fbx"} {
		file := testenv.Must(os.ReadFile(testenv.Content(t, name)))
		if _, err := fbx.Decode(file[:len(file)/2]); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Errorf("half of %s: %v", name, err)
		}
		for data := range testenv.Mangled(file, 40) {
			if spent := testenv.Allocated(func() { pose(data) }); spent > 256<<20 {
				t.Fatalf("a damaged %s took %d bytes", name, spent)
			}
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte("Kaydara FBX Binary  \x00\x1a\x00\xe8\x1c\x00\x00" + strings.Repeat("\x00", 13)))
	if dir := os.Getenv("STINY_TEST_CONTENT"); dir != "" {
		f.Add(testenv.Must(os.ReadFile(dir + "/" + avatar)))
	}
	f.Fuzz(func(_ *testing.T, data []byte) { pose(data) })
}
