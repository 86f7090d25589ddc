package harmless_test

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"stiny/engine/harmless"
	"stiny/tools/testenv"
)

var escaped = map[string]string{
	"a\x1b[2Jb":           `a\u001b[2Jb`,
	"\x1b]0;title\a":      `\u001b]0;title\u0007`,
	"over\rwrite\b\x7f\r": `over\u000dwrite\u0008\u007f\u000d`,
	"\u009b31m":           `\u009b31m`,
	"\x9b31m \xe2\x80":    `\ufffd31m \ufffd\ufffd`,
	"a\u202eb\u2066c":     `a\u202eb\u2066c`,
	"\u200f\u061c\u2028":  `\u200f\u061c\u2028`,
	"\U000e0001":          `\udb40\udc01`,
}

var ordinary = []string{
	"Žluťoučký kůň\tsays\r\n„ahoj“ \\ \ufffd\n",
	"שלום مرحبا می\u200cخواهم \u06dd١",
	"👩\u200d👩\u200d👧 ❤\ufe0f 🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
}

func TestCommandsAreEscapedAndWritingIsNot(t *testing.T) {
	for text, want := range escaped {
		if got := harmless.Text(text); got != want {
			t.Errorf("%q: got %q", text, got)
		}
	}
	for _, text := range ordinary {
		if got := harmless.Text(text); got != text {
			t.Errorf("%q: got %q", text, got)
		}
	}
	if got := harmless.Line("a\r\n\tb\u202e"); got != `a b\u202e` {
		t.Errorf("on one line: %q", got)
	}
}

func TestJSONOfEveryCharacterKeepsItsValueAndLosesItsControls(t *testing.T) {
	var all strings.Builder
	for r := range unicode.MaxRune {
		if utf8.ValidRune(r) {
			all.WriteRune(r)
		}
	}
	all.WriteString("\\\u202e")
	encoded := testenv.Must(json.Marshal(all.String()))
	text := harmless.Text(string(encoded))
	var got string
	if err := json.Unmarshal([]byte(text), &got); err != nil || got != all.String() {
		t.Errorf("the value changed: %v", err)
	}
	if strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) {
		t.Error("a control character is left")
	}
}

func TestAWriterDoesNotMindWhereTheTextIsCut(t *testing.T) {
	texts := ordinary
	for text := range escaped {
		texts = append(texts, text)
	}
	for _, text := range texts {
		var out strings.Builder
		w := harmless.NewWriter(&out)
		for _, b := range []byte(text) {
			testenv.Must(w.Write([]byte{b}))
		}
		if err := w.Flush(); err != nil || out.String() != harmless.Text(text) {
			t.Errorf("%q: got %q, %v", text, out.String(), err)
		}
	}
}
