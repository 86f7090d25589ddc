package bots

import (
	"cmp"
	"slices"

	"stiny/engine"
	"stiny/engine/shadows"
)

// command is what an order asks for. The values are those of phrases.toml.
type command string

const (
	goThere     command = "go"
	stayPut     command = "stay"
	takeCover   command = "hide"
	searchThere command = "search"
	passSeal    command = "pass"
	meetUp      command = "meet"
	followThem  command = "follow"
	divertThem  command = "divert"
	closeThere  command = "close"
	takeSeal    command = "take"
	deliverSeal command = "deliver"
	goToAnExit  command = "exit"
	carryOn     command = "carry_on"
)

// order is a teammate's wish. The zero value is none.
type order struct {
	command command
	// place and person are what it is about, as far as the command has any.
	place  engine.Target
	person engine.SeatID
	turn   int
	// sprint asks for one, in the first turn. isBare is true of a place with no verb.
	sprint, isBare bool
}

// orderTurns is how long an order holds, and standstillTurns one to stay or to hide, which gets nothing done.
const (
	orderTurns      = 8
	standstillTurns = 4
)

// followOrders puts an order or a pact, whichever is newer, in place of the bot's own intent. A bot that
// is too busy keeps its intent and says so once, and so does one that cannot obey.
func (k *knowledge) followOrders(own intent) intent {
	if own.motive == escaping && !k.isCarrying() {
		// It sets out in the hope of a pass, which a human must be told of.
		own.motive = awaitingPass
	}
	current := k.latestOrder()
	if promised, bound := k.pactAsOrder(); bound && promised.turn >= current.turn {
		current = promised
	}
	if current.command == "" {
		return own
	}
	isNew := current.turn == k.Turn-1
	switch {
	case k.isOver(current):
		if isNew {
			return own.saying(resuming, own.place)
		}
		return own
	case isUrgent(own.motive, current.command):
		if isNew {
			refusal := own.saying(refusingBusy, own.place)
			refusal.excuse = own.motive
			return refusal
		}
		return own
	}
	return k.obey(current, own)
}

// saying keeps the action, and gives it other words.
func (i intent) saying(why motive, about engine.Target) intent {
	return intent{action: i.action, motive: why, place: about}
}

// isUrgent reports whether a bot's own work comes before a command.
func isUrgent(why motive, asked command) bool {
	switch why {
	case delivering:
		return asked != deliverSeal && asked != goToAnExit
	case chasing:
		return true
	case closingExit:
		return asked != closeThere
	case taking:
		return asked != takeSeal && asked != takeCover && asked != passSeal
	case diverting, hiding, climbing:
		// Whoever calls for cover, for the seal or for a diversion knows that the moment is tight.
		return asked != takeCover && asked != passSeal && asked != divertThem
	}
	return false
}

// latestOrder finds the one that was given last, unless it is too old. An arrest ends it.
func (k *knowledge) latestOrder() order {
	for _, memory := range slices.Backward(k.observation.Memories) {
		if k.Turn-memory.Turn > orderTurns {
			break
		}
		switch fact := memory.Fact.(type) {
		case engine.Said:
			if given := k.hear(fact).order; given.command != "" {
				given.turn = memory.Turn
				return given
			}
		case shadows.Arrested:
			if fact.Shadow == k.You.ID {
				return order{}
			}
		}
	}
	return order{}
}

// hear takes a signal for this bot or for the whole team, or else reads the words.
func (k *knowledge) hear(said engine.Said) reading {
	signal := said.Signal
	isSignalled := signal.Kind == shadows.Ordered && (signal.Who == k.You.ID || signal.Who == "")
	switch {
	case said.Speaker == k.You.ID:
		return reading{}
	case isSignalled && signal.Target == "":
		return reading{order: order{command: carryOn}}
	case isSignalled:
		return reading{order: order{command: goThere, place: signal.Target}}
	}
	return k.read(said)
}

// justHeard reports whether the turn just played brought this bot an order or a binding proposal, and any sentence that puzzled it.
func (k *knowledge) justHeard() (isOrdered bool, puzzling string) {
	if pact, ok := k.ownPact(shadows.Proposed); ok && !pact.Loose {
		isOrdered = true
	}
	for _, memory := range slices.Backward(k.observation.Memories) {
		if memory.Turn < k.Turn-1 {
			break
		}
		if said, isSpeech := memory.Fact.(engine.Said); isSpeech {
			heard := k.hear(said)
			isOrdered = isOrdered || heard.order.command != ""
			puzzling = cmp.Or(puzzling, heard.puzzling)
		}
	}
	return isOrdered, puzzling
}

// lastWords are the motives after which nothing is left of an order.
var lastWords = []motive{
	joined, refusingUnable, refusingNoSeal, refusingHandsFull, refusingLost,
	refusingNoClosure, refusingNoExit, refusingLaden, refusingEmpty,
}

// isOver reports whether an order has been carried out, or turned down for good.
func (k *knowledge) isOver(given order) bool {
	isLastWord := func(thought engine.Reflected) bool { return slices.Contains(lastWords, motive(thought.Aim.Motive)) }
	if happenedAfter(k, given.turn, isLastWord) {
		return true
	}
	switch given.command {
	case goThere:
		// A Shadow's own work goes on from there, and a detective holds the post.
		hasArrived := func(arrival shadows.Arrived) bool { return arrival.Who == k.You.ID && arrival.Place == given.place }
		return k.isShadow() && (k.isAt(given.place) || happenedAfter(k, given.turn, hasArrived))
	case closeThere:
		return happenedAfter(k, given.turn, anyFact[shadows.ExitClosing])
	case divertThem:
		return happenedAfter(k, given.turn, func(done shadows.Diverted) bool { return done.Shadow == k.You.ID })
	case takeSeal:
		return happenedAfter(k, given.turn-1, func(theft shadows.SealTaken) bool { return theft.By == k.You.ID })
	case deliverSeal, goToAnExit:
		isAtAnExit := func(arrival shadows.Arrived) bool { return arrival.Who == k.You.ID && k.isExit(arrival.Place) }
		hasArrived := given.command == goToAnExit && k.isShadow() && happenedAfter(k, given.turn, isAtAnExit)
		hasDelivered := happenedAfter(k, given.turn-1, func(done shadows.SealDelivered) bool { return done.By == k.You.ID })
		hasPassed := happenedAfter(k, given.turn, func(pass shadows.SealPassed) bool { return pass.From == k.You.ID })
		return hasArrived || hasDelivered || hasPassed
	case stayPut, takeCover:
		return k.Turn-given.turn > standstillTurns
	case searchThere:
		hasSearched := happenedAfter(k, given.turn, func(done shadows.Searched) bool { return done.Who == k.You.ID })
		return hasSearched && (given.place == "" || len(k.hideoutsToSearch(given)) == 0)
	case passSeal, meetUp:
		// A pass in the very turn of the order counts too.
		hasPassed := func(pass shadows.SealPassed) bool {
			return pass.From == k.You.ID || given.command == meetUp && pass.To == k.You.ID
		}
		return happenedAfter(k, given.turn-1, hasPassed)
	}
	return given.command == carryOn
}

// happenedAfter reports whether a memory from after a turn matches.
func happenedAfter[Fact engine.Fact](k *knowledge, turn int, matches func(Fact) bool) bool {
	for _, memory := range slices.Backward(memoriesWith[Fact](k)) {
		if memory.Turn <= max(turn, 0) {
			break
		}
		if fact, ok := memory.Fact.(Fact); ok && matches(fact) {
			return true
		}
	}
	return false
}
