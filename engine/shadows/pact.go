package shadows

import "stiny/engine"

// PactStep is what a player does about a pact.
type PactStep string

// The steps. Accepting again keeps a pact from lapsing.
const (
	Propose PactStep = "propose"
	Accept  PactStep = "accept"
	Decline PactStep = "decline"
	Release PactStep = "release"
)

// PactMove proposes terms, or answers the pact with an ID.
type PactMove struct {
	Step PactStep `json:"step"`
	ID   int      `json:"id,omitempty"`
	PactTerms
}

// PactTerms say who covers what, until when, and who is asked next after an arrest.
type PactTerms struct {
	Who        engine.SeatID `json:"who,omitempty"`
	Covers     engine.Target `json:"covers,omitempty"`
	Until      int           `json:"until_turn,omitempty"`
	IfArrested engine.SeatID `json:"if_arrested,omitempty"`
	// Loose marks a bot's terms, which another bot keeps only while they suit it.
	Loose bool `json:"loose,omitempty"`
}

// PactState is where a pact stands.
type PactState string

// The states of a pact. The first two are open.
const (
	Proposed  PactState = "proposed"
	Confirmed PactState = "confirmed"
	Declined  PactState = "declined"
	GivenUp   PactState = "released"
	Lapsed    PactState = "lapsed"
)

// Pact is an agreement within a team.
type Pact struct {
	// ID counts within the team, so it says nothing of the other's pacts.
	ID int           `json:"id"`
	By engine.SeatID `json:"proposed_by"`
	PactTerms
	State PactState `json:"state"`
	// Word is the turn of its last change, or of its holder's last word.
	Word int `json:"last_word_turn"`
	// Kept is nil until it is confirmed, and true once its holder has ended a turn at the place.
	Kept *bool `json:"kept,omitempty"`
}

// Open reports whether the pact is proposed or in force.
func (p Pact) Open() bool { return p.State == Proposed || p.State == Confirmed }

// PactChanged tells a team of a pact's new state.
type PactChanged struct {
	Pact
}

func (PactChanged) Kind() engine.Kind     { return "pact" }
func (PactChanged) Source() engine.Source { return engine.Noted }

// Why a step of a pact comes to nothing.
const (
	BadTerms   engine.Reason = "pact_needs_a_free_teammate_a_place_and_a_deadline"
	NoSuchPact engine.Reason = "no_such_pact_of_yours"
)

// PactAction stands for a pact's step where an action would be named.
const PactAction engine.ActionType = "pact"
