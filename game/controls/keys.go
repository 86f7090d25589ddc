package controls

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Key is a place on the keyboard, named as Ebitengine names it: by what a US keyboard has there.
// So the keys that pan stay under the same fingers on any layout.
type Key string

// The keys that have a meaning of their own.
const (
	Escape    Key = "Escape"
	Enter     Key = "Enter"
	Backspace Key = "Backspace"
)

// punctuation has what a US keyboard prints on each of these keys.
var punctuation = map[Key]string{
	"Backquote": "`", "Minus": "-", "Equal": "=", "BracketLeft": "[", "BracketRight": "]", "Backslash": `\`,
	"Semicolon": ";", "Quote": "'", "Comma": ",", "Period": ".", "Slash": "/",
}

// captions has the other keys whose name is not what is printed on them.
var captions = map[Key]string{
	"ArrowUp": "↑", "ArrowDown": "↓", "ArrowLeft": "←", "ArrowRight": "→", "PageUp": "Page Up", "PageDown": "Page Down",
	"NumpadAdd": "Num +", "NumpadSubtract": "Num -", "NumpadMultiply": "Num *", "NumpadDivide": "Num /", "NumpadDecimal": "Num .",
	Escape: "Esc",
}

// bindable leaves out Esc, Tab and Backspace, which work the Keys page itself, and the keys that modify others.
var bindable = listBindable()

func listBindable() []Key {
	keys := []Key{Enter, "Space", "Home", "End", "Insert", "Delete"}
	for letter := 'A'; letter <= 'Z'; letter++ {
		keys = append(keys, Key(letter))
	}
	for digit := range 10 {
		keys = append(keys, Key(fmt.Sprint("Digit", digit)), Key(fmt.Sprint("Numpad", digit)))
	}
	for number := 1; number <= 12; number++ {
		keys = append(keys, Key(fmt.Sprint("F", number)))
	}
	for key := range punctuation {
		keys = append(keys, key)
	}
	for key := range captions {
		if key != Escape {
			keys = append(keys, key)
		}
	}
	return keys
}

// Bindable reports whether an action may be given the key.
func (k Key) Bindable() bool { return slices.Contains(bindable, k) }

// VariesByLayout reports whether keyboards print different things on the key. The row of digits does not count, since a Czech
// or French keyboard has its digits there too, above the letters.
func (k Key) VariesByLayout() bool { return len(k) == 1 || punctuation[k] != "" }

// Layout has the character that each key types on the user's keyboard. A key that it lacks is as on a US keyboard.
type Layout map[Key]string

// Caption is what is printed on a key. A keyboard for another script has the Latin letters too, and those are given.
func (l Layout) Caption(key Key) string {
	typed, _ := utf8.DecodeRuneInString(l[key])
	isLatin := unicode.Is(unicode.Latin, typed) || typed > ' ' && typed <= unicode.MaxLatin1
	if key.VariesByLayout() && isLatin {
		return string(unicode.ToUpper(typed))
	}
	plain := strings.NewReplacer("Digit", "", "Numpad", "Num ").Replace(string(key))
	return cmp.Or(punctuation[key], captions[key], plain)
}
