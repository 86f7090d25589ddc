package content

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"stiny/assets/builtin"
	"stiny/engine"
	"stiny/tools/testenv"
)

func TestEveryEarlierChoiceStaysAmongTheGuests(t *testing.T) {
	home := Home(t.TempDir())
	for _, look := range []engine.SeatID{"nora", "ela", "nora"} {
		testenv.Must(0, home.Cast("ada", builtin.Looks()[look].Model()))
	}
	testenv.Must(0, home.Uncast("ada"))
	if len(home.Guests()) != 2 || home.Character("ada").Tier != BuiltIn {
		t.Fatalf("the guests are %v", home.Guests())
	}
	for _, path := range home.Guests() {
		if _, err := ReadCastableModel(path); err != nil {
			t.Error(err)
		}
	}
}

func TestAGuestWithoutTexturesDoesNotReplaceOneWithThem(t *testing.T) {
	const name = "Male_Adult_11"
	home := Home(t.TempDir())
	folder := t.TempDir()
	files := testenv.Must(indexFolder(t.Context(), testenv.Content(t, "rocketbox")))
	mesh := testenv.Must(files.open(name + ".fbx"))
	testenv.Write(t, filepath.Join(folder, name+".fbx"), mesh)
	path := home.guestPath(name)
	testenv.Must(0, storeModel(path, builtin.Looks()["viktor"].Model()))
	before := testenv.Must(os.ReadFile(path))
	report := testenv.Must(home.Import(t.Context(), folder, false, nil, ignoreProgress))
	after := testenv.Must(os.ReadFile(path))
	if report.Failures != nil || !bytes.Equal(before, after) {
		t.Error(report)
	}
}
