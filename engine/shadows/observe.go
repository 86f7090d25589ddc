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
		Seat:      seat,
		Turn:      g.Turn(),
		Language:  g.Language,
		Legal:     g.legal(c),
		Fields:    g.fieldsOf(c),
		Situation: g.situation(c),
		Memories:  g.Log.Memories(seat),
	}
}

func (g *Game) situation(c *Character) Situation {
	s := Situation{
		Turn:      g.Turn(),
		LastTurn:  g.Rules.Turns,
		You:       Self{Colleague: g.colleague(c), Team: c.Team, Goal: g.goals[c.Team], Safe: c.SafeTurn == g.Turn(), Tokens: c.Tokens},
		Seals:     g.sealsKnownTo(c.Team),
		Caches:    g.inspectedBy(c.Team),
		Catches:   g.State.Catches,
		Closure:   g.State.Closure,
		Clues:     g.recentClues(),
		Places:    g.placesFrom(c),
		Junctions: g.junctionsFrom(c),
		Pacts:     g.pactsOf(c.Team),
		Footsteps: g.footstepsHeardBy(c.Team),
		Witnesses: g.witnessesKnownTo(c.Team),
		Hideouts:  g.hideouts,
		District:  g.District,
		Rules:     g.Rules,
		self:      *c,
		caches:    g.caches,
	}
	s.Milestones = g.Log.Milestones(c.ID)
	s.self.Sightings = nil
	if c.Research != nil {
		s.self.Research = &Findings{Found: c.Research.Found}
	}
	if c.Research != nil && g.Rules.QuickResearch {
		s.Plaques = c.Research.Results
	}
	s.Opponents = make([]Opponent, 0, district.TeamSize)
	s.Teammates = make([]Colleague, 0, district.TeamSize-1)
	for i := range g.State.Characters {
		other := &g.State.Characters[i]
		if other.Team != c.Team {
			s.Opponents = append(s.Opponents, g.opponent(c, other))
		} else if other != c {
			s.Teammates = append(s.Teammates, g.colleague(other))
		}
	}
	return s
}

func (g *Game) inspectedBy(team engine.Team) map[district.PlaceID]Inspection {
	if team == Shadows {
		return nil
	}
	return maps.Clone(g.State.Inspected)
}

func (g *Game) sealsKnownTo(team engine.Team) []Seal {
	seals := slices.Clone(g.State.Seals)
	for i := range seals {
		seal := &seals[i]
		seal.Watched = 0
		if team == Detectives {
			seal.Carrier = ""
		}
		if team == Detectives && g.Rules.HiddenSeals {
			seal.Site = ""
		}
	}
	return seals
}

func (g *Game) recentClues() []AgedClue {
	clues := []AgedClue{}
	oldest := max(len(g.State.Clues)-clueWindow, 0)
	for _, clue := range g.State.Clues[oldest:] {
		clues = append(clues, AgedClue{Areas: clue.Areas, Age: g.State.Played - clue.Turn})
	}
	return clues
}

// placesFrom lists every place, with the character's route to it. A cache that these rules do not use is not called one.
func (g *Game) placesFrom(c *Character) []Destination {
	places := make([]Destination, len(g.District.Places))
	walks := g.District.WalksOf(c.Position)
	for i, place := range g.District.Places {
		if place.Is(district.Cache) && !g.isCache(place.ID) {
			place.Roles = slices.DeleteFunc(slices.Clone(place.Roles), func(role district.Role) bool { return role == district.Cache })
		}
		places[i] = g.routeTo(c, place, walks.To(place.Node))
	}
	return places
}

// junctionsFrom lists the junctions on offer as targets, with the character's route to each.
func (g *Game) junctionsFrom(c *Character) []Destination {
	if !g.Rules.FreeTargets {
		return nil
	}
	nearby := g.District.Nearby(c.Position.To, g.Rules.Walk)
	junctions := make([]Destination, len(nearby))
	walks := g.District.WalksOf(c.Position)
	for i, node := range nearby {
		id := district.PlaceID(district.JunctionID(node))
		junctions[i] = g.routeTo(c, district.Place{ID: id, Node: node}, walks.To(node))
	}
	return junctions
}

func (g *Game) routeTo(c *Character, place district.Place, route district.Length) Destination {
	point := g.District.Nodes[place.Node]
	return Destination{
		ID:     place.ID,
		Node:   place.Node,
		Name:   place.Name,
		Roles:  place.Roles,
		East:   point.X.Metres(),
		North:  point.Y.Metres(),
		Metres: route.Metres(),
		Turns:  g.Rules.TurnsToWalk(route, g.gaitOf(c)),
	}
}

func (g *Game) colleague(c *Character) Colleague {
	known := Colleague{ID: c.ID, Name: c.Name, Target: c.Target, Custody: c.Custody, Noticed: c.Noticed}
	known.Powers = g.powersOf(c)
	known.Hidden = c.Hidden
	known.Silent = g.isSilent(c)
	known.GoalNode = c.Goal
	if c.MarkedUntil >= g.Turn() {
		known.MarkedUntil = c.MarkedUntil
	}
	if c.free() {
		where := g.whereabouts(g.District.LocationOf(c.Position))
		here, _ := g.District.PlaceAt(c.Position)
		where.At = here.ID
		where.Street = g.District.StreetOf(c.Position)
		known.Where = &where
		known.Position = c.Position
	}
	if c.Target != "" {
		route := g.District.Walk(c.Position, c.Goal)
		known.TurnsToGo = g.Rules.TurnsToWalk(route, g.gaitOf(c))
	}
	if seal := g.sealCarriedBy(c); seal != nil {
		known.Carrying = new(seal.ID)
	}
	return known
}

func (g *Game) opponent(watcher, other *Character) Opponent {
	known := Opponent{ID: other.ID, Name: other.Name, Powers: g.powersOf(other)}
	if !other.free() {
		known.Release = other.Custody.Release
	}
	if sighting, seen := watcher.Sightings[other.ID]; seen {
		known.InSight = sighting.InSight
		known.LastSeen = &LastSeen{
			Whereabouts: g.whereabouts(sighting.Location()),
			Node:        sighting.Node,
			Lingering:   sighting.Noticed,
			Heard:       sighting.Heard,
			Age:         g.State.Played - sighting.Turn,
			Metres:      g.pointOf(watcher).Distance(sighting.Point).Metres(),
			OtherLevel:  sighting.Level != g.spotOf(watcher).Level,
			Carrying:    sighting.Carrying,
			By:          sighting.By,
			Marked:      sighting.Marked,
			Witnessed:   sighting.Witnessed,
			Sighting:    sighting,
		}
	}
	return known
}

func (g *Game) whereabouts(location district.Location) Whereabouts {
	p := location.Point
	return Whereabouts{Area: g.District.AreaOf(p), East: p.X.Metres(), North: p.Y.Metres(), Storey: StoreyOf(location.Level)}
}
