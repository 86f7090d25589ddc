package recap

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/street"
	"stiny/game/locale"
	"stiny/game/shadows/moments"
)

// CloseCall is a moment at which a Shadow and a detective came near each other, and the Shadow got away.
type CloseCall struct {
	Shadow, Detective engine.SeatID
	Turn              int
	Distance          district.Length
	// Point is where the Shadow was.
	Point            district.Point
	Hidden, WithSeal bool
	// Sneaking is true of a Shadow on the way to a hideout, and Diverted of a detective who could arrest nobody.
	Sneaking, Diverted bool
	// Unnoticed is true if the detectives neither saw that Shadow in that turn nor placed them otherwise.
	Unnoticed bool
}

// ClosestCall finds the nearest that involves one of some seats. It reports false if there was none,
// or none near enough to be worth telling beside an arrest.
func (m Match) ClosestCall(seats []engine.SeatID) (closest CloseCall, found bool) {
	closest.Distance = district.Unreachable
	for turn := 1; turn < len(m.Views); turn++ {
		figures := m.Views[turn].Figures
		for i := district.TeamSize; i < len(figures); i++ {
			if figures[i].Climbed || !m.getsAway(turn, figures[i].ID) {
				continue
			}
			for j := range district.TeamSize {
				if !slices.Contains(seats, figures[i].ID) && !slices.Contains(seats, figures[j].ID) {
					continue
				}
				if call := nearestPass(&figures[i], &figures[j]); call.Distance < closest.Distance {
					closest = call
					closest.Turn = turn
				}
			}
		}
	}
	isOutdone := closest.Distance > m.Rules.Walk/2 && slices.ContainsFunc(m.Events(), Event.IsArrest)
	if closest.Turn == 0 || isOutdone {
		return CloseCall{}, false
	}
	for fact := range m.Views[closest.Turn].Latest() {
		if diversion, isDiversion := fact.(shadows.Diverted); isDiversion && diversion.Detective == closest.Detective {
			closest.Diverted = true
		}
	}
	closest.WithSeal = m.turn(closest.Turn).Carries(closest.Shadow)
	closest.Unnoticed = !wasPlaced(m.Views[closest.Turn], closest.Shadow)
	return closest, true
}

// getsAway is false for a Shadow who is arrested in a turn or the next, since the last steps of a chase are no close call.
func (m Match) getsAway(turn int, shadow engine.SeatID) bool {
	around := m.Views[turn-1 : min(turn+2, len(m.Views))]
	return !slices.ContainsFunc(around, func(view *shadows.View) bool { return view.Figure(shadow).Custody != nil })
}

func nearestPass(shadow, detective *shadows.Figure) CloseCall {
	tick, distance := moments.NearestPass(shadow, detective)
	call := CloseCall{Shadow: shadow.ID, Detective: detective.ID, Distance: distance}
	if distance == district.Unreachable {
		return call
	}
	end := shadow.Track[street.Ticks]
	call.Point = shadow.Track[tick].Point
	call.Hidden = shadow.Hidden && end != nil && call.Point == end.Point
	call.Sneaking = shadow.Hidden && !call.Hidden
	return call
}

func wasPlaced(view *shadows.View, shadow engine.SeatID) bool {
	for fact := range view.Latest() {
		var who engine.SeatID
		switch fact := fact.(type) {
		case shadows.Sighted:
			who = fact.Who
		case shadows.Heard:
			who = fact.Who
		case shadows.Shown:
			who = fact.Who
		case shadows.Pinpointed:
			who = fact.Who
		}
		if who == shadow {
			return true
		}
	}
	return false
}

// TellCloseCall words one for the player of a single seat, or with no seat for anyone.
func (m Match) TellCloseCall(call CloseCall, you engine.SeatID) string {
	// Nearer than this, a number would say less than words.
	const touching = 3 * district.Metre
	id := locale.ID("close.street")
	if call.Hidden {
		id = "close.hideout"
	}
	if call.Distance < touching {
		id += "_touching"
	}
	switch you {
	case call.Shadow:
		id += "_shadow"
	case call.Detective:
		id += "_detective"
	}
	isFar := call.Distance > m.Rules.Walk
	if isFar {
		id = "close.far"
	}
	args := locale.Args{Who: m.name(call.Detective), Other: m.name(call.Shadow), Count: call.Distance.Metres()}
	text := locale.Fill("close.when", locale.Args{Turn: call.Turn, Place: m.placeNear(call.Point), Text: locale.Fill(id, args)})
	if why := m.whyNoArrest(call); why != "" {
		text += " " + locale.Fill(why, args)
	}
	switch {
	case isFar:
	case call.WithSeal && call.Unnoticed:
		text += " " + locale.Text("close.unnoticed_with_seal")
	case call.WithSeal:
		text += " " + locale.Text("close.with_seal")
	case call.Unnoticed:
		text += " " + locale.Text("close.unnoticed")
	}
	return text
}

// whyNoArrest is empty if the distance or the hideout says it all.
func (m Match) whyNoArrest(call CloseCall) locale.ID {
	switch {
	case call.Hidden || call.Distance > m.Rules.ArrestReach:
		return ""
	case call.Diverted:
		return "close.diverted"
	case call.Sneaking:
		return "close.sneaking"
	}
	return "close.out_of_reach"
}
