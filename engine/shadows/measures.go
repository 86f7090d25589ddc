package shadows

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
)

// The measures of the pursuit. Each ability has one too, from [Used].
const (
	WastedTrips       engine.Measure = "wasted_trips"
	DuplicatedTargets engine.Measure = "duplicated_targets"
	RepeatedMistakes  engine.Measure = "repeated_mistakes"
	PactsKept         engine.Measure = "pacts_kept"
	CluesActedOn      engine.Measure = "clues_acted_on"
)

// Sprint names a sprinting move among the abilities.
const Sprint engine.ActionType = "sprint"

// Abilities are the special actions. Research counts when its report is paid.
var Abilities = []engine.ActionType{CloseExit, FalseTrail, Diversion, Research, Sprint, BuyClue}

// Used is the measure of how often an ability was.
func Used(ability engine.ActionType) engine.Measure { return engine.Measure("used_" + ability) }

// Measures counts, from the events alone, how each seat played.
func (g *Game) Measures() engine.Scorecard {
	s := scorer{Game: g, card: engine.Score(g.Seats(), g.Events()), bound: map[engine.SeatID]Acted{}, stocked: map[district.PlaceID]bool{},
		carrying: map[engine.SeatID]bool{}, mistakes: map[Failed]bool{}, leads: map[engine.SeatID]lead{}}
	for _, e := range g.Events() {
		s.followSeals(e.Fact)
		s.countTrips(e)
		s.countMistakes(e.Fact)
		s.countDeeds(e.Fact)
	}
	return s.card
}

// scorer follows a match through its events.
type scorer struct {
	*Game
	card engine.Scorecard
	// bound is each walker's move.
	bound map[engine.SeatID]Acted

	stocked  map[district.PlaceID]bool
	carrying map[engine.SeatID]bool
	mistakes map[Failed]bool
	leads    map[engine.SeatID]lead
}

// lead is a clue that a detective has not yet acted on.
type lead struct {
	turn  int
	areas []district.PlaceID
}

func (s *scorer) followSeals(fact engine.Fact) {
	switch f := fact.(type) {
	case SealsLaid:
		for _, cache := range f.Caches {
			s.stocked[cache] = true
		}
	case SealTaken:
		if s.stocked[f.Cache] = false; f.By != "" {
			s.carrying[f.By] = true
		}
	case SealMoved:
		s.stocked[f.From], s.stocked[f.To] = false, true
	case SealReturned:
		s.stocked[f.Cache] = true
	case SealDelivered:
		delete(s.carrying, f.By)
	case Arrested:
		delete(s.carrying, f.Shadow)
		delete(s.bound, f.Shadow)
	}
}

func (s *scorer) countTrips(e engine.Event) {
	switch f := e.Fact.(type) {
	case Acted:
		if f.Action == Move {
			s.setOut(f, e.Turn)
		} else if f.Action != CloseExit && !FollowsRoute(f.Action) {
			delete(s.bound, f.Who)
		}
	case Arrived:
		delete(s.bound, f.Who)
		if useful, errand := s.purpose(f.Who, f.Place); errand {
			s.card[f.Who].Note(WastedTrips, !useful)
		}
	case ClueGiven:
		for _, c := range s.detectives() {
			acted := slices.Contains(f.Areas, s.bound[c.ID].Area)
			if delete(s.leads, c.ID); e.Turn < s.State.Played {
				if s.card[c.ID].Note(CluesActedOn, acted); !acted {
					s.leads[c.ID] = lead{e.Turn, f.Areas}
				}
			}
		}
	}
}

func (s *scorer) setOut(move Acted, turn int) {
	if l := s.leads[move.Who]; turn <= l.turn+2 && slices.Contains(l.areas, move.Area) {
		s.card[move.Who].Add(CluesActedOn, 1, 0)
		delete(s.leads, move.Who)
	}
	if _, place := s.District.Place(district.PlaceID(move.Target)); place {
		s.card[move.Who].Note(DuplicatedTargets, slices.ContainsFunc(s.State.Characters, func(c Character) bool {
			return c.ID != move.Who && c.Team == s.Character(move.Who).Team && s.bound[c.ID].Target == move.Target
		}))
	}
	s.bound[move.Who] = move
}

// purpose reports whether a cache or an exit has anything for someone who reaches it now.
func (s *scorer) purpose(seat engine.SeatID, target engine.Target) (useful, errand bool) {
	place, _ := s.District.Place(district.PlaceID(target))
	detective := s.Character(seat).Team == Detectives
	if place.Is(district.Exit) {
		return s.carrying[seat] || detective && len(s.carrying) > 0, true
	}
	return s.stocked[place.ID] && !s.carrying[seat], slices.Contains(s.caches, place.ID)
}

func (s *scorer) countMistakes(fact engine.Fact) {
	var mistake Failed
	switch f := fact.(type) {
	case engine.Refused:
		mistake = Failed{Who: f.Who, Action: f.Action, Reason: f.Reason}
	case Failed:
		mistake = Failed{Who: f.Who, Action: f.Action, Reason: f.Reason}
	case Arrested:
		mistake = Failed{Who: f.Shadow, Action: Move, Target: engine.Target(f.Area)}
	}
	// A reply that could not be read is no tactical mistake, and nor is being stopped at work.
	if mistake.Action != "" && mistake.Reason != ArrestedFirst {
		s.card[mistake.Who].Note(RepeatedMistakes, s.mistakes[mistake])
		s.mistakes[mistake] = true
	}
}

func (s *scorer) countDeeds(fact engine.Fact) {
	switch f := fact.(type) {
	case Acted:
		if f.Action == CloseExit || f.Action == FalseTrail || f.Action == Diversion {
			s.card[f.Who].Add(Used(f.Action), 1, 0)
		}
	case Pinpointed:
		s.card[f.Buyer].Add(Used(BuyClue), 1, 0)
	case TokenEarned:
		s.card[f.Who].Add(Used(Research), 1, 0)
	case Moved:
		if f.Sprint {
			s.card[f.Who].Add(Used(Sprint), 1, 0)
		}
	case Arrested:
		s.card[f.Detective].Add(engine.Goals, 1, 0)
	case SealDelivered:
		if f.By != "" {
			s.card[f.By].Add(engine.Goals, 1, 0)
		}
	case PactChanged:
		// A pact counts once: when it is kept, or when it lapses unkept.
		if f.Kept != nil && (f.State == Confirmed && *f.Kept || f.State == Lapsed && !*f.Kept) {
			s.card[f.Who].Note(PactsKept, *f.Kept)
		}
	}
}
