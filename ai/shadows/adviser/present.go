package adviser

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// present is a situation in a prompt's words. It names each field itself, so that nothing new in the
// engine reaches a model unexplained.
type present struct {
	Turn     int      `json:"turn"`
	LastTurn int      `json:"last_turn"`
	You      self     `json:"you"`
	Team     []member `json:"teammates"`

	Seals       []seal                                  `json:"seals"`
	Caches      map[district.PlaceID]shadows.Inspection `json:"caches_last_seen,omitempty"`
	Catches     int                                     `json:"caught_with_a_seal"`
	Closure     *shadows.Closure                        `json:"closure,omitempty"`
	ClosureUsed bool                                    `json:"closure_is_over,omitempty"`

	Opponents []opponent         `json:"opponents"`
	Footsteps []footsteps        `json:"footsteps,omitempty"`
	Clues     []shadows.AgedClue `json:"clues"`
	NextClue  int                `json:"next_clue_at_end_of_turn,omitempty"`
	Asked     []engine.Target    `json:"witnesses_just_asked,omitempty"`
	Plaques   []plaque           `json:"plaques,omitempty"`
}

type self struct {
	member
	Team   engine.Team `json:"team"`
	Goal   string      `json:"goal,omitempty"`
	Safe   bool        `json:"safe_from_arrest,omitempty"`
	Tokens *int        `json:"intel_tokens,omitempty"`
}

// person is what everyone knows of a character.
type person struct {
	ID      engine.SeatID  `json:"id"`
	Name    string         `json:"name"`
	Talent  shadows.Talent `json:"talent,omitempty"`
	Sprints *int           `json:"sprints_left,omitempty"`
	Climbs  *int           `json:"climbs_left,omitempty"`
}

type member struct {
	person
	Where       *position        `json:"where,omitempty"`
	Target      engine.Target    `json:"heading_to,omitempty"`
	TurnsToGo   int              `json:"turns_to_arrive,omitempty"`
	Carrying    *shadows.SealID  `json:"carrying"`
	Custody     *shadows.Custody `json:"custody,omitempty"`
	Noticed     bool             `json:"noticed_by_shadows,omitempty"`
	Hidden      bool             `json:"hidden,omitempty"`
	Silent      bool             `json:"silenced_by_false_trail,omitempty"`
	MarkedUntil int              `json:"shown_by_mark_until_turn,omitempty"`
}

// position has At for someone exactly on a place, and Spot for one exactly on any other node.
// Anyone between two nodes has Approaching, so that a name never stands for two points.
type position struct {
	At          district.PlaceID `json:"at,omitempty"`
	Approaching engine.Target    `json:"about_to_reach,omitempty"`
	Spot        engine.Target    `json:"spot,omitempty"`
	Street      string           `json:"street,omitempty"`
	East        int              `json:"east"`
	North       int              `json:"north"`
	Storey      shadows.Storey   `json:"level,omitempty"`
	Walk        *int             `json:"walk_metres_from_you,omitempty"`
	Direction   district.Compass `json:"direction,omitempty"`
}

type seal struct {
	ID      shadows.SealID    `json:"id"`
	Site    district.PlaceID  `json:"site,omitempty"`
	State   shadows.SealState `json:"state"`
	Carrier engine.SeatID     `json:"carrier,omitempty"`
	Marked  bool              `json:"marked,omitempty"`
}

type opponent struct {
	person
	InSight  bool      `json:"in_sight"`
	Release  int       `json:"release_turn,omitempty"`
	LastSeen *lastSeen `json:"last_seen,omitempty"`
}

type lastSeen struct {
	position
	Age int    `json:"age_turns"`
	How string `json:"how"`
	// Carrying is known only of someone who was seen.
	Carrying *bool `json:"with_seal,omitempty"`
}

type footsteps struct {
	Hearer    engine.SeatID    `json:"heard_by"`
	Direction district.Compass `json:"direction"`
}

type plaque struct {
	ID    engine.Target `json:"id"`
	Title string        `json:"title"`
	Text  string        `json:"text"`
}

func (a secondAdviser) present() present {
	p := present{Turn: a.Turn, LastTurn: a.LastTurn, You: a.self(), Caches: a.Caches, Catches: a.Catches, Clues: a.Clues}
	for _, teammate := range a.Teammates {
		p.Team = append(p.Team, a.member(teammate))
	}
	for _, known := range a.Seals {
		p.Seals = append(p.Seals, sealOf(known))
	}
	p.ClosureUsed = a.Closure != nil && a.Closure.Last < a.Turn
	if !p.ClosureUsed {
		p.Closure = a.Closure
	}
	for _, known := range a.Opponents {
		p.Opponents = append(p.Opponents, a.opponent(known))
	}
	for _, heard := range a.Footsteps {
		p.Footsteps = append(p.Footsteps, footsteps{Hearer: heard.Hearer, Direction: heard.Direction})
	}
	every := a.Rules.ClueEvery
	if next := (a.Turn + every - 1) / every * every; next < a.LastTurn {
		p.NextClue = next
	}
	for _, witness := range a.Witnesses {
		if witness.Asked > 0 && witness.Asked == a.Turn-1 {
			p.Asked = append(p.Asked, a.spot(witness.Node))
		}
	}
	slices.Sort(p.Asked)
	for _, shown := range a.Plaques {
		p.Plaques = append(p.Plaques, plaque{ID: shown.Source, Title: engine.Clip(shown.Title, longestTitle), Text: shown.Excerpt})
	}
	return p
}

// self calls a token a sprint where it buys nothing else.
func (a secondAdviser) self() self {
	you := self{member: a.member(a.You.Colleague), Team: a.You.Team, Goal: a.You.Goal, Safe: a.You.Safe}
	if a.Rules.NoSharperClue {
		you.Sprints = &a.You.Tokens
	} else {
		you.Tokens = &a.You.Tokens
	}
	return you
}

func (a secondAdviser) person(id engine.SeatID, name string, powers shadows.Powers) person {
	known := person{ID: id, Name: name, Talent: powers.Talent}
	if a.Rules.PublicTokens {
		known.Sprints = &powers.Sprints
	}
	if powers.Talent == shadows.Cat {
		known.Climbs = &powers.Climbs
	}
	return known
}

func (a secondAdviser) member(c shadows.Colleague) member {
	m := member{
		person:      a.person(c.ID, c.Name, c.Powers),
		Target:      a.NameOf(c.Target),
		TurnsToGo:   c.TurnsToGo,
		Carrying:    c.Carrying,
		Custody:     c.Custody,
		Noticed:     c.Noticed,
		Hidden:      c.Hidden,
		Silent:      c.Silent,
		MarkedUntil: c.MarkedUntil,
	}
	if c.Where == nil {
		return m
	}
	m.Where = new(a.position(*c.Where, c.Position.To, c.Position == district.At(c.Position.To)))
	if c.ID == a.You.ID {
		m.Where.Street = engine.Clip(c.Where.Street, longestName)
	} else {
		a.addWalk(m.Where, c.Position.To, a.District.PointOf(c.Position))
	}
	return m
}

func (a secondAdviser) position(where shadows.Whereabouts, node district.NodeID, isOnNode bool) position {
	p := position{East: where.East, North: where.North, Storey: where.Storey}
	place, isPlace := a.District.PlaceAt(district.At(node))
	switch {
	case !isOnNode:
		p.Approaching = a.spot(node)
	case isPlace:
		p.At = place.ID
	default:
		p.Spot = a.spot(node)
	}
	return p
}

// addWalk says how the seat would get to someone at a point, by the node that they are on or are about to reach.
func (a secondAdviser) addWalk(p *position, node district.NodeID, point district.Point) {
	if a.You.Where == nil {
		return
	}
	// The walk to the node can be the shorter, when the other is still on the way to it.
	straight := a.District.PointOf(a.You.Position).Distance(point)
	p.Walk = new(max(a.District.Walk(a.You.Position, node), straight).Metres())
	if straight > 0 {
		p.Direction = a.directionTo(point)
	}
}

func sealOf(known shadows.Seal) seal {
	s := seal{ID: known.ID, Site: known.Site, State: known.State, Carrier: known.Carrier, Marked: known.Marked}
	if known.State == shadows.Delivered {
		s.Site = ""
	}
	return s
}

func (a secondAdviser) opponent(known shadows.Opponent) opponent {
	o := opponent{person: a.person(known.ID, known.Name, known.Powers), InSight: known.InSight, Release: known.Release}
	seen := known.LastSeen
	if seen == nil {
		return o
	}
	isOnNode := seen.Sighting.Point == a.District.Nodes[seen.Node]
	o.LastSeen = &lastSeen{position: a.position(seen.Whereabouts, seen.Node, isOnNode), Age: seen.Age, How: howKnown(seen)}
	if seen.Age == 0 && seen.Sighting.IsGlimpse() && !known.InSight {
		o.LastSeen.How += " mid-turn, and has moved on or hidden since"
	}
	a.addWalk(&o.LastSeen.position, seen.Node, seen.Sighting.Point)
	if a.You.Team == shadows.Detectives && seen.Sighting.IsGlimpse() {
		o.LastSeen.Carrying = &seen.Carrying
	}
	return o
}

func howKnown(seen *shadows.LastSeen) string {
	how := "seen"
	switch {
	case seen.Lingering:
		return "noticed lingering"
	case seen.Marked:
		return "shown by a mark"
	case seen.Witnessed:
		return "told by a witness"
	case seen.Heard:
		how = "heard"
	}
	if seen.By != "" {
		return how + " by " + string(seen.By)
	}
	return how
}
