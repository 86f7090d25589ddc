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

// order is a teammate's wish that this bot go somewhere.
type order struct {
	target engine.Target
	turn   int
}

// order finds the latest: a signal, or a typed message that names this bot and then a place.
func (s *senses) order() order {
	for _, memory := range slices.Backward(s.observation.Memories) {
		if s.Turn-memory.Turn > orderTurns {
			break
		}
		switch f := memory.Fact.(type) {
		case engine.Said:
			if f.Speaker == s.You.ID || f.Signal.Kind != "" && f.Signal.Kind != shadows.Ordered {
				continue
			}
			if f.Signal.Kind == shadows.Ordered && (f.Signal.Who == s.You.ID || f.Signal.Who == "") {
				return order{f.Signal.Target, memory.Turn}
			}
			if target := s.typedOrder(f.Text); target != "" {
				return order{target, memory.Turn}
			}
		case shadows.Arrested:
			if f.Shadow == s.You.ID {
				return order{}
			}
		}
	}
	return order{}
}

// typedOrder reads "Nora, go to Sulická". Czech names change their endings when
// called, so their stems are matched.
func (s *senses) typedOrder(text string) (target engine.Target) {
	called, rest, _ := strings.Cut(strings.TrimSpace(text), " ")
	called = strings.ToLower(strings.TrimRight(called, ",:!"))
	if stem := strings.ToLower(strings.TrimRight(s.You.Name, "ao")); !strings.HasPrefix(called, stem) || len(called) > len(stem)+1 {
		return ""
	}
	rest = strings.ToLower(rest)
	for _, place := range s.Places {
		if strings.Contains(rest, strings.ToLower(place.Name)) || slices.Contains(strings.FieldsFunc(rest, func(r rune) bool { return !unicode.IsLetter(r) }), string(place.ID)) {
			target = engine.Target(place.ID)
		}
	}
	return target
}

// heed follows an order or a pact, whichever is newer, unless what the bot is about is too pressing. It then
// says so once.
func (s *senses) heed(own intent) intent {
	o := s.order()
	if promised, bound := s.promise(); bound && promised.turn >= o.turn {
		o = promised
	}
	if o.target == "" {
		return own
	}
	goal := s.nodeOf(o.target)
	switch {
	case own.motive == delivering || own.motive == taking || own.motive == chasing || own.motive == diverting:
	case s.You.Team == shadows.Shadows && s.guarded(goal):
		own.motive, own.place = refusingGuarded, o.target
		return own
	case s.You.Team == shadows.Shadows && s.reached(o):
		return own
	default:
		return s.goTo(goal, obeying)
	}
	if o.turn == s.Turn-1 {
		own.motive, own.place = refusingBusy, o.target
	}
	return own
}

// reached ends a Shadow's order, whose own work goes on from there. A detective holds the post.
func (s *senses) reached(o order) bool {
	_, arrived := latest(s, func(f shadows.Arrived) bool { return f.Place == o.target })
	return arrived > o.turn || s.You.Position == district.At(s.nodeOf(o.target))
}

// guarded reports whether a detective is known to be on the way to a node.
func (s *senses) guarded(goal node) bool {
	return slices.ContainsFunc(s.sightings(true), func(seen sighting) bool {
		return seen.age == 0 && s.walk(s.You.Colleague, seen.at)+s.metres(seen.at, goal)-s.walk(s.You.Colleague, goal) < 50
	})
}
