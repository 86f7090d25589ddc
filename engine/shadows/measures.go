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
	// FirstContactTurn is when a seat first saw or heard an opponent in person. It is out of the seats that ever did.
	FirstContactTurn engine.Measure = "first_contact_turn"
)

// Sprint names a sprinting move among the abilities.
const Sprint engine.ActionType = "sprint"

// Abilities are the special actions. Research counts when its report is paid.
var Abilities = []engine.ActionType{CloseExit, FalseTrail, Diversion, Research, Sprint, BuyClue, Hide, SearchFor, Pass, Climb}

// Used is the measure of how often an ability was.
func Used(ability engine.ActionType) engine.Measure { return engine.Measure("used_" + ability) }

// turnsToActOnClue is how long after a clue a move still counts as acting on it.
const turnsToActOnClue = 2

// Measure counts how each seat played. A goal is an arrest or a delivery.
func Measure(history engine.History) engine.Scorecard {
	rules, _ := history.Rules.(Rules)
	s := scorer{
		History:  history,
		caches:   cachesInPlay(history.District, rules),
		card:     engine.Score(history.Seats, history.Events),
		moves:    map[engine.SeatID]Acted{},
		stocked:  map[district.PlaceID]bool{},
		carrying: map[engine.SeatID]bool{},
		mistakes: map[Failed]bool{},
		leads:    map[engine.SeatID]Clue{},
	}
	for _, event := range history.Events {
		s.followSeals(event.Fact)
		s.countTrips(event)
		s.countMistakes(event.Fact)
		s.countDeeds(event.Fact)
		if contact, isContact := event.Fact.(FirstContact); isContact {
			s.card.Of(contact.Who).Add(FirstContactTurn, float64(event.Turn), 1)
		}
	}
	return s.card
}

// scorer follows a match through its events.
type scorer struct {
	engine.History
	caches []district.PlaceID
	card   engine.Scorecard

	// moves has the move that each walker is making.
	moves map[engine.SeatID]Acted
	// stocked has the caches with a seal in them.
	stocked  map[district.PlaceID]bool
	carrying map[engine.SeatID]bool
	mistakes map[Failed]bool
	// leads has the clue that each detective has yet to act on.
	leads map[engine.SeatID]Clue
}

func (s *scorer) followSeals(fact engine.Fact) {
	switch fact := fact.(type) {
	case SealsLaid:
		for _, cache := range fact.Caches {
			s.stocked[cache] = true
		}
	case SealTaken:
		s.stocked[fact.Cache] = false
		if fact.By != "" {
			s.carrying[fact.By] = true
		}
	case SealMoved:
		s.stocked[fact.From] = false
		s.stocked[fact.To] = true
	case SealReturned:
		s.stocked[fact.Cache] = true
	case SealPassed:
		delete(s.carrying, fact.From)
		s.carrying[fact.To] = true
	case SealDelivered:
		delete(s.carrying, fact.By)
	case Arrested:
		delete(s.carrying, fact.Shadow)
	}
}

func (s *scorer) countTrips(event engine.Event) {
	switch fact := event.Fact.(type) {
	case Acted:
		if fact.Action == Move {
			s.countMove(fact, event.Turn)
		} else if givesUpRoute(fact.Action) || SetsRoute(fact.Action) || fact.Toward != "" {
			delete(s.moves, fact.Who)
		}
	case Arrested:
		delete(s.moves, fact.Shadow)
	case Arrived:
		delete(s.moves, fact.Who)
		s.countArrival(fact)
	case ClueGiven:
		s.countClue(Clue{Turn: event.Turn, Areas: fact.Areas})
	}
}

// countClue gives each detective a lead, unless they are already on their way to it or had no turn left to act in.
func (s *scorer) countClue(clue Clue) {
	clear(s.leads)
	if clue.Turn >= s.Played {
		return
	}
	for _, seat := range s.Seats {
		if seat.Team != Detectives {
			continue
		}
		onTheWay := slices.Contains(clue.Areas, s.moves[seat.ID].Area)
		s.card.Of(seat.ID).Note(CluesActedOn, onTheWay)
		if !onTheWay {
			s.leads[seat.ID] = clue
		}
	}
}

func (s *scorer) countMove(move Acted, turn int) {
	lead := s.leads[move.Who]
	if turn <= lead.Turn+turnsToActOnClue && slices.Contains(lead.Areas, move.Area) {
		s.card.Of(move.Who).Add(CluesActedOn, 1, 0)
		delete(s.leads, move.Who)
	}
	if isPlace(s.District, move.Target) {
		s.card.Of(move.Who).Note(DuplicatedTargets, s.teammateHasSameTarget(move))
	}
	s.moves[move.Who] = move
}

func (s *scorer) teammateHasSameTarget(move Acted) bool {
	team := s.TeamOf(move.Who)
	for _, seat := range s.Seats {
		if seat.ID != move.Who && seat.Team == team && s.moves[seat.ID].Target == move.Target {
			return true
		}
	}
	return false
}

// countArrival judges a trip to an exit or a cache by whether there was anything to do there.
func (s *scorer) countArrival(arrived Arrived) {
	place, _ := s.District.Place(district.PlaceID(arrived.Place))
	carrying := s.carrying[arrived.Who]
	var useful bool
	switch {
	case place.Is(district.Exit):
		guarding := s.TeamOf(arrived.Who) == Detectives && len(s.carrying) > 0
		useful = carrying || guarding
	case slices.Contains(s.caches, place.ID):
		useful = s.stocked[place.ID] && !carrying
	default:
		return
	}
	s.card.Of(arrived.Who).Note(WastedTrips, !useful)
}

func (s *scorer) countMistakes(fact engine.Fact) {
	var mistake Failed
	switch fact := fact.(type) {
	case engine.Refused:
		mistake = Failed{Who: fact.Who, Action: fact.Action, Reason: fact.Reason}
	case Failed:
		mistake = Failed{Who: fact.Who, Action: fact.Action, Reason: fact.Reason}
	case Arrested:
		mistake = Failed{Who: fact.Shadow, Action: Move, Target: engine.Target(fact.Area)}
	}
	// A reply that could not be read is no tactical mistake, and nor is being stopped at work.
	if mistake.Action == "" || mistake.Reason == ArrestedFirst {
		return
	}
	s.card.Of(mistake.Who).Note(RepeatedMistakes, s.mistakes[mistake])
	s.mistakes[mistake] = true
}

func (s *scorer) countDeeds(fact engine.Fact) {
	count := func(seat engine.SeatID, measure engine.Measure) { s.card.Of(seat).Add(measure, 1, 0) }
	switch fact := fact.(type) {
	case Acted:
		if fact.Action == CloseExit || fact.Action == FalseTrail || fact.Action == Diversion {
			count(fact.Who, Used(fact.Action))
		}
	case Pinpointed:
		count(fact.Buyer, Used(BuyClue))
	case TokenEarned:
		if fact.Place != "" {
			count(fact.Who, Used(Research))
		}
	case Hid:
		count(fact.Who, Used(Hide))
	case Searched:
		count(fact.Who, Used(SearchFor))
	case SealPassed:
		count(fact.From, Used(Pass))
	case Climbed:
		count(fact.Who, Used(Climb))
	case Moved:
		if fact.Sprint {
			count(fact.Who, Used(Sprint))
		}
	case Arrested:
		count(fact.Detective, engine.Goals)
	case SealDelivered:
		if fact.By != "" {
			count(fact.By, engine.Goals)
		}
	case PactChanged:
		s.countPact(fact.Pact)
	}
}

// countPact counts a pact once: when it is kept, or when it lapses unkept.
func (s *scorer) countPact(pact Pact) {
	if pact.Kept == nil {
		return
	}
	kept := pact.State == Confirmed && *pact.Kept
	broken := pact.State == Lapsed && !*pact.Kept
	if kept || broken {
		s.card.Of(pact.Who).Note(PactsKept, kept)
	}
}
