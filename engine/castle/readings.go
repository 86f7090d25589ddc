package castle

import "stiny/engine"

// Reading is how much the faithful suspected each guest in a turn, on average.
type Reading struct {
	Turn, Day int
	Scores    map[engine.SeatID]float64
}

// readings has one for each turn in which any of the faithful stated suspicions.
func (g *Game) readings() []Reading {
	var readings []Reading
	day := 1
	// counts has how many scores the latest reading has taken in for each guest.
	counts := map[engine.SeatID]float64{}
	for _, event := range g.Events() {
		if began, isBeginning := event.Fact.(Began); isBeginning {
			day = began.Day
		}
		suspected, isSuspicion := event.Fact.(Suspected)
		if !isSuspicion || g.Person(suspected.Who).Team == Traitors {
			continue
		}
		if len(readings) == 0 || readings[len(readings)-1].Turn != event.Turn {
			readings = append(readings, Reading{Turn: event.Turn, Day: day, Scores: map[engine.SeatID]float64{}})
			clear(counts)
		}
		means := readings[len(readings)-1].Scores
		for seat, score := range suspected.Scores {
			counts[seat]++
			means[seat] += (float64(score) - means[seat]) / counts[seat]
		}
	}
	return readings
}
