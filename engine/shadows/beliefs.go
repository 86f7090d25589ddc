package shadows

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
)

// What a player of the pursuit can state as a fact: of someone, of a place, or of both.
const (
	Carries     engine.SignalKind = "carries_seal"
	EmptyHanded engine.SignalKind = "empty_handed"
	Held        engine.SignalKind = "in_custody"
	AtLarge     engine.SignalKind = "free"
	IsAt        engine.SignalKind = "is_at"
	IsNotAt     engine.SignalKind = "is_not_at"
	SealAt      engine.SignalKind = "seal_at"
	NoSealAt    engine.SignalKind = "no_seal_at"
	ExitClosed  engine.SignalKind = "exit_closed"
	ExitOpen    engine.SignalKind = "exit_open"
)

// BeliefKinds lists them, each beside its opposite.
var BeliefKinds = []engine.SignalKind{Carries, EmptyHanded, Held, AtLarge, IsAt, IsNotAt, SealAt, NoSealAt, ExitClosed, ExitOpen}

// Judge applies the rules to a game made of nothing but what the character knows.
func (s Situation) Judge(d engine.Decision) engine.Ruling {
	self := s.self
	self.Sightings = map[engine.SeatID]Sighting{}
	for _, o := range s.Opponents {
		if o.LastSeen != nil {
			self.Sightings[o.ID] = Sighting{Node: o.LastSeen.Node, InSight: o.InSight}
		}
	}
	known := Game{
		Setup: Setup{District: s.District, Rules: s.Rules}, caches: s.caches,
		State: State{Played: s.Turn - 1, Characters: []Character{self}, Seals: s.Seals, Closure: s.Closure},
	}
	return known.Judge(self.ID, d)
}

// Beliefs lists the facts that a decision relies on, but for those about nothing in the match.
// One about nobody is about oneself.
func (s Situation) Beliefs(d engine.Decision) (beliefs []engine.Belief) {
	for _, b := range d.Facts {
		i := slices.Index(BeliefKinds, b.Kind)
		personal, placed := i < slices.Index(BeliefKinds, SealAt), i >= slices.Index(BeliefKinds, IsAt)
		if personal && b.Who == "" {
			b.Who = s.You.ID
		}
		_, place := s.District.Place(district.PlaceID(b.Target))
		someone := slices.ContainsFunc(Cast(false), func(seat engine.Seat) bool { return seat.ID == b.Who })
		if i >= 0 && (someone || !personal) && (place || !placed) {
			beliefs = append(beliefs, b)
		}
	}
	return beliefs
}

// Disprove returns the opposite of a belief, if the character knows that to be true.
func (s Situation) Disprove(b engine.Belief) (engine.Belief, bool) {
	i := slices.Index(BeliefKinds, b.Kind)
	if i < 0 {
		return engine.Belief{}, false
	}
	b.Kind = BeliefKinds[i&^1]
	subject, holds, known := s.knows(b)
	subject.Kind = BeliefKinds[i^1]
	return subject, known && holds != (i%2 == 0)
}

// knows says whether the first of a pair of opposites holds, and keeps of the belief
// only what it is about.
func (s Situation) knows(b engine.Belief) (subject engine.Belief, holds, known bool) {
	place, isPlace := s.District.Place(district.PlaceID(b.Target))
	person, where := engine.Belief{Who: b.Who}, engine.Belief{Target: b.Target}
	switch b.Kind {
	case SealAt:
		stocked := slices.ContainsFunc(s.Seals, func(seal Seal) bool { return seal.Site == place.ID && seal.State == AtSite })
		if seen := s.Caches[place.ID]; s.You.Team == Detectives && s.Rules.HiddenSeals {
			// Only a look in the turn just played proves anything.
			return where, seen.Seal, isPlace && seen.Turn > 0 && seen.Turn == s.Turn-1
		}
		return where, stocked, isPlace
	case ExitClosed:
		return where, s.Closure.Shuts(place.ID, s.Turn), place.Is(district.Exit)
	}
	for _, c := range append([]Colleague{s.You.Colleague}, s.Teammates...) {
		switch {
		case c.ID != b.Who:
		case b.Kind == IsAt && c.Where != nil:
			return b, c.Where.Area == place.ID, isPlace && s.settles(*c.Where, place)
		case b.Kind == IsAt:
			return b, false, isPlace
		case b.Kind == Carries:
			return person, c.Carrying != nil, true
		default:
			return person, c.Custody != nil, true
		}
	}
	for _, o := range s.Opponents {
		switch {
		case o.ID != b.Who:
		case b.Kind == IsAt && o.InSight:
			return b, o.LastSeen.Area == place.ID, isPlace && s.settles(o.LastSeen.Whereabouts, place)
		case b.Kind == IsAt:
			return b, false, isPlace && o.Release > 0
		case b.Kind == Carries:
			stolen := slices.ContainsFunc(s.Seals, func(seal Seal) bool { return seal.State == Carried })
			return person, o.InSight && o.LastSeen.Carrying, o.InSight || o.Release > 0 || !stolen || s.You.Team == Shadows
		default:
			return person, o.Release > 0, true
		}
	}
	return b, false, false
}

// settles is false in the outskirts of a place's area, where "at" and "not at" are both fair.
func (s Situation) settles(w Whereabouts, place district.Place) bool {
	spot := district.Point{X: district.Length(w.East) * district.Metre, Y: district.Length(w.North) * district.Metre}
	return w.Area != place.ID || spot.Within(s.Rules.ArrestReach, s.District.Nodes[place.Node])
}
