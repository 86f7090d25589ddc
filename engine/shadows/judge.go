package shadows

import "stiny/engine"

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

// Judge applies the rules to a game made of nothing but what the character knows.
func (s Situation) Judge(decision engine.Decision) engine.Ruling {
	self := s.self
	self.Sightings = map[engine.SeatID]Sighting{}
	for _, opponent := range s.Opponents {
		if opponent.LastSeen != nil {
			self.Sightings[opponent.ID] = opponent.LastSeen.Sighting
		}
	}
	characters := []Character{self}
	for _, teammate := range s.Teammates {
		seat := engine.Seat{ID: teammate.ID, Name: teammate.Name, Team: self.Team}
		characters = append(characters, Character{Seat: seat, Position: teammate.Position, Custody: teammate.Custody})
	}
	known := Game{
		Setup:    Setup{District: s.District, Rules: s.Rules},
		State:    State{Played: s.Turn - 1, Characters: characters, Seals: s.Seals, Closure: s.Closure},
		caches:   s.caches,
		hideouts: s.Hideouts,
	}
	return known.Judge(self.ID, decision)
}

// tidy drops the fields that an action does not use, and clips its words.
func (g *Game) tidy(c *Character, action engine.Action) engine.Action {
	tidied := engine.Action{Type: action.Type}
	switch action.Type {
	case Move:
		tidied.Target = action.Target
		tidied.Details = SprintIf(Sprints(action))
	case CloseExit, FalseTrail, Diversion, Hide, Pass, Climb:
		tidied.Target = action.Target
	case Take:
		tidied.Target = g.cacheMeant(c, action.Target)
	case Deliver:
		tidied.Target = g.targetOrHere(c, action.Target)
	case Research:
		tidied = g.tidyResearch(c, action)
	case Report:
		tidied.Target = g.targetOrHere(c, action.Target)
		tidied.Details = g.tidyReport(DetailsOf(action)).Encode()
	}
	if action.Details != "" && g.Rules.Steers(action.Type) {
		tidied.Details = ActionDetails{Toward: DetailsOf(action).Toward}.Encode()
	}
	return tidied
}

func (g *Game) tidyResearch(c *Character, action engine.Action) engine.Action {
	if g.Rules.QuickResearch {
		return engine.Action{Type: Research, Target: action.Target}
	}
	query := engine.Clip(DetailsOf(action).Query, g.Rules.MessageLength)
	return engine.Action{Type: Research, Target: g.targetOrHere(c, action.Target), Details: ActionDetails{Query: query}.Encode()}
}

// targetOrHere lets an action that is done on the spot leave out its target.
func (g *Game) targetOrHere(c *Character, target engine.Target) engine.Target {
	if target != "" {
		return target
	}
	here, _ := g.District.PlaceAt(c.Position)
	return engine.Target(here.ID)
}

// cacheMeant lets a Shadow name a seal in place of its cache.
func (g *Game) cacheMeant(c *Character, target engine.Target) engine.Target {
	for _, seal := range g.State.Seals {
		if c.Team == Shadows && SealID(target) == seal.ID {
			return engine.Target(seal.Site)
		}
	}
	return g.targetOrHere(c, target)
}

func (g *Game) tidyReport(report ActionDetails) ActionDetails {
	return ActionDetails{
		Claim:  engine.Clip(report.Claim, g.Rules.MessageLength),
		Quote:  engine.Clip(report.Quote, g.Rules.DiaryLength),
		Source: engine.Target(engine.Clip(string(report.Source), g.Rules.MessageLength)),
	}
}
