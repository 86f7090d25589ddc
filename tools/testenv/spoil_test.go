package testenv_test

import (
	"encoding/json"
	"testing"

	"stiny/tools/testenv"
)

func TestSpoiltTextKeepsItsSyntaxAndEveryPartOfItChanges(t *testing.T) {
	const text = `{"name": "ada", "turns": [3, 4.5], "won": true, "rival": "ela"}`
	if same, _ := testenv.Spoil([]byte(text), nil); string(same) != text {
		t.Errorf("with no dice it is %s", same)
	}
	seen := map[string]bool{}
	for throw := range 1000 {
		spoilt, changes := testenv.Spoil([]byte(text), []byte{byte(throw), byte(throw >> 8)})
		if !json.Valid(spoilt) || len(changes) != 1 {
			t.Fatalf("%v gave %s", changes, spoilt)
		}
		seen[string(spoilt)] = true
	}
	for _, want := range []string{
		`{"name": "ela", "turns": [3, 4.5], "won": true, "rival": "ela"}`,
		`{"name": "ada", "turns": [null,3, 4.5], "won": true, "rival": "ela"}`,
		`{"name": "ada", "turns": [4, 4.5], "won": true, "rival": "ela"}`,
		`{"name": "ada", "turns": [3, -1], "won": true, "rival": "ela"}`,
		`{"name": "ada", "turns": [3, 4.5], "won": false, "rival": "ela"}`,
		`{"name": "ada", "turns": [3, 4.5], "won": true, "_rival": "ela"}`,
	} {
		if !seen[want] {
			t.Errorf("it never became %s", want)
		}
	}
}
