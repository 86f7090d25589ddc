package gametest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"stiny/engine"
)

// Playthrough is one random match that is kept as text, so that any change of the rules shows as a
// readable difference. Stored runs verify only while it stays the same.
type Playthrough struct {
	// Path is the golden file, and Rewrite has it written in place of being compared.
	Path    string
	Rewrite bool
	Setup   engine.Setup
	// Brief keeps only what is confirmed or seen, and counts each audience in place of naming it.
	Brief bool
}

// CheckPlaythrough plays the match, and compares it with its file.
func (s Suite[Game]) CheckPlaythrough(t *testing.T, p Playthrough) {
	t.Helper()
	const hashDigits = 16
	game := s.deal(t, p.Setup)
	dice := diceFor(p.Setup.Seed)
	var text bytes.Buffer
	for game.Outcome() == nil && game.Turn() <= mostTurns {
		fmt.Fprintf(&text, "turn %d\n", game.Turn())
		for _, event := range game.Resolve(s.Decide(game, dice)) {
			text.WriteString(p.line(t, event))
		}
		hash := engine.HashOf([]byte(snapshotOf(game)))
		fmt.Fprintf(&text, "  state %s\n", hash[:hashDigits])
	}
	if p.Rewrite {
		if err := os.WriteFile(p.Path, text.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	golden, err := os.ReadFile(p.Path)
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(text.Bytes(), golden) {
		t.Errorf("the playthrough differs from %s; if the rules were meant to change, run `make golden` and read the diff", p.Path)
	}
}

// line is empty for an event that is left out.
func (p Playthrough) line(t *testing.T, event engine.Event) string {
	fact, err := json.Marshal(event.Fact)
	if err != nil {
		t.Fatal(err)
	}
	if !p.Brief {
		return fmt.Sprintf("  %s %s to %v\n", event.Fact.Kind(), fact, event.Audience)
	}
	if source := event.Fact.Source(); source != engine.Confirmed && source != engine.Seen {
		return ""
	}
	return fmt.Sprintf("  %s %s to %d\n", event.Fact.Kind(), fact, len(event.Audience))
}
