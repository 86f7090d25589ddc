package controls

import (
	"maps"
	"slices"
	"strings"

	"stiny/engine/fault"
)

// Written is the table [keys] of the settings, as the user spelt it. Each value is a key, or two with a comma between them.
type Written map[string]string

// Mistake is the error of an entry in [Written].
type Mistake struct {
	// Entry is its name, as it is spelt there.
	Entry string
	Err   error
}

func (m *Mistake) Error() string { return m.Err.Error() }
func (m *Mistake) Unwrap() error { return m.Err }

// aliases are the names of keys besides their own and their captions, folded. The Czech keyboard's own characters are among them.
var aliases = map[string]Key{
	"up": "ArrowUp", "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight",
	"uparrow": "ArrowUp", "downarrow": "ArrowDown", "leftarrow": "ArrowLeft", "rightarrow": "ArrowRight",
	"nahoru": "ArrowUp", "dolů": "ArrowDown", "vlevo": "ArrowLeft", "vpravo": "ArrowRight",
	"return": Enter, "spacebar": "Space", "mezerník": "Space", "del": "Delete", "ins": "Insert",
	"pgup": "PageUp", "pgdn": "PageDown", "pgdown": "PageDown",
	"fullstop": "Period", "dot": "Period", "tečka": "Period", "čárka": "Comma", "equals": "Equal", "apostrophe": "Quote",
	"ě": "Digit2", "š": "Digit3", "č": "Digit4", "ř": "Digit5", "ž": "Digit6", "ý": "Digit7", "á": "Digit8", "í": "Digit9", "é": "Digit0",
	"ů": "Semicolon", "ú": "BracketLeft",
}

// Read checks the table. Its error is a [*Mistake].
func (w Written) Read() (Bindings, error) {
	bindings := Bindings{}
	entries := map[Action]string{}
	for _, entry := range slices.Sorted(maps.Keys(w)) {
		action, err := parseAction(entry)
		if err != nil {
			return nil, &Mistake{Entry: entry, Err: err}
		}
		if _, isTwice := entries[action]; isTwice {
			return nil, &Mistake{Entry: entry, Err: fault.New("the action %s is there twice; keep one", action)}
		}
		keys, err := parseKeys(w[entry])
		if err != nil {
			return nil, &Mistake{Entry: entry, Err: err}
		}
		entries[action] = entry
		bindings.set(action, keys)
	}
	for _, action := range slices.Sorted(maps.Keys(bindings)) {
		for _, key := range bindings[action] {
			if rivals := bindings.rivals(action, key); len(rivals) > 0 {
				err := fault.New("%s is the key of both %s and %s, on the same screen; choose another", key.spelling(), action, rivals[0])
				return nil, &Mistake{Entry: entries[action], Err: err}
			}
		}
	}
	return bindings, nil
}

// Rewrite returns the table of some bindings. What stays as it is in w keeps the user's spelling.
func (w Written) Rewrite(bindings Bindings) Written {
	rewritten := Written{}
	for action, keys := range bindings {
		entry := w.entryOf(action)
		if old, _ := parseKeys(w[entry]); slices.Equal(old, keys) {
			rewritten[entry] = w[entry]
			continue
		}
		var names []string
		for _, key := range keys {
			names = append(names, key.spelling())
		}
		rewritten[entry] = strings.Join(names, ", ")
	}
	return rewritten
}

func (w Written) entryOf(action Action) string {
	for entry := range w {
		if fold(entry) == fold(string(action)) {
			return entry
		}
	}
	return string(action)
}

// spelling is a key's name in the file.
func (k Key) spelling() string {
	return strings.NewReplacer("Digit", "", "Arrow", "").Replace(string(k))
}

// fold drops the case of a name, and what stands between its words.
func fold(name string) string {
	name = strings.ToLower(strings.TrimSpace(name))
	if strings.HasSuffix(name, "-") {
		return strings.ReplaceAll(name, " ", "")
	}
	return strings.NewReplacer(" ", "", "_", "", "-", "").Replace(name)
}

func parseAction(name string) (Action, error) {
	var names []string
	for _, action := range Rebindable() {
		if fold(string(action)) == fold(name) {
			return action, nil
		}
		names = append(names, string(action))
	}
	return "", fault.New("there is no action %q; the actions are %s", name, strings.Join(names, ", "))
}

func parseKeys(text string) ([]Key, error) {
	names := strings.Split(text, ",")
	if strings.TrimSpace(text) == "," {
		names = []string{text}
	}
	var keys []Key
	for _, name := range names {
		key, err := parseKey(name)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	if len(keys) > MostKeys {
		return nil, fault.New("an action can have at most %d keys", MostKeys)
	}
	return keys, nil
}

// keyChoices sums up the keys that can be bound.
const keyChoices = "A–Z, 0–9, F1–F12, Up, Down, Left, Right, Space, Enter, Home, End, Insert, Delete, PageUp, PageDown, " +
	"Comma, Period, Slash, Semicolon, Quote, Minus, Equal, Backquote, Backslash, BracketLeft, BracketRight, Numpad0–Numpad9, " +
	"NumpadAdd, NumpadSubtract, NumpadMultiply, NumpadDivide, NumpadDecimal"

func parseKey(name string) (Key, error) {
	wanted := fold(name)
	if key, isAlias := aliases[wanted]; isAlias {
		return key, nil
	}
	for _, key := range bindable {
		if wanted == fold(string(key)) || wanted == fold(Layout{}.Caption(key)) {
			return key, nil
		}
	}
	return "", fault.New("%q is not a key that can be bound; the keys are %s", strings.TrimSpace(name), keyChoices)
}
