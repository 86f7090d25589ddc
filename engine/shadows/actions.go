package shadows

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
)

// The actions of the pursuit, beside [engine.Wait].
const (
	Move       engine.ActionType = "move"
	Stop       engine.ActionType = "stop"
	Take       engine.ActionType = "take"
	Deliver    engine.ActionType = "deliver"
	CloseExit  engine.ActionType = "close_exit"
	FalseTrail engine.ActionType = "false_trail"
	Research   engine.ActionType = "research"
	Report     engine.ActionType = "report"
	BuyClue    engine.ActionType = "buy_clue"
	Diversion  engine.ActionType = "diversion"
)

// Why an action is refused.
const (
	InCustody       engine.Reason = "in_custody"
	ShadowsOnly     engine.Reason = "shadows_only"
	DetectivesOnly  engine.Reason = "detectives_only"
	AlreadyThere    engine.Reason = "already_there"
	NoToken         engine.Reason = "no_intel_token"
	NotAtSeal       engine.Reason = "not_at_that_seal"
	SealGone        engine.Reason = "seal_is_gone"
	HandsFull       engine.Reason = "already_carrying_a_seal"
	HandsEmpty      engine.Reason = "not_carrying_a_seal"
	NotAtExit       engine.Reason = "not_at_that_exit"
	ExitShut        engine.Reason = "exit_is_closed"
	AlreadyUsed     engine.Reason = "already_used"
	NotAtMemorial   engine.Reason = "not_at_that_memorial"
	AlreadyStudied  engine.Reason = "token_already_earned_here"
	NothingToReport engine.Reason = "nothing_to_report"
	NotInSight      engine.Reason = "not_in_sight"
)

// Why a legal action comes to nothing.
const (
	TeammateFirst   engine.Reason = "teammate_was_first"
	ArrestedFirst   engine.Reason = "arrested_first"
	NoClaim         engine.Reason = "no_claim"
	UnknownSource   engine.Reason = "source_not_in_results"
	UnrelatedSource engine.Reason = "source_not_about_this_place"
	Misquoted       engine.Reason = "quote_not_in_source"
)

// Judge accepts a decision's action or names why it becomes a wait.
func (g *Game) Judge(seat engine.SeatID, decision engine.Decision) engine.Ruling {
	if decision.Unusable != "" {
		return engine.Refuse(decision.Unusable)
	}
	c := g.Character(seat)
	action := g.tidy(c, decision.Action)
	if reason := g.objection(c, action); reason != "" {
		return engine.Refuse(reason)
	}
	return engine.Ruling{Action: action}
}

// tidy drops the fields that an action does not use. An action done on the spot
// may leave out its target, which can only be the spot.
func (g *Game) tidy(c *Character, a engine.Action) engine.Action {
	tidied := engine.Action{Type: a.Type}
	switch a.Type {
	case Move:
		tidied.Target = a.Target
		tidied.Details = SprintIf(Sprints(a))
	case CloseExit, FalseTrail, Diversion:
		tidied.Target = a.Target
	case Take, Deliver, Research, Report:
		if tidied.Target = a.Target; a.Target == "" {
			here, _ := g.District.PlaceAt(c.Position)
			tidied.Target = engine.Target(here.ID)
		}
	}
	switch a.Type {
	case Take:
		// A seal may be named for its cache.
		for _, seal := range g.State.Seals {
			if c.Team == Shadows && SealID(a.Target) == seal.ID {
				tidied.Target = engine.Target(seal.Site)
			}
		}
	case Research:
		if a.Details != "" {
			tidied.Details = ActionDetails{Query: engine.Clip(DetailsOf(a).Query, g.Rules.MessageLength)}.Encode()
		}
	case Report:
		if a.Details != "" {
			tidied.Details = g.tidyReport(DetailsOf(a)).Encode()
		}
	}
	return tidied
}

func (g *Game) tidyReport(report ActionDetails) ActionDetails {
	return ActionDetails{
		Claim:  engine.Clip(report.Claim, g.Rules.MessageLength),
		Quote:  engine.Clip(report.Quote, g.Rules.DiaryLength),
		Source: engine.Target(engine.Clip(string(report.Source), g.Rules.MessageLength)),
	}
}

// objection returns the first rule that an action breaks, or nothing.
func (g *Game) objection(c *Character, a engine.Action) engine.Reason {
	if !c.free() {
		return InCustody
	}
	place, known := g.District.Place(district.PlaceID(a.Target))
	there := known && c.Position == district.At(place.Node)
	switch a.Type {
	case engine.Wait, Stop:
		return ""
	case Move:
		node, known := g.destination(c, a.Target)
		return firstBroken(need{known, engine.UnknownTarget}, need{c.Position != district.At(node), AlreadyThere}, need{!Sprints(a) || c.Tokens > 0, NoToken})
	case Take:
		return firstBroken(need{c.Team == Shadows, ShadowsOnly}, need{!g.isCarrying(c), HandsFull},
			need{there && slices.Contains(g.caches, place.ID), NotAtSeal}, need{g.sealAt(place.ID) != nil, SealGone})
	case Deliver:
		return firstBroken(need{c.Team == Shadows, ShadowsOnly}, need{g.isCarrying(c), HandsEmpty},
			need{there && place.Is(district.Exit), NotAtExit}, need{!g.State.Closure.Shuts(place.ID, g.Turn()), ExitShut})
	case CloseExit:
		return firstBroken(need{c.Team == Detectives, DetectivesOnly}, need{g.State.Closure == nil, AlreadyUsed},
			need{place.Is(district.Exit), engine.UnknownTarget})
	case FalseTrail:
		return firstBroken(need{c.Team == Shadows, ShadowsOnly}, need{!c.TrailUsed, AlreadyUsed}, need{known, engine.UnknownTarget})
	case Research:
		return firstBroken(need{there && place.Is(district.Memorial), NotAtMemorial},
			need{!slices.Contains(c.Studied, place.ID), AlreadyStudied})
	case Report:
		return firstBroken(need{c.Research != nil, NothingToReport}, need{there, NotAtMemorial})
	case BuyClue:
		return firstBroken(need{c.Tokens > 0, NoToken})
	case Diversion:
		return firstBroken(need{g.Rules.Diversions, engine.UnknownAction}, need{c.Team == Shadows, ShadowsOnly}, need{!c.DiversionUsed, AlreadyUsed},
			need{c.Sightings[engine.SeatID(a.Target)].InSight, NotInSight})
	}
	return engine.UnknownAction
}

// need is a condition, and the reason given when it does not hold.
type need struct {
	met    bool
	reason engine.Reason
}

func firstBroken(needs ...need) engine.Reason {
	for _, n := range needs {
		if !n.met {
			return n.reason
		}
	}
	return ""
}

// Option is an action that a character's team has, and why it cannot be chosen
// now, if it cannot.
type Option struct {
	Action  engine.Action
	Refusal engine.Reason
}

func (g *Game) options(c *Character) (options []Option) {
	g.judgeAll(c, func(action engine.Action, refusal engine.Reason) { options = append(options, Option{action, refusal}) })
	return options
}

func (g *Game) judgeAll(c *Character, judged func(engine.Action, engine.Reason)) {
	offer := func(verb engine.ActionType, target engine.Target) {
		action := g.tidy(c, engine.Action{Type: verb, Target: target})
		judged(action, g.objection(c, action))
	}
	if c.Team == Shadows {
		offer(Take, "")
		offer(Deliver, "")
	}
	for _, place := range g.District.Places {
		offer(Move, engine.Target(place.ID))
	}
	for _, target := range g.otherTargets(c) {
		offer(Move, target)
	}
	for _, guard := range g.detectives() {
		if g.Rules.Diversions && c.Team == Shadows {
			offer(Diversion, engine.Target(guard.ID))
		}
	}
	offer(engine.Wait, "")
	if c.Target != "" {
		offer(Stop, "")
	}
	offer(Research, "")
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

func (g *Game) legal(c *Character) []engine.Action {
	room := len(g.District.Places) + 16
	if c.Team == Shadows && !c.TrailUsed {
		room += len(g.District.Places)
	}
	actions := make([]engine.Action, 0, room)
	g.judgeAll(c, func(action engine.Action, refusal engine.Reason) {
		if refusal == "" {
			actions = append(actions, action)
		}
	})
	return actions
}
