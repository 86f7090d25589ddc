package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"stiny/ai/arena"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// playEach plays the night on so many seeds, with a bot of its own choice in each seat, and reads something off each match.
func playEach[Reading any](
	town *district.District, seeds int, botOf func(engine.Seat) roster.Spec, read func(engine.Game) Reading,
) []Reading {
	readings := make([]Reading, seeds)
	inParallel(seeds, func(i int) {
		setup := engine.Setup{District: town, Rules: shadows.Night(), Seed: engine.Seed(*firstSeed) + engine.Seed(i)}
		readings[i] = read(must(arena.Play(context.Background(), setup, botOf)))
	})
	return readings
}

// teamwork counts how the detectives share out their work, and how soon everyone meets.
type teamwork struct {
	turns int
	// sharedTurns are those in which two had the same target, other than a Shadow. A target is kept after arriving.
	sharedTurns int
	// changes are the decisions that named another target than the detective's last, even after arriving or for a chase.
	changes int
	// lastContact is the turn by which all six had seen or heard an opponent in person.
	lastContact int
}

// never is the last contact of a match in which someone had none.
const never = math.MaxInt

func teamworkIn(game engine.Game) teamwork {
	work := teamwork{turns: game.Turn() - 1, lastContact: never}
	detectives := game.Seats()[:district.TeamSize]
	targets := map[engine.SeatID]engine.Target{}
	contacts := 0
	events := game.Events()
	for i, event := range events {
		switch fact := event.Fact.(type) {
		case shadows.FirstContact:
			contacts++
			if contacts == len(game.Seats()) {
				work.lastContact = event.Turn
			}
		case shadows.Acted:
			isDetective := slices.ContainsFunc(detectives, func(seat engine.Seat) bool { return seat.ID == fact.Who })
			if target := walkTargetOf(fact); isDetective && target != "" {
				if target != cmp.Or(targets[fact.Who], target) {
					work.changes++
				}
				targets[fact.Who] = target
			}
		}
		endsTurn := i == len(events)-1 || events[i+1].Turn > event.Turn
		if endsTurn && anyShared(targets, game.Seats()) {
			work.sharedTurns++
		}
	}
	return work
}

func walkTargetOf(acted shadows.Acted) engine.Target {
	if acted.Action == shadows.Move {
		return acted.Target
	}
	return acted.Toward
}

func anyShared(targets map[engine.SeatID]engine.Target, cast []engine.Seat) bool {
	taken := map[engine.Target]bool{}
	for _, target := range targets {
		isChase := slices.ContainsFunc(cast, func(seat engine.Seat) bool { return engine.Target(seat.ID) == target })
		if taken[target] && !isChase {
			return true
		}
		taken[target] = true
	}
	return false
}

// teamworkOn adds up the matches between planners, and has the median of their last contacts.
func teamworkOn(town *district.District, seeds int) teamwork {
	var total teamwork
	var contacts []int
	for _, work := range playEach(town, seeds, planners.players(shadows.ID).Of, teamworkIn) {
		total.turns += work.turns
		total.sharedTurns += work.sharedTurns
		total.changes += work.changes
		contacts = append(contacts, work.lastContact)
	}
	slices.Sort(contacts)
	total.lastContact = contacts[len(contacts)/2]
	return total
}

func (t teamwork) sharedShare() float64 { return float64(t.sharedTurns) / float64(t.turns) }

func (t teamwork) changeShare() float64 {
	return float64(t.changes) / float64(district.TeamSize*t.turns)
}

func printTeamwork(towns []*district.District) {
	printHead("Map", "Turns with a shared target", "Decisions that change the target", "All six have met an opponent by turn")
	for _, town := range towns {
		work := teamworkOn(town, *matches)
		contact := fmt.Sprint(work.lastContact)
		if work.lastContact == never {
			contact = "never"
		}
		printRow(town.Name, fmt.Sprintf("%.1f%%", 100*work.sharedShare()), fmt.Sprintf("%.1f%%", 100*work.changeShare()), contact)
	}
}
