package castle

import (
	"slices"

	"stiny/engine"
)

// DayTruth is what really happened in a day and in the night before it.
type DayTruth struct {
	Night Prowled
	// Sightings has what guests noticed by night and at the mission, and their prizes. Nights slept through are left out.
	Sightings []Sighting
	Spoiled   []Spoiled
	// Fumbled lists those who got their task wrong.
	Fumbled []engine.SeatID
	// Inventions has each of them once.
	Inventions []Invented
}

// Sighting is a guest's testimony, and whether it would lead the right way.
type Sighting struct {
	Noticed
	Misleading bool
}

// TruthOf tells the secrets of a match day by day, from the first. It is empty under rules that have no traces.
func TruthOf(events []engine.Event) []DayTruth {
	var days []DayTruth
	var beds map[engine.SeatID]Wing
	for _, event := range events {
		switch fact := event.Fact.(type) {
		case Lodged:
			beds = fact.Beds
		case Prowled:
			days = append(days, DayTruth{Night: fact})
		default:
			if len(days) > 0 {
				days[len(days)-1].note(fact, beds)
			}
		}
	}
	return days
}

func (d *DayTruth) note(fact engine.Fact, beds map[engine.SeatID]Wing) {
	switch fact := fact.(type) {
	case Noticed:
		if fact.Grounds.Kind != Nothing {
			d.Sightings = append(d.Sightings, Sighting{Noticed: fact, Misleading: d.misleads(fact, beds)})
		}
	case Worked:
		if !fact.Done {
			d.Fumbled = append(d.Fumbled, fact.Who)
		}
	case Spoiled:
		d.Spoiled = append(d.Spoiled, fact)
	case Invented:
		if !slices.Contains(d.Inventions, fact) {
			d.Inventions = append(d.Inventions, fact)
		}
	}
}

func (d *DayTruth) misleads(noticed Noticed, beds map[engine.SeatID]Wing) bool {
	grounds := noticed.Grounds
	switch grounds.Kind {
	case Cloak:
		return grounds.Who != d.Night.Walker
	case Steps:
		return grounds.Wing != beds[d.Night.Walker]
	case Asleep:
		return grounds.Who == d.Night.Walker
	case Loiterer:
		slippedAway := func(spoiled Spoiled) bool { return spoiled.Who == grounds.Who && spoiled.Whose != spoiled.Who }
		return !slices.ContainsFunc(d.Spoiled, slippedAway)
	}
	return false
}
