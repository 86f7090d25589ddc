package castle

import (
	"slices"

	"stiny/engine"
)

// Puzzle is a mission's lock with its secret.
type Puzzle struct {
	Lock
	Code Code `json:"code"`
	// Reports are public, once the pairs have worked.
	Reports []Report `json:"reports,omitempty"`
}

// Station is one player's work, and the clue that it gives.
type Station struct {
	Task   Task `json:"task"`
	Clue   Clue `json:"clue"`
	Done   bool `json:"done"`
	Shared bool `json:"shared"`
	// In a pair, work that is Botched yields the Decoy in place of the clue.
	Decoy   Clue `json:"decoy,omitempty"`
	Botched bool `json:"botched,omitempty"`
	// Watches is whom the worker keeps an eye on. SlipsAway is true of one who goes to spoil another's work.
	Watches   engine.SeatID `json:"watches,omitempty"`
	SlipsAway bool          `json:"slips_away,omitempty"`
}

// dealPuzzle gives each player one clue, and so each clue to several.
func (g *Game) dealPuzzle() {
	day := g.State.Day
	lock := LockOf(Missions[(day-1)%len(Missions)])
	dice := g.Seed.Dice("puzzle", day)
	drawn := dice.Perm(len(lock.Signs))
	signs := make([]Sign, lock.Length)
	for i := range signs {
		signs[i] = lock.Signs[drawn[i]]
	}
	code := CodeOf(signs)
	g.State.Puzzle = &Puzzle{Lock: lock, Code: code}
	clues := lock.CluesTo(code)
	for i, p := range g.shuffledLiving("stations", day) {
		p.Station = &Station{Task: newTask(lock, dice), Clue: clues[i%len(clues)]}
	}
}

// resolveMission checks the work, and then the code that most have submitted.
// The mission ends when that is right, or after its last round.
func (g *Game) resolveMission(orders []order, lastRound bool) {
	for _, o := range orders {
		switch o.Type {
		case Work:
			g.resolveWork(o.actor, o.Target)
		case Share:
			o.actor.Station.Shared = true
		}
	}
	code, backers := mostSubmitted(orders)
	verdict := Wrong
	if code != "" {
		verdict = g.tryCode(code)
		g.tellAll(CodeTried{Code: code, By: backers, Verdict: verdict})
	}
	if verdict == Right || lastRound {
		g.endMission(verdict == Right)
	}
}

func (g *Game) resolveWork(p *Person, answer engine.Target) {
	station := p.Station
	station.Done = answer == station.Task.Answer()
	worked := Worked{Who: p.ID, Done: station.Done}
	if station.Done {
		worked.Clue = station.Clue
	}
	g.tell(worked, p.ID)
}

// mostSubmitted returns the code with most backers, if there is any. The orders are in the seed's order, which so settles a tie.
func mostSubmitted(orders []order) (Code, []engine.SeatID) {
	backers := map[Code][]engine.SeatID{}
	var leader Code
	for _, o := range orders {
		code := Code(CodeIn(o.Action))
		if o.Type != Submit || code == "" {
			continue
		}
		backers[code] = append(backers[code], o.actor.ID)
		if len(backers[code]) > len(backers[leader]) {
			leader = code
		}
	}
	return leader, backers[leader]
}

func (g *Game) tryCode(code Code) Verdict {
	puzzle := g.State.Puzzle
	for _, clue := range puzzle.CluesTo(puzzle.Code) {
		if !g.isEarned(clue) {
			return Undone
		}
	}
	if code != puzzle.Code {
		// Situations share the old list, so it must not grow in place.
		puzzle.Tried = append(slices.Clip(puzzle.Tried), code)
		return Wrong
	}
	return Right
}

// isEarned reports whether anyone has done the work for a clue.
func (g *Game) isEarned(clue Clue) bool {
	return slices.ContainsFunc(g.State.People, func(p Person) bool {
		return p.Station != nil && p.Station.Done && p.Station.Clue == clue
	})
}

func (g *Game) endMission(solved bool) {
	ended := MissionEnded{Mission: g.State.Puzzle.Name, Solved: solved}
	if solved {
		g.State.Pot += g.Rules.Gold
		ended.Code = g.State.Puzzle.Code
	}
	ended.Pot = g.State.Pot
	g.tellAll(ended)
	g.begin(RoundTable)
}
