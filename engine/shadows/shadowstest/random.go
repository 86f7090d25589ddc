package shadowstest

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// RandomDecisions decides for everyone, prisoners included. Most decisions push
// the game along, so that seals move; some are illegal or unreadable.
func RandomDecisions(g *shadows.Game, dice *rand.Rand) map[engine.SeatID]engine.Decision {
	decisions := map[engine.SeatID]engine.Decision{}
	for _, seat := range g.Seats() {
		d := engine.Decision{Action: randomAction(g, seat.ID, dice)}
		if dice.IntN(3) == 0 {
			d.Message, d.Diary = fmt.Sprint("word ", dice.IntN(1000)), fmt.Sprint("note ", dice.IntN(1000))
		}
		if someone := g.Seats()[dice.IntN(6)].ID; dice.IntN(4) == 0 {
			place := engine.Target(g.District.Places[dice.IntN(len(g.District.Places))].ID)
			steps := []shadows.PactStep{shadows.Propose, shadows.Propose, shadows.Accept, shadows.Accept, shadows.Decline, shadows.Release}
			d.Details = shadows.PactMove{Step: steps[dice.IntN(len(steps))], ID: len(g.State.Pacts[seat.Team]), PactTerms: shadows.PactTerms{Who: someone, Covers: place, Until: g.Turn() + dice.IntN(8), IfArrested: seat.ID}}.Encode()
			d.Facts = []engine.Belief{{Kind: shadows.BeliefKinds[dice.IntN(len(shadows.BeliefKinds))], Who: someone, Target: place}}
		}
		if dice.IntN(40) == 0 {
			d = engine.Decision{Unusable: engine.Unreadable}
		}
		decisions[seat.ID] = d
	}
	return decisions
}

func randomAction(g *shadows.Game, seat engine.SeatID, dice *rand.Rand) engine.Action {
	c, legal := g.Character(seat), g.Observe(seat).Legal
	anywhere := func(places []district.Place) engine.Target { return engine.Target(places[dice.IntN(len(places))].ID) }
	urgent := slices.IndexFunc(legal, func(a engine.Action) bool {
		return a.Type == shadows.Take || a.Type == shadows.Deliver || a.Type == shadows.Report || a.Type == shadows.Diversion || a.Type == shadows.Research && c.Team == shadows.Detectives
	})
	switch roll := dice.IntN(20); {
	case roll < 2 || len(legal) == 0:
		verbs := []engine.ActionType{shadows.Move, shadows.Take, shadows.Deliver, shadows.CloseExit, shadows.FalseTrail, shadows.BuyClue, shadows.Report, shadows.Diversion, "fly"}
		return engine.Action{Type: verbs[dice.IntN(len(verbs))], Target: anywhere(g.District.Places), Details: shadows.SprintIf(dice.IntN(2) == 0)}
	case roll < 4:
		return legal[dice.IntN(len(legal))]
	case urgent >= 0 && legal[urgent].Type == shadows.Report:
		result := c.Research.Results[dice.IntN(len(c.Research.Results))]
		return engine.Action{Type: shadows.Report, Details: shadows.ActionDetails{Claim: "So it says.", Source: result.Source, Quote: result.Excerpt}.Encode()}
	case urgent >= 0:
		return legal[urgent]
	case c.Target != "":
		return engine.Action{Type: engine.Wait}
	}
	role := district.Cache
	if seal := g.State.Seals[dice.IntN(3)]; c.Team == shadows.Shadows && g.Rules.HiddenSeals && dice.IntN(3) == 0 {
		return engine.Action{Type: shadows.Move, Target: engine.Target(seal.Site)}
	}
	if slices.ContainsFunc(g.State.Seals, func(s shadows.Seal) bool { return s.Carrier == seat }) || dice.IntN(4) == 0 {
		role = district.Exit
	}
	return engine.Action{Type: shadows.Move, Target: anywhere(g.District.PlacesThatAre(role)), Details: shadows.SprintIf(c.Tokens > 0 && dice.IntN(2) == 0)}
}
