package recap

import (
	"slices"
	"strconv"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/moment"
	"stiny/game/shadows/moments"
)

// Deed is something that is counted of a character.
type Deed string

// The deeds.
const (
	Thefts      Deed = "thefts"
	Carried     Deed = "carried"
	Deliveries  Deed = "deliveries"
	Passes      Deed = "passes"
	Hidings     Deed = "hidings"
	Climbs      Deed = "climbs"
	Tricks      Deed = "tricks"
	Jailings    Deed = "jailings"
	Arrests     Deed = "arrests"
	Catches     Deed = "catches"
	Finds       Deed = "finds"
	Marks       Deed = "marks"
	Testimonies Deed = "testimonies"
	Walked      Deed = "walked"
)

var deedsInOrder = []Deed{
	Thefts, Carried, Deliveries, Passes, Hidings, Climbs, Tricks, Jailings, Arrests, Catches, Finds, Marks, Testimonies, Walked,
}

// mainDeeds are listed even at zero.
var mainDeeds = map[engine.Team][]Deed{shadows.Shadows: {Thefts, Deliveries, Walked}, shadows.Detectives: {Arrests, Walked}}

// Tally is how often a deed was done, or for how many metres.
type Tally struct {
	Deed  Deed
	Count int
}

// Name words the deed as a heading, which comes before the amount. That is its form for two, in Czech as well.
func (t Tally) Name() string { return Tally{Deed: t.Deed, Count: 2}.NameAfterAmount() }

// NameAfterAmount words the deed in the form that the count asks for.
func (t Tally) NameAfterAmount() string {
	return locale.Fill(locale.Of("tally", t.Deed), locale.Args{Count: t.Count})
}

// Amount words the count, with its unit.
func (t Tally) Amount() string {
	if t.Deed == Carried || t.Deed == Walked {
		return locale.Fill("maps.metres", locale.Args{Count: t.Count})
	}
	return strconv.Itoa(t.Count)
}

// Contribution lists what a character did. The events must be the match's own.
func (m Match) Contribution(seat engine.SeatID, events []Event) []Tally {
	counts := map[Deed]int{}
	m.countEvents(seat, events, counts)
	m.countFacts(seat, counts)
	main := mainDeeds[m.last().Figure(seat).Team]
	var tallies []Tally
	for _, deed := range deedsInOrder {
		if counts[deed] > 0 || slices.Contains(main, deed) {
			tallies = append(tallies, Tally{Deed: deed, Count: counts[deed]})
		}
	}
	return tallies
}

var deedsOfMoments = map[moment.Kind]Deed{
	moments.Theft:    Thefts,
	moments.Pass:     Passes,
	moments.Delivery: Deliveries,
	moments.Mark:     Marks,
	moments.Climb:    Climbs,
	moments.Find:     Finds,
}

func (m Match) countEvents(seat engine.SeatID, events []Event, counts map[Deed]int) {
	for _, event := range events {
		if event.IsArrest() && event.Other == seat {
			counts[Jailings]++
		}
		if event.Who != seat {
			continue
		}
		if deed, counted := deedsOfMoments[event.Kind]; counted {
			counts[deed]++
		}
		if event.IsArrest() {
			counts[Arrests]++
		}
		if event.IsArrest() && m.turn(event.Turn).Carries(event.Other) {
			counts[Catches]++
		}
	}
}

func (m Match) countFacts(seat engine.SeatID, counts map[Deed]int) {
	count := func(deed Deed, by engine.SeatID) {
		if by == seat {
			counts[deed]++
		}
	}
	var walked, carried district.Length
	for turn := 1; turn < len(m.Views); turn++ {
		var length district.Length
		for fact := range m.Views[turn].Latest() {
			switch fact := fact.(type) {
			case shadows.Moved:
				if fact.Who == seat {
					length = fact.Length
				}
			case shadows.Hid:
				count(Hidings, fact.Who)
			case shadows.TrailLaid:
				count(Tricks, fact.Who)
			case shadows.Diverted:
				count(Tricks, fact.Shadow)
			case shadows.Testified:
				count(Testimonies, fact.Asker)
			}
		}
		walked += length
		if m.turn(turn).Carries(seat) {
			carried += length
		}
	}
	counts[Walked] = walked.Metres()
	counts[Carried] = carried.Metres()
}
