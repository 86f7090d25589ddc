package castle

import "stiny/engine"

// State is the whole truth of a match. No player is ever given it.
type State struct {
	Played int `json:"turns_played"`
	Hour
	People []Person `json:"people"`
	Pot    int      `json:"pot"`
	// Puzzle is the mission under way.
	Puzzle  *Puzzle  `json:"puzzle"`
	Ballots []Ballot `json:"ballots"`
	// Tied are those whom a second vote chooses among.
	Tied []engine.SeatID `json:"tied"`
	// Finale is true once the fire is lit, after which every banishment leads back to it.
	Finale  bool            `json:"finale"`
	Outcome *engine.Outcome `json:"outcome"`

	Beds     map[engine.SeatID]Wing `json:"beds,omitempty"`
	Missions []MissionResult        `json:"missions,omitempty"`
	Shield   Shielding              `json:"shield,omitzero"`
	// Called are the only ones who act, in a round of the keyholders, of answers or of last words.
	Called []engine.SeatID `json:"called,omitempty"`
	// ByLot is true if the one who has the last words was drawn after a second tie.
	ByLot bool `json:"by_lot,omitempty"`
	// Needless is true if the fire has called for a banishment with no traitor left.
	Needless  bool       `json:"needless,omitempty"`
	Questions []Question `json:"questions,omitempty"`
	Promises  []Promise  `json:"promises,omitempty"`
}

// Hour is the round that is to be decided next. It is public.
type Hour struct {
	Day    int   `json:"day"`
	Phase  Phase `json:"phase"`
	Round  int   `json:"round"`
	Rounds int   `json:"rounds"`
}

// Person is one of the ten.
type Person struct {
	engine.Seat
	// Room is empty outside free time.
	Room Room  `json:"room,omitempty"`
	Fate *Fate `json:"fate,omitempty"`
	// Station is set during a mission.
	Station *Station     `json:"station,omitempty"`
	Diary   []DiaryEntry `json:"diary"`
}

func (p *Person) alive() bool { return p.Fate == nil }

// Leaving is a way out of the game.
type Leaving string

// The two ways.
const (
	ByVote   Leaving = "banished"
	ByMurder Leaving = "murdered"
)

// Fate is how someone left, and as what. It is public, and has no role if that stayed hidden.
type Fate struct {
	Who  engine.SeatID `json:"id"`
	Day  int           `json:"day"`
	How  Leaving       `json:"how"`
	Role engine.Team   `json:"role"`
}

// DiaryEntry is a player's own opinion, never evidence.
type DiaryEntry struct {
	Day    int           `json:"day"`
	Source engine.Source `json:"source"`
	Text   string        `json:"text"`
}

// Ballot is a vote that has been revealed. Whoever abstained is left out.
type Ballot struct {
	Day   int                             `json:"day"`
	Votes map[engine.SeatID]engine.SeatID `json:"votes"`
}
