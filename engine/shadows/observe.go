package shadows

import (
	"maps"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
)

// Observe returns all that a seat knows.
func (g *Game) Observe(seat engine.SeatID) engine.Observation {
	c := g.Character(seat)
	return engine.Observation{
		Seat: seat, Turn: g.Turn(), Language: g.Language, Legal: g.legal(c), Fields: fields[c.Tokens > 0], Situation: g.situation(c), Memories: g.Log.Memories(seat),
	}
}

func (g *Game) situation(c *Character) Situation {
	s := Situation{
		Turn:     g.Turn(),
		LastTurn: g.Rules.Turns,
		You:      Self{Colleague: g.colleague(c), Team: c.Team, Goal: g.goals[c.Team], Safe: c.SafeTurn == g.Turn(), Tokens: c.Tokens},
		Seals:    g.sealsKnownTo(c.Team),
		Closure:  g.State.Closure,
		Clues:    g.recentClues(),
		Caches:   g.inspectedBy(c.Team), Catches: g.State.Catches, District: g.District, Rules: g.Rules,
		Pacts: g.pactsOf(c.Team), self: *c, caches: g.caches,
	}
	if s.self.Sightings = nil; c.Research != nil {
		s.self.Research = &Findings{Found: c.Research.Found}
	}
	s.Places, s.Junctions = g.destinations(c)
	for i := range g.State.Characters {
		switch other := &g.State.Characters[i]; {
		case other.Team != c.Team:
			s.Opponents = append(s.Opponents, g.opponent(c, other))
		case other != c:
			s.Teammates = append(s.Teammates, g.colleague(other))
		}
	}
	return s
}

// fields lists the extras of each action, for a character with a token and without.
var fields = map[bool]map[engine.ActionType][]engine.Field{
	true:  {Move: sprintFields, Research: researchFields, Report: reportFields},
	false: {Research: researchFields, Report: reportFields},
}

func (g *Game) inspectedBy(team engine.Team) map[district.PlaceID]Inspection {
	if team == Shadows {
		return nil
	}
	return maps.Clone(g.State.Inspected)
}

func (g *Game) sealsKnownTo(team engine.Team) []Seal {
	seals := make([]Seal, len(g.State.Seals))
	for i, seal := range g.State.Seals {
		if seal.Watched = 0; team == Detectives {
			if seal.Carrier = ""; g.Rules.HiddenSeals {
				seal.Site = ""
			}
		}
		seals[i] = seal
	}
	return seals
}

func (g *Game) recentClues() []AgedClue {
	clues := []AgedClue{}
	for _, clue := range g.State.Clues[max(len(g.State.Clues)-clueWindow, 0):] {
		clues = append(clues, AgedClue{Areas: clue.Areas, Age: g.State.Played - clue.Turn})
	}
	return clues
}

func (g *Game) destinations(c *Character) (places, junctions []Destination) {
	carrying := g.isCarrying(c)
	to := func(id district.PlaceID, name string, node district.NodeID, roles []district.Role) Destination {
		point, route := g.District.Nodes[node], g.District.Walk(c.Position, node)
		return Destination{id, node, name, roles, point.X.Metres(), point.Y.Metres(), route.Metres(), g.Rules.TurnsToWalk(route, false, carrying)}
	}
	places = make([]Destination, len(g.District.Places))
	for i, place := range g.District.Places {
		if place.Is(district.Cache) && !slices.Contains(g.caches, place.ID) {
			place.Roles = slices.DeleteFunc(slices.Clone(place.Roles), func(r district.Role) bool { return r == district.Cache })
		}
		places[i] = to(place.ID, place.Name, place.Node, place.Roles)
	}
	if g.Rules.FreeTargets {
		nearby := g.District.Nearby(c.Position.To, g.Rules.Walk)
		junctions = make([]Destination, 0, len(nearby))
		for _, node := range nearby {
			junctions = append(junctions, to(district.PlaceID(district.JunctionID(node)), "", node, nil))
		}
	}
	return places, junctions
}

func (g *Game) colleague(c *Character) Colleague {
	known := Colleague{ID: c.ID, Name: c.Name, Target: c.Target, Custody: c.Custody, Noticed: c.Noticed}
	if c.free() {
		where := g.whereabouts(g.pointOf(c))
		here, _ := g.District.PlaceAt(c.Position)
		where.At, where.Street = here.ID, g.District.StreetOf(c.Position)
		known.Where, known.Position = &where, c.Position
	}
	if c.Target != "" {
		known.TurnsToGo = g.Rules.TurnsToWalk(g.District.Walk(c.Position, c.Goal), false, g.isCarrying(c))
	}
	if seal := g.sealCarriedBy(c); seal != nil {
		known.Carrying = new(seal.ID)
	}
	return known
}

func (g *Game) opponent(watcher, other *Character) Opponent {
	known := Opponent{ID: other.ID, Name: other.Name}
	if !other.free() {
		known.Release = other.Custody.Release
	}
	if s, seen := watcher.Sightings[other.ID]; seen {
		known.InSight = s.InSight
		known.LastSeen = &LastSeen{
			Whereabouts: g.whereabouts(s.Point), Node: s.Node, Lingering: s.Noticed, Heard: s.Heard, Age: g.State.Played - s.Turn,
			Metres: g.pointOf(watcher).Distance(s.Point).Metres(), Carrying: s.Carrying,
		}
	}
	return known
}

func (g *Game) whereabouts(p district.Point) Whereabouts {
	return Whereabouts{Area: g.District.AreaOf(p), East: p.X.Metres(), North: p.Y.Metres()}
}
