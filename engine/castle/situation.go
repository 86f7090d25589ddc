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

	// Record is put last in a prompt, right before the choice.
	Record Record `json:"-"`
	Rules  Rules  `json:"-"`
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

// Observe returns all that a seat knows.
func (g *Game) Observe(seat engine.SeatID) engine.Observation {
	p := g.Person(seat)
	situation := g.situation(p)
	observation := engine.Observation{
		Seat:      seat,
		Turn:      g.Turn(),
		Language:  g.Language,
		Fields:    actionFields,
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
	}
	if p.Team == Traitors {
		s.You.Fellows = g.seatsWhere(func(other *Person) bool { return other.Team == Traitors && other != p })
	}
	if p.Room != "" {
		s.Company = g.seatsWhere(func(other *Person) bool { return other.Room == p.Room && other != p })
	}
	if g.State.Puzzle != nil {
		s.Mission = new(g.State.Puzzle.Lock)
	}
	if p.Station == nil {
		return s
	}
	if p.Station.Done {
		s.Clue = p.Station.Clue
		s.Shared = p.Station.Shared
	} else {
		s.Task = new(p.Station.Task)
	}
	return s
}
