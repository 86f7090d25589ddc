package controls

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func requireSound(t *testing.T, b Bindings) {
	t.Helper()
	for _, e := range table {
		keys := b.Keys(e.action)
		if len(keys) == 0 || len(keys) > MostKeys || len(keys) == 2 && keys[0] == keys[1] {
			t.Fatalf("%s has the keys %v", e.action, keys)
		}
		if e.group == fixed && !slices.Equal(keys, e.defaults) {
			t.Fatalf("%s was moved to %v", e.action, keys)
		}
		for _, key := range keys {
			if rivals := b.rivals(e.action, key); len(rivals) > 0 {
				t.Fatalf("%s is both %s and %v", key, e.action, rivals)
			}
		}
	}
}

func TestNoChangesLeaveAClashOrAnActionWithoutAKeyAndAllAreReadBack(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	actions := Rebindable()
	keys := slices.Sorted(slices.Values(bindable))
	var b Bindings
	requireSound(t, b)
	swapped, refused := 0, 0
	for range 600 {
		action := actions[dice.IntN(len(actions))]
		var swaps []Swap
		var err error
		switch dice.IntN(6) {
		case 0:
			b, swaps, err = b.Reset(action)
		case 1:
			b = b.Clear(action, dice.IntN(MostKeys))
		default:
			key := keys[dice.IntN(len(keys))]
			b, swaps, err = b.Bind(action, dice.IntN(MostKeys), key)
			if err == nil && !slices.Contains(b.Keys(action), key) {
				t.Fatalf("%s did not get %s", action, key)
			}
		}
		swapped += len(swaps)
		if err != nil {
			refused++
		}
		requireSound(t, b)
	}
	read, err := Written{}.Rewrite(b).Read()
	if err != nil || !maps.EqualFunc(read, b, slices.Equal) {
		t.Errorf("%v was read back as %v, %v", b, read, err)
	}
	if swapped < 50 || refused < 20 {
		t.Errorf("only %d were swapped and %d refused", swapped, refused)
	}
}

func TestAKeyThatIsTakenIsSwappedOrRefused(t *testing.T) {
	for _, c := range []struct {
		action Action
		slot   int
		key    Key
		swaps  []Swap
		rival  Action
	}{
		{action: Hurry, key: "H"},
		{action: Forecast, key: "B"},
		{action: Hurry, key: "T", swaps: []Swap{{Talk, "T", "G"}}},
		{action: Hurry, key: "Digit1", swaps: []Swap{{Wait, "Digit1", "G"}, {Choice(1), "Digit1", "G"}}},
		{action: Hurry, slot: 1, key: "W", swaps: []Swap{{PanForward, "W", ""}}},
		{action: Hurry, slot: 1, key: "T", rival: Talk},
		{action: Pause, key: "X", rival: Speed},
		{action: NextCard, key: Enter, rival: Confirm},
	} {
		_, swaps, err := Bindings{}.Bind(c.action, c.slot, c.key)
		var rival Action
		if clash, isClash := errors.AsType[*Clash](err); isClash {
			rival = clash.Rival
		}
		if !slices.Equal(swaps, c.swaps) || rival != c.rival {
			t.Errorf("%s on %s: swapped %v, with the error %v", c.action, c.key, swaps, err)
		}
	}
}

func TestResettingOneSideOfASwapUndoesBoth(t *testing.T) {
	swapped, _, _ := Bindings{}.Bind(Hurry, 0, "T")
	if b, _, err := swapped.Reset(Talk); len(swapped) != 2 || len(b) != 0 || err != nil {
		t.Errorf("%v became %v, %v", swapped, b, err)
	}
}

func TestKeysAreReadAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string][]Key{
		"h": {"H"}, " Page up ": {"PageUp"}, "PGDN": {"PageDown"}, ",": {"Comma"}, "-": {"Minus"}, "num -": {"NumpadSubtract"},
		"Num 4": {"Numpad4"}, "ě": {"Digit2"}, "Mezerník": {"Space"}, "z,arrow-up": {"Z", "ArrowUp"}, "f2, F2": {"F2"},
	} {
		if got, err := parseKeys(text); !slices.Equal(got, want) {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
	for _, key := range bindable {
		if got, err := parseKey(key.spelling()); got != key {
			t.Errorf("%s was read as %s, %v", key, got, err)
		}
	}
	for _, text := range []string{"", "Esc", "Tab", "Shift", "Ctrl+H", "H, Y, Z"} {
		if got, err := parseKeys(text); err == nil {
			t.Errorf("%q gave %v", text, got)
		}
	}
	if _, err := (Written{"end turn": "H", "end_turn": "Z"}).Read(); err == nil || !strings.Contains(err.Error(), "twice") {
		t.Errorf("got %v", err)
	}
}

func TestAKeyIsCalledWhatItsKeyboardPrints(t *testing.T) {
	czech := Layout{"Y": "z", "Digit2": "ě", "Semicolon": "ů"}
	french := Layout{"W": "z", "Digit1": "&", "Comma": ";"}
	russian := Layout{"W": "ц"}
	got := []string{
		czech.Caption("Y"), czech.Caption("Digit2"), czech.Caption("Semicolon"), czech.Caption("G"),
		french.Caption("W"), french.Caption("Digit1"), french.Caption("Comma"), russian.Caption("W"),
	}
	if want := []string{"Z", "2", "Ů", "G", "Z", "1", ";", "W"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
