package shadows

import (
	"stiny/engine"
	"stiny/engine/district"
)

// Option is an action that a character's team has, and why it cannot be chosen now, if it cannot.
type Option struct {
	Action  engine.Action
	Refusal engine.Reason
}

// options lists all that a screen offers, whether or not it can be chosen.
func (g *Game) options(c *Character) []Option {
	var options []Option
	g.eachOption(c, func(option Option) { options = append(options, option) })
	return options
}

// legal lists the options that can be chosen.
func (g *Game) legal(c *Character) []engine.Action {
	// This is asked of every actor in every turn, so the list is given room enough not to grow.
	const otherActions = 24
	room := len(g.District.Places) + otherActions
	if c.Team == Shadows && !c.TrailUsed {
		room += len(g.District.Places)
	}
	actions := make([]engine.Action, 0, room)
	g.eachOption(c, func(option Option) {
		if option.Refusal == "" {
			actions = append(actions, option.Action)
		}
	})
	return actions
}

// eachOption visits a character's options in the order that players are shown them.
func (g *Game) eachOption(c *Character, visit func(Option)) {
	offer := func(verb engine.ActionType, target engine.Target) {
		if !g.Rules.Has(verb) {
			return
		}
		action := g.tidy(c, engine.Action{Type: verb, Target: target})
		visit(Option{Action: action, Refusal: g.objection(c, action)})
	}
	// offerEach offers an action that has no target once, so that a screen can say why it cannot be chosen.
	offerEach := func(verb engine.ActionType, targets []engine.Target) {
		if len(targets) == 0 {
			offer(verb, "")
		}
		for _, target := range targets {
			offer(verb, target)
		}
	}
	if c.Team == Shadows {
		offer(Take, "")
		offer(Deliver, "")
	}
	for _, place := range g.District.Places {
		offer(Move, engine.Target(place.ID))
	}
	for _, target := range g.freeTargets(c) {
		offer(Move, target)
	}
	if c.Team == Shadows {
		for _, detective := range g.detectives() {
			offer(Diversion, engine.Target(detective.ID))
		}
		offerEach(Hide, g.hideoutsWithinReach(c))
		offerEach(Pass, g.teammatesToPassTo(c))
	} else {
		offer(SearchFor, "")
	}
	if c.Talent == Cat {
		offerEach(Climb, g.shortcutsOf(c))
	}
	offer(engine.Wait, "")
	if c.Target != "" {
		offer(Stop, "")
	}
	offerEach(Research, g.plaquesToChooseFrom(c))
	offer(Report, "")
	offer(BuyClue, "")
	for _, place := range g.District.Places {
		if c.Team == Shadows {
			offer(FalseTrail, engine.Target(place.ID))
		} else if place.Is(district.Exit) {
			offer(CloseExit, engine.Target(place.ID))
		}
	}
}
