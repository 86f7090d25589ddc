package shadows

import (
	"fmt"

	"stiny/engine"
	"stiny/engine/district"
)

// clueWindow is how many public clues a situation repeats.
const clueWindow = 2

// Situation is the present as one character knows it, in the words and whole
// metres that a model reads.
type Situation struct {
	Turn      int           `json:"turn"`
	LastTurn  int           `json:"last_turn"`
	You       Self          `json:"you"`
	Seals     []Seal        `json:"seals"`
	Closure   *Closure      `json:"closure,omitempty"`
	Teammates []Colleague   `json:"teammates"`
	Opponents []Opponent    `json:"opponents"`
	Clues     []AgedClue    `json:"clues"`
	Places    []Destination `json:"places"`
}

// Game names the pursuit.
func (Situation) Game() engine.GameID { return ID }

// Self is what a character knows of itself.
type Self struct {
	Colleague
	Team engine.Team `json:"team"`
	Goal string      `json:"goal"`
	// Safe is true in the turn of release.
	Safe   bool `json:"safe_from_arrest,omitempty"`
	Tokens int  `json:"intel_tokens"`
}

// Colleague is what a character always knows of its own team.
type Colleague struct {
	ID   engine.SeatID `json:"id"`
	Name string        `json:"name"`
	// Where is nil in custody.
	Where     *Whereabouts     `json:"where,omitempty"`
	Target    district.PlaceID `json:"heading_to,omitempty"`
	TurnsToGo int              `json:"turns_to_arrive,omitempty"`
	Carrying  *SealID          `json:"carrying"`
	Custody   *Custody         `json:"custody,omitempty"`
}

// Whereabouts is a spot, in metres east and north of the origin.
type Whereabouts struct {
	// At is set when the spot is exactly on a place.
	At     district.PlaceID `json:"at,omitempty"`
	Area   district.PlaceID `json:"area"`
	Street string           `json:"street,omitempty"`
	East   int              `json:"east"`
	North  int              `json:"north"`
}

// Opponent is what a character knows of one of the other team.
type Opponent struct {
	ID      engine.SeatID `json:"id"`
	Name    string        `json:"name"`
	InSight bool          `json:"in_sight"`
	// Release is the turn in which a prisoner acts again.
	Release  int       `json:"release_turn,omitempty"`
	LastSeen *LastSeen `json:"last_seen,omitempty"`
}

// LastSeen is a sighting. Age 0 means in the turn just played.
type LastSeen struct {
	Whereabouts
	Age      int  `json:"age_turns"`
	Metres   int  `json:"metres_from_you"`
	Carrying bool `json:"seen_with_seal,omitempty"`
}

// AgedClue is a public clue. Age 0 means from the turn just played.
type AgedClue struct {
	Areas []district.PlaceID `json:"areas"`
	Age   int                `json:"age_turns"`
}

// Destination is a place and the route to it.
type Destination struct {
	ID     district.PlaceID `json:"id"`
	Name   string           `json:"name"`
	Roles  []district.Role  `json:"roles,omitempty"`
	East   int              `json:"east"`
	North  int              `json:"north"`
	Metres int              `json:"route_metres"`
	Turns  int              `json:"route_turns"`
}

// Observe returns all that a seat knows.
func (g *Game) Observe(seat engine.SeatID) engine.Observation {
	c := g.Character(seat)
	s := Situation{
		Turn:     g.Turn(),
		LastTurn: g.Rules.Turns,
		You:      Self{Colleague: g.colleague(c), Team: c.Team, Goal: g.goal(c.Team), Safe: c.SafeTurn == g.Turn(), Tokens: c.Tokens},
		Seals:    g.sealsKnownTo(c.Team),
		Closure:  g.State.Closure,
		Clues:    g.recentClues(),
		Places:   g.destinations(c),
	}
	for i := range g.State.Characters {
		switch other := &g.State.Characters[i]; {
		case other.Team != c.Team:
			s.Opponents = append(s.Opponents, g.opponent(c, other))
		case other != c:
			s.Teammates = append(s.Teammates, g.colleague(other))
		}
	}
	return engine.Observation{Seat: seat, Turn: g.Turn(), Legal: g.legal(c), Situation: s, Memories: g.Log.Memories(seat)}
}

func (g *Game) goal(team engine.Team) string {
	if team == Shadows {
		return fmt.Sprintf("Take seals and deliver %d of them at exits by turn %d, without being arrested.", g.Rules.SealsToWin, g.Rules.Turns)
	}
	return fmt.Sprintf("Stop the Shadows from delivering %d seals until turn %d ends, or hold all of them in custody at once. "+
		"You cannot take or deliver seals.", g.Rules.SealsToWin, g.Rules.Turns)
}

func (g *Game) sealsKnownTo(team engine.Team) []Seal {
	seals := make([]Seal, len(g.State.Seals))
	for i, seal := range g.State.Seals {
		if team == Detectives {
			seal.Carrier = ""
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

func (g *Game) destinations(c *Character) []Destination {
	places := make([]Destination, len(g.District.Places))
	for i, place := range g.District.Places {
		point, route := g.District.Nodes[place.Node], g.District.Walk(c.Position, place.Node)
		places[i] = Destination{
			ID: place.ID, Name: place.Name, Roles: place.Roles, East: point.X.Metres(), North: point.Y.Metres(),
			Metres: route.Metres(), Turns: g.Rules.TurnsToWalk(route, false),
		}
	}
	return places
}

func (g *Game) colleague(c *Character) Colleague {
	known := Colleague{ID: c.ID, Name: c.Name, Target: c.Target, Custody: c.Custody}
	if c.free() {
		where := g.whereabouts(g.pointOf(c))
		here, _ := g.District.PlaceAt(c.Position)
		where.At, where.Street = here.ID, g.District.StreetOf(c.Position)
		known.Where = &where
	}
	if c.Target != "" {
		known.TurnsToGo = g.Rules.TurnsToWalk(g.District.Walk(c.Position, g.nodeOf(c.Target)), false)
	}
	if seal := g.load(c); seal != nil {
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
			Whereabouts: g.whereabouts(s.Point), Age: g.State.Played - s.Turn,
			Metres: g.pointOf(watcher).Distance(s.Point).Metres(), Carrying: s.Carrying,
		}
	}
	return known
}

func (g *Game) whereabouts(p district.Point) Whereabouts {
	return Whereabouts{Area: g.District.AreaOf(p), East: p.X.Metres(), North: p.Y.Metres()}
}
