package castle

import (
	"cmp"
	"slices"

	"stiny/engine"
)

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

// Record is what everyone knows for certain.
type Record struct {
	Ballots      []Ballot        `json:"ballots"`
	Gone         []Fate          `json:"left_the_game"`
	StillIn      []engine.SeatID `json:"still_in"`
	TraitorsLeft int             `json:"traitors_left"`
}

// FateOf is nil for someone who has not left.
func (r Record) FateOf(seat engine.SeatID) *Fate {
	if i := slices.IndexFunc(r.Gone, func(f Fate) bool { return f.Who == seat }); i >= 0 {
		return &r.Gone[i]
	}
	return nil
}

func (g *Game) record() Record {
	r := Record{Ballots: append([]Ballot{}, g.State.Ballots...), Gone: []Fate{}, StillIn: g.living(), TraitorsLeft: g.Rules.Traitors}
	for _, p := range g.State.People {
		if p.Fate != nil {
			if r.Gone = append(r.Gone, *p.Fate); p.Fate.Role == Traitors {
				r.TraitorsLeft--
			}
		}
	}
	// A day's murder comes before its banishment.
	slices.SortStableFunc(r.Gone, func(a, b Fate) int { return cmp.Or(a.Day-b.Day, cmp.Compare(b.How, a.How)) })
	return r
}

var fields = map[engine.ActionType][]engine.Field{Submit: codeFields, Share: codeFields}

// Observe returns all that a seat knows.
func (g *Game) Observe(seat engine.SeatID) engine.Observation {
	p := g.Person(seat)
	s := g.situation(p)
	o := engine.Observation{Seat: seat, Turn: g.Turn(), Language: g.Language, Fields: fields, Situation: s, Memories: g.Log.Memories(seat)}
	if g.acts(p) {
		o.Legal = s.Legal()
	}
	return o
}

func (g *Game) situation(p *Person) Situation {
	s := Situation{
		Turn: g.Turn(), Hour: g.State.Hour, You: Self{ID: p.ID, Name: p.Name, Role: p.Team, Alive: p.alive(), Room: p.Room},
		Pot: g.State.Pot, Tied: g.State.Tied, Record: g.record(), Rules: g.Rules,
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
	if station := p.Station; station != nil && station.Done {
		s.Clue, s.Shared = station.Clue, station.Shared
	} else if station != nil {
		s.Task = new(station.Task)
	}
	return s
}
