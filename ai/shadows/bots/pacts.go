package bots

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// ownPact returns the latest pact in a state that asks this bot to cover a place.
func (k *knowledge) ownPact(state shadows.PactState) (shadows.Pact, bool) {
	for _, pact := range slices.Backward(k.Pacts) {
		if pact.Who == k.You.ID && pact.State == state {
			return pact, true
		}
	}
	return shadows.Pact{}, false
}

// pactAsOrder returns the pact that the bot is about to accept, or is bound by. Another bot's loose terms bind nobody.
func (k *knowledge) pactAsOrder() (order, bool) {
	if pact, ok := k.ownPact(shadows.Proposed); ok && !pact.Loose {
		return k.orderOf(pact), true
	}
	pact, ok := k.ownPact(shadows.Confirmed)
	if !ok || pact.Loose {
		return order{}, false
	}
	// A Shadow's pact is over once it is kept, and a detective's lasts.
	if k.isShadow() && k.isAt(pact.Covers) {
		return order{}, false
	}
	return k.orderOf(pact), true
}

// orderOf dates a pact by its proposal.
func (k *knowledge) orderOf(pact shadows.Pact) order {
	_, proposed := latestFact(k, func(change shadows.PactChanged) bool { return change.ID == pact.ID && change.State == shadows.Proposed })
	return order{command: goThere, place: pact.Covers, turn: proposed}
}

// pactMove answers a proposal, or keeps or gives up the bot's own pact, or else makes its offer. It follows
// from what the bot does, and never changes that.
func (k *knowledge) pactMove(chosen intent, offer shadows.PactTerms) shadows.PactMove {
	if pact, ok := k.ownPact(shadows.Proposed); ok {
		doesNotSuit := pact.Loose && chosen.place != pact.Covers
		if chosen.motive == refusingGuarded || doesNotSuit {
			return shadows.PactMove{Step: shadows.Decline, ID: pact.ID}
		}
		return shadows.PactMove{Step: shadows.Accept, ID: pact.ID}
	}
	if pact, ok := k.ownPact(shadows.Confirmed); ok {
		mayLeave := pact.Loose || k.isShadow() && *pact.Kept
		hasLeft := chosen.place != pact.Covers && !isInterlude(chosen.motive)
		isOverruled := !pact.Loose && k.latestOrder().turn > k.orderOf(pact).turn
		if chosen.motive == refusingGuarded || mayLeave && hasLeft || isOverruled {
			return shadows.PactMove{Step: shadows.Release, ID: pact.ID}
		}
		return shadows.PactMove{Step: shadows.Accept, ID: pact.ID}
	}
	coveredBefore := slices.ContainsFunc(k.Pacts, func(pact shadows.Pact) bool { return pact.Covers == offer.Covers })
	asksForOwnJob := offer.Who != k.You.ID && offer.Covers == chosen.place
	if offer.Covers == "" || coveredBefore || asksForOwnJob {
		return shadows.PactMove{}
	}
	return shadows.PactMove{Step: shadows.Propose, PactTerms: offer}
}

// isInterlude is true of what takes a turn or two, and leaves a bot's goal as it was.
func isInterlude(why motive) bool {
	return slices.Contains([]motive{hiding, lyingLow, diverting, searching, studying, closingExit, hesitating}, why)
}

// offerToFetch has a Shadow take on the seal that it is fetching, unless it is nearly there.
func (k *knowledge) offerToFetch(chosen intent) shadows.PactTerms {
	site, isPlace := k.District.Place(district.PlaceID(chosen.place))
	if chosen.motive != fetching || !isPlace {
		return noOffer
	}
	turns := k.place(site.ID).Turns
	if turns <= 1 {
		return noOffer
	}
	return shadows.PactTerms{Who: k.You.ID, Covers: chosen.place, Until: k.Turn + turns + 1, Loose: true}
}

// exitCoverTurns is how long a detective is asked to cover an exit.
const exitCoverTurns = 5

// askToCoverExit follows an alarm. The detective who is second nearest to the likeliest exit asks the nearest to cover it.
func (k *knowledge) askToCoverExit() shadows.PactTerms {
	theft, stolen := latestFact(k, anyFact[shadows.SealTaken])
	if stolen == 0 || stolen != k.Turn-1 {
		return noOffer
	}
	exit := k.nearestTo(k.place(theft.Cache).Node, k.exits)
	team := k.teamByDistance(exit.Node)
	if team[1].ID != k.You.ID {
		return noOffer
	}
	return shadows.PactTerms{Who: team[0].ID, Covers: engine.Target(exit.ID), Until: k.Turn + exitCoverTurns, Loose: true}
}
