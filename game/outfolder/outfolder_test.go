package outfolder

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"stiny/tools/testenv"
)

func setOf(text string, names ...string) []File {
	var files []File
	for _, name := range names {
		files = append(files, File{Name: name, Data: []byte(text)})
	}
	return files
}

func wantFiles(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	for name, text := range want {
		if got, _ := os.ReadFile(filepath.Join(dir, name)); string(got) != text {
			t.Errorf("%s has %q, not %q", name, got, text)
		}
	}
}

func TestASetReplacesOnlyWhatIsUnchangedOfTheLast(t *testing.T) {
	f := Folder{Dir: filepath.Join(t.TempDir(), "new"), Kind: "test"}
	if err := f.Write(setOf("old", "kept", "stale", "edited")); err != nil {
		t.Fatal(err)
	}
	testenv.Write(t, f.path("edited"), "mine")
	testenv.Write(t, f.path("notes"), "mine")
	if err := f.Write(setOf("new", "kept")); err != nil {
		t.Fatal(err)
	}
	want := map[string]string{"kept": "new", "stale": "", "edited": "mine", "notes": "mine"}
	wantFiles(t, f.Dir, want)
	for _, name := range []string{"edited", "notes"} {
		if err := f.Write(setOf("newer", "kept", name)); err == nil || !strings.Contains(err.Error(), name+" is in the way") {
			t.Errorf("%s: %v", name, err)
		}
		wantFiles(t, f.Dir, want)
	}
}

func TestAStrangersListRemovesNothingOutsideTheFolder(t *testing.T) {
	parent := t.TempDir()
	f := Folder{Dir: filepath.Join(parent, "inner"), Kind: "test"}
	testenv.Write(t, filepath.Join(parent, "outer"), "mine")
	if err := f.Check(); err != nil {
		t.Fatal(err)
	}
	if err := f.writeList([]entry{entryOf(File{Name: "../outer", Data: []byte("mine")})}); err != nil {
		t.Fatal(err)
	}
	if err := f.Write(setOf("new", "page")); err != nil {
		t.Fatal(err)
	}
	wantFiles(t, parent, map[string]string{"outer": "mine", "inner/page": "new"})
}
