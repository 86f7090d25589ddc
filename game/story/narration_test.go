package story

import (
	"regexp"
	"testing"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
)

func TestEveryEventAndRefusalHasWords(t *testing.T) {
	d, missing := shadowstest.Grid(), regexp.MustCompile(`^$|[a-z]\.[a-z]|<no value>`)
	for seed := range engine.Seed(60) {
		g, dice := shadowstest.DealEither(d, seed), seed.Dice("test", 0)
		for g.Outcome() == nil {
			g.Resolve(shadowstest.RandomDecisions(g, dice))
		}
		for _, viewer := range []engine.SeatID{"ada", "ela"} {
			view := g.View(viewer)
			for _, memory := range view.Memories {
				if pact, is := memory.Fact.(shadows.PactChanged); is && pact.State == shadows.Lapsed && pact.Kept != nil && *pact.Kept {
					continue
				}
				switch memory.Fact.(type) {
				case engine.Said, engine.Wrote, engine.Ended, shadows.Moved, shadows.Arrived:
				default:
					if text, _ := (narrator{d, view}).tell(memory.Fact); missing.MatchString(text) {
						t.Fatalf("%+v reads %q", memory, text)
					}
				}
			}
		}
	}
}
