package bots

import (
	"slices"
	"strings"
	"unicode"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// orderTurns is how long an order holds.
const orderTurns = 8

// order is a teammate's wish that this bot go somewhere. The zero value is none.
type order struct {
	target engine.Target
	turn   int
}

// followOrders puts an order or a pact, whichever is newer, in place of the bot's own intent. A bot that
// is too busy keeps its intent and says so once, and so does a Shadow who would walk into a detective.
func (k *knowledge) followOrders(own intent) intent {
	current := k.latestOrder()
	if promised, bound := k.pactAsOrder(); bound && promised.turn >= current.turn {
		current = promised
	}
	if current.target == "" {
		return own
	}
	if isUrgent(own.motive) {
		if current.turn == k.Turn-1 {
			return intent{action: own.action, motive: refusingBusy, place: current.target}
		}
		return own
	}
	goal := k.nodeOf(current.target)
	if k.isShadow() && k.detectiveOnTheWayTo(goal) {
		return intent{action: own.action, motive: refusingGuarded, place: current.target}
	}
	// A Shadow's own work goes on from there, and a detective holds the post.
	if k.isShadow() && k.hasCarriedOut(current) {
		return own
	}
	return k.goTo(goal, obeying)
}

func isUrgent(why motive) bool {
	return why == delivering || why == taking || why == chasing || why == diverting || why == searching || why == hiding || why == climbing
}

// latestOrder finds the one that still holds. An arrest ends it.
func (k *knowledge) latestOrder() order {
	for _, memory := range slices.Backward(k.observation.Memories) {
		if k.Turn-memory.Turn > orderTurns {
			break
		}
		switch fact := memory.Fact.(type) {
		case engine.Said:
			if target, ordered := k.orderIn(fact); ordered {
				return order{target: target, turn: memory.Turn}
			}
		case shadows.Arrested:
			if fact.Shadow == k.You.ID {
				return order{}
			}
		}
	}
	return order{}
}

// orderIn reads a signal for this bot or for the whole team, or else typed words.
func (k *knowledge) orderIn(said engine.Said) (engine.Target, bool) {
	signal := said.Signal
	meansSomethingElse := signal.Kind != "" && signal.Kind != shadows.Ordered
	if said.Speaker == k.You.ID || meansSomethingElse {
		return "", false
	}
	if signal.Kind == shadows.Ordered && (signal.Who == k.You.ID || signal.Who == "") {
		return signal.Target, true
	}
	firstWord, rest, _ := strings.Cut(strings.TrimSpace(said.Text), " ")
	if !k.isOwnName(firstWord) {
		return "", false
	}
	place := k.placeNamedIn(rest)
	return engine.Target(place), place != ""
}

// isOwnName matches the stem, since Czech names change their endings when called: "Nora" becomes "Noro".
func (k *knowledge) isOwnName(word string) bool {
	called := strings.ToLower(strings.TrimRight(word, ",:!"))
	stem := strings.ToLower(strings.TrimRight(k.You.Name, "ao"))
	return strings.HasPrefix(called, stem) && len(called) <= len(stem)+1
}

// placeNamedIn finds a place by its name or its id. Of several, it takes the last in the district's list.
func (k *knowledge) placeNamedIn(text string) district.PlaceID {
	text = strings.ToLower(text)
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	for _, place := range slices.Backward(k.Places) {
		if strings.Contains(text, strings.ToLower(place.Name)) || slices.Contains(words, string(place.ID)) {
			return place.ID
		}
	}
	return ""
}

func (k *knowledge) hasCarriedOut(given order) bool {
	_, arrived := latestFact(k, func(arrival shadows.Arrived) bool { return arrival.Place == given.target })
	return arrived > given.turn || k.isAt(given.target)
}

// onTheWayDetour is the longest detour by which a detective still counts as being on a route.
const onTheWayDetour = 50

// detectiveOnTheWayTo goes only by sightings from the turn just played.
func (k *knowledge) detectiveOnTheWayTo(goal district.NodeID) bool {
	for _, seen := range k.sightings(ownEyesAndRadio) {
		if seen.age > 0 {
			continue
		}
		detour := k.ownDistance(seen.node) + k.distance(seen.node, goal) - k.ownDistance(goal)
		if detour < onTheWayDetour {
			return true
		}
	}
	return false
}
