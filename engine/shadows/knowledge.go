package shadows

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
)

// knowledge is what a character can say to a question of yes or no.
type knowledge int

const (
	unknown knowledge = iota
	knownTrue
	knownFalse
)

func knownToBe(truth bool) knowledge {
	if truth {
		return knownTrue
	}
	return knownFalse
}

func (s Situation) knowsCarrying(who engine.SeatID) knowledge {
	if colleague := s.findColleague(who); colleague != nil {
		return knownToBe(colleague.Carrying != nil)
	}
	opponent := s.findOpponent(who)
	anyCarried := slices.ContainsFunc(s.Seals, func(seal Seal) bool { return seal.State == Carried })
	switch {
	case opponent == nil:
		return unknown
	case opponent.InSight:
		return knownToBe(opponent.LastSeen.Carrying)
	case opponent.inCustody(), !anyCarried, s.You.Team == Shadows:
		return knownFalse
	}
	return unknown
}

func (s Situation) knowsHeld(who engine.SeatID) knowledge {
	if colleague := s.findColleague(who); colleague != nil {
		return knownToBe(colleague.Custody != nil)
	}
	if opponent := s.findOpponent(who); opponent != nil {
		return knownToBe(opponent.inCustody())
	}
	return unknown
}

// knowsAt takes the zero place for one that the district lacks, as do those below.
func (s Situation) knowsAt(who engine.SeatID, place district.Place) knowledge {
	colleague := s.findColleague(who)
	opponent := s.findOpponent(who)
	switch {
	case place.ID == "":
		return unknown
	case colleague != nil && colleague.Where != nil:
		return s.knowsSpotIsAt(*colleague.Where, place)
	case opponent != nil && opponent.InSight:
		return s.knowsSpotIsAt(opponent.LastSeen.Whereabouts, place)
	case s.knowsHeld(who) == knownTrue:
		return knownFalse
	}
	return unknown
}

// knowsSpotIsAt leaves open the outskirts of a place's area, where "at" and "not at" are both fair.
func (s Situation) knowsSpotIsAt(where Whereabouts, place district.Place) knowledge {
	if where.Area != place.ID {
		return knownFalse
	}
	spot := district.Point{X: district.Length(where.East) * district.Metre, Y: district.Length(where.North) * district.Metre}
	location := s.District.LocationOf(district.At(place.Node))
	if spot.Within(s.Rules.ArrestReach, location.Point) && where.Storey == StoreyOf(location.Level) {
		return knownTrue
	}
	return unknown
}

func (s Situation) knowsSealAt(place district.Place) knowledge {
	if place.ID == "" {
		return unknown
	}
	if s.You.Team == Detectives && s.Rules.HiddenSeals {
		// Only a look in the turn just played proves anything.
		inspection := s.Caches[place.ID]
		if inspection.Turn == 0 || inspection.Turn != s.Turn-1 {
			return unknown
		}
		return knownToBe(inspection.Seal)
	}
	liesThere := func(seal Seal) bool { return seal.Site == place.ID && seal.State == AtSite }
	return knownToBe(slices.ContainsFunc(s.Seals, liesThere))
}

func (s Situation) knowsClosed(place district.Place) knowledge {
	if !place.Is(district.Exit) {
		return unknown
	}
	return knownToBe(s.Closure.Shuts(place.ID, s.Turn))
}

// findColleague returns the character itself or a teammate, and nil for anyone else.
func (s *Situation) findColleague(seat engine.SeatID) *Colleague {
	if seat == s.You.ID {
		return &s.You.Colleague
	}
	for i := range s.Teammates {
		if s.Teammates[i].ID == seat {
			return &s.Teammates[i]
		}
	}
	return nil
}

// findOpponent returns nil for anyone who is not of the other team.
func (s *Situation) findOpponent(seat engine.SeatID) *Opponent {
	for i := range s.Opponents {
		if s.Opponents[i].ID == seat {
			return &s.Opponents[i]
		}
	}
	return nil
}
