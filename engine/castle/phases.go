package castle

// Phase is a part of a day.
type Phase string

// The phases.
const (
	FreeTime     Phase = "free_time"
	Mission      Phase = "mission"
	RoundTable   Phase = "round_table"
	Voting       Phase = "vote"
	Confessional Phase = "confessional"
	Conclave     Phase = "conclave"
	Fire         Phase = "fire"
)

// longestConclave is a round to talk and a round to choose. A lone traitor only chooses.
const longestConclave = 2

// firstPhaseOfDay skips to the table on the last day.
func (g *Game) firstPhaseOfDay() Phase {
	if g.State.Day >= g.Rules.Days {
		return RoundTable
	}
	return FreeTime
}

func (g *Game) begin(phase Phase) {
	g.enter(phase)
	g.announcePhase()
}

func (g *Game) announcePhase() {
	began := Began{Day: g.State.Day, Phase: g.State.Phase}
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
	state.Hour = Hour{Day: state.Day, Phase: phase, Round: 1, Rounds: 1}
	switch phase {
	case FreeTime:
		state.Rounds = g.Rules.FreeRounds
		for i, p := range g.shuffledLiving("rooms", state.Day) {
			p.Room = Rooms[i%len(Rooms)]
		}
	case Mission:
		state.Rounds = g.Rules.WorkRounds + g.Rules.Attempts
		g.dealPuzzle()
	case RoundTable:
		state.Rounds = g.Rules.TableRounds
	case Conclave:
		// How many traitors are left is public, so the night's length gives nothing away.
		state.Rounds = min(len(g.livingTraitors()), longestConclave)
	case Fire:
		state.Finale = true
	}
}
