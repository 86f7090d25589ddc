package seen

import (
	"maps"
	"os"
	"testing"

	"stiny/assets/content"
	"stiny/game/locale"
	"stiny/tools/testenv"
)

func TestWhatIsSeenLastsAndReplacesADamagedFile(t *testing.T) {
	home := content.Home(t.TempDir())
	testenv.Must(0, os.WriteFile(pathIn(home), []byte(`{"format": 1, "seen": [`), 0o600))
	for _, id := range []locale.ID{"a", "b", "a"} {
		testenv.Must(0, Add(home, id))
	}
	if got := Read(home); !maps.Equal(got, map[locale.ID]bool{"a": true, "b": true}) {
		t.Errorf("got %v", got)
	}
}

func TestTheFileOfANewerVersionIsLeftAlone(t *testing.T) {
	const newer = `{"format": 2, "seen": {"a": 3}}`
	home := content.Home(t.TempDir())
	testenv.Must(0, os.WriteFile(pathIn(home), []byte(newer), 0o600))
	testenv.Must(0, Add(home, "b"))
	if got := string(testenv.Must(os.ReadFile(pathIn(home)))); got != newer {
		t.Errorf("it is now %s", got)
	}
}
