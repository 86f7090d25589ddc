package narration

import (
	"regexp"
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/game/story"
)

func TestEveryEventAndRefusalHasWords(t *testing.T) {
	d := shadowstest.Grid()
	missing := regexp.MustCompile(`^$|[a-z]\.[a-z]|<no value>`)
	for seed := range engine.Seed(60) {
		game := shadowstest.DealEither(d, seed)
		dice := seed.Dice("test", 0)
		for game.Outcome() == nil {
			game.Resolve(shadowstest.RandomDecisions(game, dice))
		}
		for _, viewer := range []engine.SeatID{"ada", "ela"} {
			n := story.Narrator{District: d, Cast: game.Seats(), Standpoint: game.View(viewer).Standpoint}
			for _, memory := range n.Memories {
				if text, _ := tellEvent(n, memory.Fact); needsWords(memory.Fact) && missing.MatchString(text) {
					t.Fatalf("%+v reads %q", memory, text)
				}
			}
		}
	}
}

func TestLingeringIsWordedForTheSideThatReadsIt(t *testing.T) {
	d := shadowstest.Grid()
	game := shadowstest.DealEither(d, 0)
	for viewer, want := range map[engine.SeatID]string{"ada": "the Shadows know it", "ela": "Word reaches your team"} {
		n := story.Narrator{District: d, Cast: game.Seats(), Standpoint: game.View(viewer).Standpoint}
		if text, _ := tellEvent(n, shadows.Noticed{Who: "nora", Area: d.Places[0].ID}); !strings.Contains(text, want) {
			t.Errorf("%s reads %q", viewer, text)
		}
	}
}

// needsWords is false for what is routine, and for what all games word alike.
func needsWords(fact engine.Fact) bool {
	switch fact := fact.(type) {
	case engine.Refused, engine.Said, engine.Wrote, engine.Ended, shadows.Moved, shadows.Arrived:
		return false
	case shadows.PactChanged:
		keptToItsEnd := fact.State == shadows.Lapsed && fact.Kept != nil && *fact.Kept
		return !keptToItsEnd
	}
	return true
}
