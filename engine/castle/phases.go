package castle

// Phase is a part of a day.
type Phase string

// The phases.
const (
	FreeTime     Phase = "free_time"
	Mission      Phase = "mission"
	RoundTable   Phase = "round_table"
	Answers      Phase = "answers"
	Voting       Phase = "vote"
	LastWords    Phase = "last_words"
	Confessional Phase = "confessional"
	Conclave     Phase = "conclave"
	Fire         Phase = "fire"
)

// longestConclave is a round to talk and a round to choose. A lone traitor only chooses.
const longestConclave = 2

func (g *Game) isLastDay() bool { return g.State.Day >= g.Rules.Days }

// firstPhaseOfDay skips to the table on the last day.
func (g *Game) firstPhaseOfDay() Phase {
	if g.isLastDay() {
		return RoundTable
	}
	return FreeTime
}

func (g *Game) begin(phase Phase) {
	g.enter(phase)
	g.announcePhase()
}

func (g *Game) announcePhase() {
	began := Began{Day: g.State.Day, Phase: g.State.Phase, Called: g.State.Called}
	if g.State.Puzzle != nil {
		began.Mission = g.State.Puzzle.Name
	}
	g.tellAll(began)
}

// enter clears away the last phase, and sets up the next.
func (g *Game) enter(phase Phase) {
	state := &g.State
	for i := range state.People {
		state.People[i].Room = ""
		state.People[i].Station = nil
	}
	state.Puzzle = nil
	state.Called = nil
	state.Hour = Hour{Day: state.Day, Phase: phase, Round: 1, Rounds: 1}
	switch phase {
	case FreeTime:
		state.Rounds = g.Rules.FreeRounds
		for i, p := range g.shuffledLiving("rooms", state.Day) {
			p.Room = Rooms[i%len(Rooms)]
		}
	case Mission:
		state.Rounds = g.Rules.WorkRounds + g.Rules.Attempts
		if g.Rules.WorksInPairs() {
			g.dealPairs()
		} else {
			g.dealPuzzle()
		}
	case RoundTable:
		state.Rounds = g.Rules.TableRounds
	case Conclave:
		// Before the last day it is public how many traitors are left, so the night's length gives nothing away.
		state.Rounds = min(len(g.livingTraitors()), longestConclave)
	case Fire:
		state.Finale = true
		if g.Rules.Statements {
			// A round of talk comes before the pouches.
			state.Rounds++
		}
	}
}
