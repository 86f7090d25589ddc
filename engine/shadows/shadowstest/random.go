package shadowstest

import (
	"fmt"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/gametest"
	"stiny/engine/shadows"
)

// wildVerbs are tried whether or not they are legal.
var wildVerbs = []engine.ActionType{
	shadows.Move, shadows.Take, shadows.Deliver, shadows.CloseExit, shadows.FalseTrail,
	shadows.BuyClue, shadows.Report, shadows.Diversion, "fly",
}

// tricks are the actions that came with the second night. Each is chosen once in so many of the turns that allow it.
var tricks = []struct {
	verb  engine.ActionType
	oneIn int
}{{shadows.Pass, 3}, {shadows.Climb, 4}, {shadows.Hide, 10}, {shadows.SearchFor, 4}}

// pactSteps has twice those that should come up more often.
var pactSteps = []shadows.PactStep{shadows.Propose, shadows.Propose, shadows.Accept, shadows.Accept, shadows.Decline, shadows.Release}

// RandomDecisions decides for everyone, prisoners included. Most decisions push the game along, so
// that seals move; some are illegal or unreadable. The golden playthroughs depend on the order of its draws,
// so a draw for a later rule is made only where that rule is on.
func RandomDecisions(g *shadows.Game, dice engine.Dice) map[engine.SeatID]engine.Decision {
	decisions := map[engine.SeatID]engine.Decision{}
	seats := g.Seats()
	for _, seat := range seats {
		player := randomPlayer{Game: g, self: g.Character(seat.ID), dice: dice}
		decision := engine.Decision{Action: player.steer(player.action())}
		if gametest.OneIn(3, dice) {
			decision.Message = fmt.Sprint("word ", dice.IntN(1000))
			decision.Diary = fmt.Sprint("note ", dice.IntN(1000))
		}
		someone := gametest.Pick(seats, dice).ID
		if gametest.OneIn(4, dice) {
			place := player.anyOf(g.District.Places)
			decision.Details = player.pactMove(someone, place).Encode()
			decision.Facts = []engine.Belief{{Kind: gametest.Pick(shadows.BeliefKinds, dice), Who: someone, Target: place}}
		}
		if gametest.OneIn(40, dice) {
			decision = engine.Decision{Unusable: engine.Unreadable}
		}
		decisions[seat.ID] = decision
	}
	return decisions
}

// randomPlayer decides for one character, with a view of the whole state.
type randomPlayer struct {
	*shadows.Game
	self *shadows.Character
	dice engine.Dice
}

func (p randomPlayer) action() engine.Action {
	legal := p.Observe(p.self.ID).Legal
	urgent := slices.IndexFunc(legal, p.isUrgent)
	// One action in ten is wild, and another is any that is legal.
	roll := p.dice.IntN(20)
	switch {
	case roll < 2 || len(legal) == 0:
		return p.wildAction()
	case roll < 4:
		return gametest.Pick(legal, p.dice)
	case urgent >= 0 && legal[urgent].Type == shadows.Report:
		return p.report()
	case urgent >= 0:
		return legal[urgent]
	}
	if trick, chosen := p.trick(legal); chosen {
		return trick
	}
	if p.Rules.SharedSight && gametest.OneIn(8, p.dice) {
		return engine.Action{Type: shadows.Move, Target: p.anyTarget(), Details: shadows.SprintIf(gametest.OneIn(3, p.dice))}
	}
	if p.self.Target != "" || p.self.Hidden && gametest.OneIn(2, p.dice) {
		return engine.Action{Type: engine.Wait}
	}
	return p.newMove()
}

func (p randomPlayer) trick(legal []engine.Action) (action engine.Action, chosen bool) {
	for _, trick := range tricks {
		offered := slices.DeleteFunc(slices.Clone(legal), func(action engine.Action) bool { return action.Type != trick.verb })
		if len(offered) > 0 && gametest.OneIn(trick.oneIn, p.dice) {
			return gametest.Pick(offered, p.dice), true
		}
	}
	return engine.Action{}, false
}

// steer gives a new target to half of the actions that can take one.
func (p randomPlayer) steer(action engine.Action) engine.Action {
	if p.Rules.Steers(action.Type) && gametest.OneIn(2, p.dice) {
		action.Details = shadows.ActionDetails{Toward: p.anyTarget()}.Encode()
	}
	return action
}

// anyTarget names a place, a node, or anyone of either team.
func (p randomPlayer) anyTarget() engine.Target {
	switch p.dice.IntN(4) {
	case 0:
		return p.anyOf(p.District.Places)
	case 1:
		return shadows.TargetAt(district.NodeID(p.dice.IntN(len(p.District.Nodes))))
	}
	return engine.Target(gametest.Pick(p.State.Characters, p.dice).ID)
}

// isUrgent is true of what can be done only now and then.
func (p randomPlayer) isUrgent(action engine.Action) bool {
	switch action.Type {
	case shadows.Take, shadows.Deliver, shadows.Report, shadows.Diversion:
		return true
	case shadows.Research:
		return p.self.Team == shadows.Detectives
	}
	return false
}

func (p randomPlayer) wildAction() engine.Action {
	if p.Rules.SharedSight && gametest.OneIn(2, p.dice) {
		return engine.Action{Type: gametest.Pick(tricks, p.dice).verb, Target: p.anyTarget()}
	}
	verb := gametest.Pick(wildVerbs, p.dice)
	target := p.anyOf(p.District.Places)
	sprint := gametest.OneIn(2, p.dice)
	return engine.Action{Type: verb, Target: target, Details: shadows.SprintIf(sprint)}
}

func (p randomPlayer) report() engine.Action {
	result := gametest.Pick(p.self.Research.Results, p.dice)
	details := shadows.ActionDetails{Claim: "So it says.", Source: result.Source, Quote: result.Excerpt}
	return engine.Action{Type: shadows.Report, Details: details.Encode()}
}

// newMove heads for a hidden seal, a cache or an exit. A carrier seldom heads for anything but an exit.
func (p randomPlayer) newMove() engine.Action {
	seal := gametest.Pick(p.State.Seals, p.dice)
	if p.self.Team == shadows.Shadows && p.Rules.HiddenSeals && gametest.OneIn(3, p.dice) {
		return engine.Action{Type: shadows.Move, Target: engine.Target(seal.Site)}
	}
	if p.self.Talent == shadows.Cat && p.self.ClimbsUsed == 0 && gametest.OneIn(2, p.dice) {
		return engine.Action{Type: shadows.Move, Target: p.startOfAShortcut()}
	}
	role := district.Cache
	if carries(p.self.ID, p.State.Seals) || gametest.OneIn(4, p.dice) {
		role = district.Exit
	}
	target := p.anyOf(p.District.PlacesThatAre(role))
	sprint := p.self.Tokens > 0 && gametest.OneIn(2, p.dice)
	return engine.Action{Type: shadows.Move, Target: target, Details: shadows.SprintIf(sprint)}
}

// startOfAShortcut lets the cat climb even on the grid, which has few. It gives any node if there is none.
func (p randomPlayer) startOfAShortcut() engine.Target {
	var node district.NodeID
	for _, i := range p.dice.Perm(len(p.District.Nodes)) {
		node = district.NodeID(i)
		if len(p.District.Shortcuts(node, p.Rules.ClimbReach)) > 0 {
			break
		}
	}
	return shadows.TargetAt(node)
}

// pactMove proposes terms, or answers the team's latest pact.
func (p randomPlayer) pactMove(who engine.SeatID, place engine.Target) shadows.PactMove {
	step := gametest.Pick(pactSteps, p.dice)
	terms := shadows.PactTerms{Who: who, Covers: place, Until: p.Turn() + p.dice.IntN(8), IfArrested: p.self.ID}
	return shadows.PactMove{Step: step, ID: len(p.State.Pacts[p.self.Team]), PactTerms: terms}
}

func (p randomPlayer) anyOf(places []district.Place) engine.Target {
	return engine.Target(gametest.Pick(places, p.dice).ID)
}

func carries(seat engine.SeatID, seals []shadows.Seal) bool {
	return slices.ContainsFunc(seals, func(seal shadows.Seal) bool { return seal.Carrier == seat })
}
