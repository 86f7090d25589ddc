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
