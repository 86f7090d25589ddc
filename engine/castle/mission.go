package castle

import (
	"slices"

	"stiny/engine"
)

// Puzzle is a mission's lock with its secret.
type Puzzle struct {
	Lock
	Code Code `json:"code"`
}

// Station is one player's work, and the clue that it gives.
type Station struct {
	Task   Task `json:"task"`
	Clue   Clue `json:"clue"`
	Done   bool `json:"done"`
	Shared bool `json:"shared"`
}

// dealPuzzle gives each player one clue, and so each clue to several.
func (g *Game) dealPuzzle() {
	day := g.State.Day
	lock, dice := LockOf(Missions[(day-1)%len(Missions)]), g.Seed.Dice("puzzle", day)
	signs := make([]Sign, lock.Length)
	for i, k := range dice.Perm(len(lock.Signs))[:lock.Length] {
		signs[i] = lock.Signs[k]
	}
	g.State.Puzzle = &Puzzle{lock, CodeOf(signs)}
	clues := lock.CluesTo(g.State.Puzzle.Code)
	for n, p := range g.shuffled("stations", day) {
		p.Station = &Station{Task: newTask(lock, dice), Clue: clues[n%len(clues)]}
	}
}

// resolveMission checks the work, and then the code that most have submitted. It reports
// whether the mission is over.
func (g *Game) resolveMission(orders []order, last bool) bool {
	backers := map[Code][]engine.SeatID{}
	var code Code
	for _, o := range orders {
		switch station := o.actor.Station; {
		case o.Type == Work:
			worked := Worked{Who: o.actor.ID}
			if station.Done = o.Target == station.Task.Answer(); station.Done {
				worked.Clue, worked.Done = station.Clue, true
			}
			g.tell(worked, o.actor.ID)
		case o.Type == Share:
			station.Shared = true
		case o.Type == Submit && CodeIn(o.Action) != "":
			// The orders are in the seed's order, which so settles a tie.
			if backers[Code(CodeIn(o.Action))] = append(backers[Code(CodeIn(o.Action))], o.actor.ID); len(backers[Code(CodeIn(o.Action))]) > len(backers[code]) {
				code = Code(CodeIn(o.Action))
			}
		}
	}
	solved := code != "" && g.tryCode(code, backers[code])
	if !solved && !last {
		return false
	}
	ended := MissionEnded{Mission: g.State.Puzzle.Name, Solved: solved}
	if solved {
		g.State.Pot, ended.Code = g.State.Pot+g.Rules.Gold, code
	}
	ended.Pot = g.State.Pot
	g.tellAll(ended)
	return true
}

func (g *Game) tryCode(code Code, by []engine.SeatID) bool {
	puzzle, verdict := g.State.Puzzle, Right
	undone := slices.ContainsFunc(puzzle.CluesTo(puzzle.Code), func(clue Clue) bool {
		return !slices.ContainsFunc(g.State.People, func(p Person) bool { return p.Station != nil && p.Station.Done && p.Station.Clue == clue })
	})
	switch {
	case undone:
		verdict = Undone
	case code != puzzle.Code:
		verdict, puzzle.Tried = Wrong, append(slices.Clip(puzzle.Tried), code)
	}
	g.tellAll(CodeTried{code, by, verdict})
	return verdict == Right
}
