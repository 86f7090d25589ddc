package shadows

import "stiny/engine"

// The signals of the pursuit.
const (
	// Spotted and SpottedCarrier say that an opponent was at a junction as the last turn ended.
	Spotted        engine.SignalKind = "spotted"
	SpottedCarrier engine.SignalKind = "spotted_with_seal"
	// Ordered asks a teammate, or with none named the team, to go to a target. With no target it frees them.
	Ordered engine.SignalKind = "order"
	// Claimed says that the speaker will see to a place.
	Claimed engine.SignalKind = "claim"
)

// tidySignal drops a signal that names nothing in the match.
func (g *Game) tidySignal(signal engine.Signal) engine.Signal {
	namesPlace := isPlace(g.District, signal.Target)
	_, namesJunction := g.District.Junction(string(signal.Target))
	namesSomeone := g.indexOf(signal.Who) >= 0
	var valid bool
	switch signal.Kind {
	case Spotted, SpottedCarrier:
		valid = namesJunction && namesSomeone
	case Claimed:
		valid = namesPlace && signal.Who == ""
	case Ordered:
		validTarget := namesPlace || namesJunction || signal.Target == ""
		valid = validTarget && (namesSomeone || signal.Who == "")
	}
	if !valid {
		return engine.Signal{}
	}
	return signal
}
