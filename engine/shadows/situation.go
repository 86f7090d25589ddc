package shadows

import (
	"stiny/engine"
	"stiny/engine/district"
)

// clueWindow is how many public clues a situation repeats.
const clueWindow = 2

// Situation is the present as one character knows it, in the words and whole
// metres that a model reads.
type Situation struct {
	Turn      int                             `json:"turn"`
	LastTurn  int                             `json:"last_turn"`
	You       Self                            `json:"you"`
	Seals     []Seal                          `json:"seals"`
	Caches    map[district.PlaceID]Inspection `json:"caches_last_seen,omitempty"`
	Catches   int                             `json:"caught_with_a_seal"`
	Closure   *Closure                        `json:"closure,omitempty"`
	Teammates []Colleague                     `json:"teammates"`
	Opponents []Opponent                      `json:"opponents"`
	Clues     []AgedClue                      `json:"clues"`
	Places    []Destination                   `json:"places"`
	Junctions []Destination                   `json:"junctions,omitempty"`

	// Footsteps is what the team hears now and cannot place.
	Footsteps []FootstepsHeard `json:"footsteps,omitempty"`
	// Plaques are those of the memorial where the character stands, of which research chooses one.
	Plaques []Result `json:"plaques,omitempty"`
	// Witnesses and Hideouts are all that the district has. A prompt names those that matter.
	Witnesses []Witness          `json:"-"`
	Hideouts  []district.Hideout `json:"-"`

	// Pacts are the team's. Only a mind that makes them is shown them.
	Pacts []Pact `json:"-"`

	// Milestones are the few of the character's memories that matter for the rest of the match.
	Milestones []engine.Memory `json:"-"`

	// The map and the rules are public. A model is told of them in words.
	District *district.District `json:"-"`
	Rules    Rules              `json:"-"`

	// self and caches are for [Situation.Judge]. The copy of the character lacks its sightings, which
	// later turns would change, and which of its sources belong, which is a secret.
	self   Character
	caches []district.PlaceID
}

// Self is what a character knows of itself.
type Self struct {
	Colleague
	Team engine.Team `json:"team"`
	Goal string      `json:"goal"`
	// Safe is true in the turn of release.
	Safe   bool `json:"safe_from_arrest,omitempty"`
	Tokens int  `json:"intel_tokens"`
}

// Colleague is what a character always knows of its own team.
type Colleague struct {
	ID   engine.SeatID `json:"id"`
	Name string        `json:"name"`
	Powers
	// Where is nil in custody.
	Where     *Whereabouts      `json:"where,omitempty"`
	Position  district.Position `json:"-"`
	Noticed   bool              `json:"noticed_by_shadows,omitempty"`
	Target    engine.Target     `json:"heading_to,omitempty"`
	TurnsToGo int               `json:"turns_to_arrive,omitempty"`
	Carrying  *SealID           `json:"carrying"`
	Custody   *Custody          `json:"custody,omitempty"`
	Hidden    bool              `json:"hidden,omitempty"`
	// Silent is true of a Shadow whom a false trail keeps from being heard in this turn.
	Silent bool `json:"silent,omitempty"`
	// MarkedUntil is set for a thief who will be shown to the detectives as this turn ends.
	MarkedUntil int `json:"marked_until_turn,omitempty"`
	// GoalNode is where the target is, while there is one.
	GoalNode district.NodeID `json:"-"`
}

// Gait is how the character walks now.
func (c Colleague) Gait() Gait { return Gait{Talent: c.Talent, Carrying: c.Carrying != nil} }

// Whereabouts is a spot, in metres east and north of the origin.
type Whereabouts struct {
	// At is set when the spot is exactly on a place.
	At     district.PlaceID `json:"at,omitempty"`
	Area   district.PlaceID `json:"area"`
	Street string           `json:"street,omitempty"`
	East   int              `json:"east"`
	North  int              `json:"north"`
	Storey Storey           `json:"level,omitempty"`
}

// Storey is a level in the words that a model reads. It is empty on the ground.
type Storey string

// The storeys off the ground.
const (
	OnBridge Storey = "on_a_bridge"
	InTunnel Storey = "in_a_tunnel"
)

// StoreyOf names a level.
func StoreyOf(level district.Level) Storey {
	switch {
	case level.IsBridge():
		return OnBridge
	case level.IsTunnel():
		return InTunnel
	}
	return ""
}

// Opponent is what a character knows of one of the other team.
type Opponent struct {
	ID   engine.SeatID `json:"id"`
	Name string        `json:"name"`
	Powers
	// InSight is also true of one whom only a teammate sees, where sight is shared.
	InSight bool `json:"in_sight"`
	// Release is the turn in which a prisoner acts again.
	Release  int       `json:"release_turn,omitempty"`
	LastSeen *LastSeen `json:"last_seen,omitempty"`
}

func (o Opponent) inCustody() bool { return o.Release > 0 }

// LastSeen is a sighting. Age 0 means in the turn just played.
type LastSeen struct {
	Whereabouts
	Node      district.NodeID `json:"-"`
	Lingering bool            `json:"noticed_lingering,omitempty"`
	Heard     bool            `json:"only_heard,omitempty"`
	Age       int             `json:"age_turns"`
	Metres    int             `json:"metres_from_you"`
	// OtherLevel warns that Metres, which is a straight line, does not tell whether an arrest is near.
	OtherLevel bool `json:"on_another_level_so_reached_only_by_walking_round,omitempty"`
	Carrying   bool `json:"seen_with_seal,omitempty"`

	By        engine.SeatID `json:"by_teammate,omitempty"`
	Marked    bool          `json:"shown_by_a_mark,omitempty"`
	Witnessed bool          `json:"told_by_a_witness,omitempty"`
	// Sighting is the same in the engine's own units.
	Sighting Sighting `json:"-"`
}

// AgedClue is a public clue. Age 0 means from the turn just played.
type AgedClue struct {
	Areas []district.PlaceID `json:"areas"`
	Age   int                `json:"age_turns"`
}

// Destination is a place and the route to it.
type Destination struct {
	ID     district.PlaceID `json:"id"`
	Node   district.NodeID  `json:"-"`
	Name   string           `json:"name,omitempty"`
	Roles  []district.Role  `json:"roles,omitempty"`
	East   int              `json:"east"`
	North  int              `json:"north"`
	Metres int              `json:"route_metres"`
	Turns  int              `json:"route_turns"`
}
