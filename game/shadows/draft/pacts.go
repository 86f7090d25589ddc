package draft

import (
	"slices"

	"stiny/engine/shadows"
)

// OwnPact is the newest of the viewer's that is open.
func (d *Draft) OwnPact() (shadows.Pact, bool) {
	for _, pact := range slices.Backward(d.View.Pacts) {
		if pact.Who == d.View.Viewer && pact.Open() {
			return pact, true
		}
	}
	return shadows.Pact{}, false
}

// PactSteps lists those to offer.
func (d *Draft) PactSteps() []shadows.PactStep {
	own, hasOne := d.OwnPact()
	switch {
	case !hasOne:
		return []shadows.PactStep{shadows.Propose}
	case own.State == shadows.Proposed:
		return []shadows.PactStep{shadows.Accept, shadows.Decline}
	}
	return []shadows.PactStep{shadows.Release, shadows.Propose}
}

// pactMove is the step that the human has chosen. Otherwise, taking the turn is their word that their pact stands.
func (d *Draft) pactMove() shadows.PactMove {
	if d.Pact.Step != "" {
		return d.Pact
	}
	for _, pact := range d.View.Pacts {
		if pact.Who == d.View.Viewer && pact.State == shadows.Confirmed {
			return shadows.PactMove{Step: shadows.Accept, ID: pact.ID}
		}
	}
	return shadows.PactMove{}
}
