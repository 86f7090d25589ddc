package shadows

import "stiny/engine"

// TeamView is for a spectator who looks through one team's eyes. It has all that
// any of the team knows.
func (g *Game) TeamView(team engine.Team) *View {
	members := g.membersOf(team)
	view := g.View(members[0])
	for _, member := range members[1:] {
		other := g.View(member)
		for i, figure := range other.Figures {
			view.Figures[i].merge(figure)
		}
		for i, opponent := range other.Situation.Opponents {
			view.Situation.Opponents[i].merge(opponent)
		}
	}
	view.Viewer = engine.Spectator
	view.Choice = nil
	view.Memories = g.Log.MemoriesOfTeam(team, members)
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

// merge keeps the later of two sightings, so that a team's forecast goes by the same ones as its figures.
func (o *Opponent) merge(other Opponent) {
	if other.LastSeen == nil || o.InSight {
		return
	}
	if o.LastSeen == nil || other.InSight || other.LastSeen.Age < o.LastSeen.Age {
		*o = other
	}
}
