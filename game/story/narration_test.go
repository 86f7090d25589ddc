package story

import (
	"regexp"
	"testing"

	"stiny/engine"
	"stiny/engine/castle/castletest"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/game/locale"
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
				case engine.Refused, engine.Said, engine.Wrote, engine.Ended, shadows.Moved, shadows.Arrived:
				default:
					if text, _ := (Narrator{d, g.Seats(), view.Standpoint}).tellOfPursuit(memory.Fact); missing.MatchString(text) {
						t.Fatalf("%+v reads %q", memory, text)
					}
				}
			}
		}
	}
}

func TestEveryLineOfEitherGameHasWordsInEitherLanguage(t *testing.T) {
	defer locale.Use(engine.English)
	d, missing := shadowstest.Grid(), regexp.MustCompile(`[a-z]\.[a-z]|<no value>`)
	for seed := range engine.Seed(24) {
		locale.Use(locale.Languages[seed%2])
		pursuit, hall, dice := shadowstest.DealEither(d, seed), castletest.Deal(seed), seed.Dice("test", 0)
		for pursuit.Outcome() == nil || hall.Outcome() == nil {
			pursuit.Resolve(shadowstest.RandomDecisions(pursuit, dice))
			hall.Resolve(castletest.RandomDecisions(hall, dice))
		}
		for _, l := range append(Of(pursuit, d).Lines(), Of(hall, nil).Lines()...) {
			if text := l.When + " " + l.Heading + " " + l.Text; missing.MatchString(text) || l.When == "" {
				t.Fatalf("%+v reads %q", l.Fact, text)
			}
		}
		for _, row := range Table(pursuit.Measures()["ada"], pursuit.Measures()["ela"], hall.Measures()["petr"]) {
			if missing.MatchString(row.Name) {
				t.Fatal(row.Name)
			}
		}
	}
}
