package forecast_test

import (
	"bytes"
	"encoding/json"
	"testing"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/gametest"
	"stiny/engine/shadows"
	"stiny/engine/shadows/forecast"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testenv"
)

var grid = shadowstest.Grid()

func playAtRandom(audit *shadowstest.Audit, rules shadows.Rules, d *district.District, matches int) {
	for seed := range engine.Seed(matches) {
		dice := seed.Dice("test", 0)
		audit.Play(shadowstest.DealUnder(rules, d, seed), func(g *shadows.Game) gametest.Decisions {
			return shadowstest.RandomDecisions(g, dice)
		})
	}
}

func requireKept(t *testing.T, audit *shadowstest.Audit) {
	t.Helper()
	for _, promise := range shadowstest.Promises {
		if err := audit.Broken[promise]; err != nil || audit.Checked[promise] == 0 {
			t.Errorf("%s was checked %d times: %v", promise, audit.Checked[promise], err)
		}
	}
}

func TestTheForecastKeepsItsPromisesInRandomPlay(t *testing.T) {
	for _, d := range []*district.District{grid, shadowstest.Levels()} {
		for _, rules := range []shadows.Rules{shadows.Classic(), shadows.FirstNight(), shadows.Night()} {
			audit := shadowstest.NewAudit()
			playAtRandom(audit, rules, d, 12)
			requireKept(t, audit)
		}
	}
}

func TestTheForecastKeepsItsPromisesUnderOddRules(t *testing.T) {
	for name, rules := range shadowstest.OddRules() {
		t.Run(name, func(t *testing.T) {
			audit := shadowstest.NewAudit()
			playAtRandom(audit, rules, grid, 6)
			requireKept(t, audit)
		})
	}
}

func TestTheAuditCatchesAForecastThatClaimsTooMuch(t *testing.T) {
	eachOpponent := func(change func(*forecast.Opponent)) func(*forecast.Forecast) {
		return func(f *forecast.Forecast) {
			for i := range f.Opponents {
				change(&f.Opponents[i])
			}
		}
	}
	slowPast := eachOpponent(func(o *forecast.Opponent) {
		for i := range o.Traces {
			o.Traces[i].Covered /= 2
		}
	})
	slowFuture := eachOpponent(func(o *forecast.Opponent) { o.Pace /= 2 })
	for promise, spoil := range map[shadowstest.Promise]func(*forecast.Forecast){
		shadowstest.Present:  slowPast,
		shadowstest.NextTurn: eachOpponent(func(o *forecast.Opponent) { o.Dash = o.Pace }),
		shadowstest.Race:     slowFuture,
		shadowstest.Meeting:  slowFuture,
		shadowstest.Thief: func(f *forecast.Forecast) {
			for i, theft := range f.Thefts {
				f.Thefts[i].Suspects = theft.Suspects[:min(len(theft.Suspects), 1)]
			}
		},
	} {
		audit := shadowstest.NewAudit()
		audit.Spoil = spoil
		playAtRandom(audit, shadows.Night(), grid, 8)
		if audit.Broken[promise] == nil {
			t.Errorf("%s held in %d checks of a spoiled forecast", promise, audit.Checked[promise])
		}
	}
}

// everythingSaid is all that a seat's forecast answers, as JSON.
func everythingSaid(g *shadows.Game, seat engine.SeatID) []byte {
	f := shadowstest.ForecastOf(g, seat)
	answers := []any{f, f.SpreadOf(f.Opponents...)}
	for _, theft := range f.Thefts {
		answers = append(answers, f.SpreadOf(theft.Suspects...))
	}
	for _, place := range g.District.Places {
		answers = append(answers, f.Race(place.Node), f.Meetings(g.Character(seat).Position, place.Node, shadows.Gait{}))
	}
	return testenv.Must(json.Marshal(answers))
}

func TestTheForecastIsTheSameWhenEverySecretIsRedrawn(t *testing.T) {
	for seed := range engine.Seed(16) {
		g := shadowstest.DealEither(grid, seed)
		dice := seed.Dice("test", 0)
		for g.Outcome() == nil {
			seat := gametest.Pick(g.Seats(), dice).ID
			said := everythingSaid(g, seat)
			redrawn := everythingSaid(shadowstest.Redraw(g, seat, dice), seat)
			if !bytes.Equal(said, redrawn) {
				t.Fatalf("seed %d, turn %d: a secret reaches %s:\n%s\n%s", seed, g.Turn(), seat, said, redrawn)
			}
			g.Resolve(shadowstest.RandomDecisions(g, dice))
		}
	}
}
