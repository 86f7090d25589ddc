package atelier

import (
	"slices"

	"stiny/engine"
	"stiny/game/games"
)

// lineLength is how many people stand in the studio at once.
const lineLength = 6

// Everyone lists the people of all the games.
func Everyone() []engine.Seat {
	var people []engine.Seat
	for _, game := range games.All {
		people = append(people, game.People...)
	}
	return people
}

// lines yields each game's people in turn, so many at a time. A game's last line may be short.
func lines(yield func(int, []engine.Seat) bool) {
	number := 0
	for _, game := range games.All {
		for line := range slices.Chunk(game.People, lineLength) {
			if !yield(number, line) {
				return
			}
			number++
		}
	}
}

// LineCount is how many lines everyone makes.
func LineCount() int {
	count := 0
	for range lines {
		count++
	}
	return count
}

// LineOf is the line that someone stands in, or the first for a stranger.
func LineOf(seat engine.SeatID) int {
	for number, line := range lines {
		if slices.ContainsFunc(line, func(person engine.Seat) bool { return person.ID == seat }) {
			return number
		}
	}
	return 0
}

// Seats lists the scene's line.
func (a Scene) Seats() []engine.Seat {
	for number, line := range lines {
		if number == a.Line {
			return line
		}
	}
	return nil
}
