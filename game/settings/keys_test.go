package settings

import (
	"os"
	"strings"
	"testing"

	"stiny/assets/content"
	"stiny/game/controls"
	"stiny/tools/testenv"
)

func TestOnlyTheKeysThatDifferAreWrittenAndCommentsStay(t *testing.T) {
	home := content.Home(t.TempDir())
	testenv.Write(t, Path(home), "format = 1\n\n[Keys]\n# left hand\nEnd-Turn = \"return, h\" # both\nhurry = \"z\"\n")
	store := func(bindings controls.Bindings) string {
		if err := Change(home, func(s *Settings) { s.Keys = s.Keys.Rewrite(bindings) }); err != nil {
			t.Fatal(err)
		}
		return string(testenv.Must(os.ReadFile(Path(home))))
	}
	bindings := testenv.Must(Load(home)).Bindings()
	bindings, _, _ = bindings.Reset(controls.Hurry)
	bindings, _, _ = bindings.Bind(controls.Climb, 1, "Numpad7")
	if got := store(bindings); got != "format = 1\n\n[Keys]\n# left hand\nEnd-Turn = \"return, h\" # both\nclimb = 'C, Numpad7'\n" {
		t.Errorf("the file is %q", got)
	}
	if got := store(nil); strings.Count(got, "=") != 1 || !strings.Contains(got, "# left hand") {
		t.Errorf("after a reset the file is %q", got)
	}
}

func TestAWrongKeyIsToldWithItsLineAndTheChoices(t *testing.T) {
	const before = "[window]\nfull_screen = true\n\n[keys]\n# full_screen = 'F2'\n"
	for text, wanted := range map[string][]string{
		before + "full_screen = 'Esc'":       {"line 6", `"Esc"`, "F1–F12"},
		before + "talk = 'H'\nhury = 'Z'":    {"line 7", `"hury"`, "end_turn, hurry"},
		before + "hurry = 'w'":               {"line 6", "both hurry and pan_forward"},
		before + "pan_back = 'Z'\nback = ''": {"line 7", `"back"`},
		"\nkeys.talk = 'H'\nkeys.skip = ''":  {"line 3", "A–Z"},
		"\nkeys = { talk = 'Shift' }":        {"line 2", `"Shift"`},
	} {
		_, err := decode("settings.toml", text)
		for _, words := range wanted {
			if err == nil || !strings.Contains(err.Error(), words) {
				t.Errorf("%q gave %v, with no %s", text, err, words)
			}
		}
	}
}
