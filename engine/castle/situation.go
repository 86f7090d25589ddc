package castle

import "stiny/engine"

// Situation is the present as one player knows it.
type Situation struct {
	Turn int `json:"turn"`
	Hour
	You Self `json:"you"`
	// Company is the others in the room, in free time.
	Company []engine.SeatID `json:"in_your_room,omitempty"`
	Pot     int             `json:"pot"`
	Mission *Lock           `json:"mission,omitempty"`
	// Task is set until the work is done, and Clue from then on.
	Task   *Task           `json:"your_task,omitempty"`
	Clue   Clue            `json:"your_clue,omitempty"`
	Shared bool            `json:"clue_shared,omitempty"`
	Tied   []engine.SeatID `json:"tied,omitempty"`
	// Pairs work on one clue each, and Reports are what they have read out.
	Pairs   []Pair   `json:"pairs,omitempty"`
	Reports []Report `json:"reports,omitempty"`
	// Called are the only ones who act in this round, if that is public.
	Called []engine.SeatID `json:"called,omitempty"`
	// Questions are those that this guest is to answer now.
	Questions   []Question `json:"questions_to_you,omitempty"`
	HoldsShield bool       `json:"you_hold_the_shield,omitempty"`

	// Record is put last in a prompt, right before the choice.
	Record Record `json:"-"`
	Rules  Rules  `json:"-"`
	// memories are the guest's own, if statements or questions of fact need them.
	memories []engine.Memory
}

// Pair is the guests who work on one clue.
type Pair struct {
	Part    Part            `json:"part"`
	Workers []engine.SeatID `json:"workers"`
}

// Self is what a player knows of themselves.
type Self struct {
	ID    engine.SeatID `json:"id"`
	Name  string        `json:"name"`
	Role  engine.Team   `json:"role"`
	Alive bool          `json:"alive"`
	// Fellows are a traitor's, living or not.
	Fellows []engine.SeatID `json:"fellow_traitors,omitempty"`
	Room    Room            `json:"room,omitempty"`
}

// Others lists the guests who are still in, but for this one. The caller may change the list.
func (s Situation) Others() []engine.SeatID { return without(s.Record.StillIn, s.You.ID) }

// Observe returns all that a seat knows.
func (g *Game) Observe(seat engine.SeatID) engine.Observation {
	p := g.Person(seat)
	situation := g.situation(p)
	observation := engine.Observation{
		Seat:      seat,
		Turn:      g.Turn(),
		Language:  g.Language,
		Fields:    g.Rules.actionFields(),
		Situation: situation,
		Memories:  g.Log.Memories(seat),
	}
	if g.acts(p) {
		observation.Legal = situation.Legal()
	}
	return observation
}

func (g *Game) situation(p *Person) Situation {
	s := Situation{
		Turn:   g.Turn(),
		Hour:   g.State.Hour,
		You:    Self{ID: p.ID, Name: p.Name, Role: p.Team, Alive: p.alive(), Room: p.Room},
		Pot:    g.State.Pot,
		Tied:   g.State.Tied,
		Record: g.record(),
		Rules:  g.Rules,

		Called:      g.State.Called,
		Questions:   g.questionsTo(p.ID),
		HoldsShield: g.State.Shield.Holder == p.ID,
	}
	if g.Rules.Statements || g.Rules.BeliefQuestions > 0 && s.Phase == Confessional {
		s.memories = g.Log.Memories(p.ID)
	}
	if p.Team == Traitors {
		s.You.Fellows = g.seatsWhere(func(other *Person) bool { return other.Team == Traitors && other != p })
	}
	if p.Room != "" {
		s.Company = g.seatsWhere(func(other *Person) bool { return other.Room == p.Room && other != p })
	}
	if g.State.Puzzle != nil {
		s.Mission = new(g.State.Puzzle.Lock)
		s.Pairs = g.pairs()
		s.Reports = g.State.Puzzle.Reports
	}
	switch {
	case p.Station == nil || s.Reports != nil:
		// In a pair nobody knows more of their clue than what was read out.
	case p.Station.Done:
		s.Clue = p.Station.Clue
		s.Shared = p.Station.Shared
	default:
		s.Task = new(p.Station.Task)
	}
	return s
}

// pairs is empty under rules in which guests work alone.
func (g *Game) pairs() []Pair {
	if !g.Rules.WorksInPairs() {
		return nil
	}
	var pairs []Pair
	for _, part := range g.State.Puzzle.Parts() {
		workers := g.seatsWhere(func(p *Person) bool { return p.Station != nil && p.Station.Clue.Part() == part })
		pairs = append(pairs, Pair{Part: part, Workers: workers})
	}
	return pairs
}
