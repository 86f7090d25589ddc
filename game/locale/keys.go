package locale

import (
	"fmt"

	"stiny/game/controls"
)

// spelledOut has the captions that are words, or are too small to read.
var spelledOut = map[string]ID{"Space": "key_name.space", ",": "key_name.comma", ".": "key_name.full_stop"}

// KeyName is what a key is called on the user's keyboard.
func KeyName(key controls.Key) string {
	caption := controls.Current().Caption(key)
	if id, isSpelledOut := spelledOut[caption]; isSpelledOut {
		return Text(id)
	}
	return caption
}

// KeyOf names the main key of an action.
func KeyOf(action controls.Action) string { return KeyName(controls.Current().Keys(action)[0]) }

// Key lets any text name the key that is bound to an action, as {{.Key `end_turn`}}.
func (Args) Key(action controls.Action) (string, error) {
	if len(controls.Current().Keys(action)) == 0 {
		return "", fmt.Errorf("there is no action %s", action)
	}
	return KeyOf(action), nil
}
