package tag

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
)

// Move walks toward a place for one turn. The only other action is [engine.Wait].
const Move engine.ActionType = "move"

// MoveDetails is what a move may carry beside its target.
type MoveDetails struct {
	// Tiptoe goes at half the pace, unseen.
	Tiptoe bool `json:"tiptoe,omitempty"`
}

var fields = map[engine.ActionType][]engine.Field{Move: {{Name: "tiptoe", Switch: true}}}

// Situation is the present as one player knows it.
type Situation struct {
	You       engine.Seat      `json:"you"`
	Area      district.PlaceID `json:"your_area"`
	TurnsLeft int              `json:"turns_left"`
	// Places are the targets of a move, which a prompt has among the legal actions.
	Places []engine.Target `json:"-"`
}

// Judge accepts a wait, and a move to any place.
func (s Situation) Judge(d engine.Decision) engine.Ruling {
	switch {
	case d.Unusable != "":
		return engine.Refuse(d.Unusable)
	case d.Action.Type == engine.Wait:
		return engine.Ruling{Action: engine.Action{Type: engine.Wait}}
	case d.Action.Type != Move:
		return engine.Refuse(engine.UnknownAction)
	case !slices.Contains(s.Places, d.Action.Target):
		return engine.Refuse(engine.UnknownTarget)
	}
	// Decoding and encoding drops any detail that this game does not have.
	details := engine.DecodeDetails[MoveDetails](d.Action.Details)
	return engine.Ruling{Action: engine.Action{Type: Move, Target: d.Action.Target, Details: engine.EncodeDetails(details)}}
}

// Beliefs is empty, since this game checks no stated facts.
func (Situation) Beliefs(engine.Decision) []engine.Belief { return nil }

// Disprove never does.
func (Situation) Disprove(engine.Belief) (engine.Belief, bool) { return engine.Belief{}, false }

func (g *Game) situation(seat engine.SeatID) Situation {
	player := g.player(seat)
	s := Situation{You: player.Seat, Area: g.areaOf(player), TurnsLeft: g.Rules.Turns - g.State.Played}
	for _, place := range g.District.Places {
		s.Places = append(s.Places, engine.Target(place.ID))
	}
	return s
}

// Observe returns all that a seat knows.
func (g *Game) Observe(seat engine.SeatID) engine.Observation {
	situation := g.situation(seat)
	legal := []engine.Action{{Type: engine.Wait}}
	for _, place := range situation.Places {
		legal = append(legal, engine.Action{Type: Move, Target: place})
	}
	memories := g.Log.Memories(seat)
	return engine.Observation{Seat: seat, Turn: g.Turn(), Legal: legal, Fields: fields, Situation: situation, Memories: memories}
}

// Judge depends on nothing but the seat's situation.
func (g *Game) Judge(seat engine.SeatID, d engine.Decision) engine.Ruling {
	return g.situation(seat).Judge(d)
}

// View is the game's own part of what a screen is given.
type View struct {
	// Areas has those whose whereabouts the viewer knows.
	Areas map[engine.SeatID]district.PlaceID
}

// Game names the game.
func (View) Game() engine.GameID { return ID }

// Show filters the match for a seat, or for the spectator.
func (g *Game) Show(viewer engine.SeatID, decided bool) engine.View {
	own := View{Areas: map[engine.SeatID]district.PlaceID{}}
	for _, player := range g.State.Players {
		if viewer == engine.Spectator || viewer == player.ID {
			own.Areas[player.ID] = g.areaOf(player)
		}
	}
	// A game with secret teams must leave out here those that the viewer does not know.
	view := engine.View{Cast: g.Seats(), Own: own}
	view.Standpoint = engine.Standpoint{Viewer: viewer, Played: g.State.Played, Outcome: g.State.Outcome}
	if viewer == engine.Spectator {
		view.Memories = engine.Everything(g.Events())
		return view
	}
	view.Team = g.player(viewer).Team
	view.Memories = g.Log.Memories(viewer)
	view.Deciding = !decided && slices.Contains(g.Actors(), viewer)
	return view
}

// ShowSides offers a spectator no narrower view.
func (*Game) ShowSides() map[engine.Team]engine.View { return nil }
