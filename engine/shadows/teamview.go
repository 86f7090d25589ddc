package shadows

import (
	"slices"

	"stiny/engine"
)

// TeamView is for a spectator who looks through one team's eyes. It has all that
// any of the team knows.
func (g *Game) TeamView(team engine.Team) *View {
	members := g.membersOf(team)
	view := g.View(members[0])
	for _, member := range members[1:] {
		for i, figure := range g.View(member).Figures {
			view.Figures[i].merge(figure)
		}
	}
	view.Viewer = engine.Spectator
	view.Choice = nil
	view.Memories = nil
	isMember := func(seat engine.SeatID) bool { return slices.Contains(members, seat) }
	for _, event := range g.Events() {
		if slices.ContainsFunc(event.Audience, isMember) {
			view.Memories = append(view.Memories, event.AsMemory())
		}
	}
	return view
}

// merge adds what another viewer knows of the same character. Of two old sightings it keeps the later.
func (f *Figure) merge(other Figure) {
	for tick, spot := range other.Track {
		if spot != nil {
			f.Track[tick] = spot
		}
	}
	if other.Location != nil {
		f.Location = other.Location
		f.Carrying = other.Carrying
		f.LastSeen = nil
	}
	if f.Location != nil || other.LastSeen == nil {
		return
	}
	if f.LastSeen == nil || other.LastSeen.Turn > f.LastSeen.Turn {
		f.LastSeen = other.LastSeen
	}
}
