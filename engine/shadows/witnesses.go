package shadows

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/street"
)

// Witness is someone who stands at a corner all night. Everyone knows where.
type Witness struct {
	Node district.NodeID
	// Asked is the turn in which the detectives last heard from them, or 0. The Shadows are not told.
	Asked int
}

// Passing is a Shadow whom a witness saw go by.
type Passing struct {
	Corner district.NodeID `json:"corner"`
	Who    engine.SeatID   `json:"who"`
	// Turn and Tick are when the witness last saw them. Point and Node are where, and Heading which way they were going.
	Turn    int              `json:"seen_turn"`
	Tick    int              `json:"tick"`
	Point   district.Point   `json:"point"`
	Node    district.NodeID  `json:"node"`
	Heading district.Compass `json:"heading,omitempty"`
	Level   district.Level   `json:"level,omitempty"`
}

func (p Passing) sighting() Sighting {
	return Sighting{Point: p.Point, Level: p.Level, Node: p.Node, Turn: p.Turn, Tick: p.Tick, Witnessed: true}
}

// Witnessed tells the Shadows that a witness has seen one of them.
type Witnessed struct {
	Who    engine.SeatID    `json:"who"`
	Corner district.NodeID  `json:"corner"`
	Area   district.PlaceID `json:"area"`
}

func (Witnessed) Kind() engine.Kind     { return "witnessed" }
func (Witnessed) Source() engine.Source { return engine.Seen }

// Testified tells the detectives what a witness saw. One who saw nobody logs nothing, and is only noted as asked.
type Testified struct {
	Asker engine.SeatID    `json:"asker"`
	Area  district.PlaceID `json:"area"`
	Passing
}

func (Testified) Kind() engine.Kind     { return "testified" }
func (Testified) Source() engine.Source { return engine.Seen }

// WitnessCorners lists where the witnesses of a district stand. Read only.
func (r Rules) WitnessCorners(d *district.District) []district.NodeID {
	if r.Witnesses == 0 {
		return nil
	}
	return d.BusyCorners(r.Witnesses)
}

// AskingReachOf is how near to a witness a detective with a talent must come.
func (r *Rules) AskingReachOf(talent Talent) district.Length {
	if talent == Tracker {
		return r.TrackerReach
	}
	return r.AskingReach
}

// resolveWitnesses has each witness note who came by in this turn, and then tell all that they remember to a detective who did.
func (g *Game) resolveWitnesses() {
	isForgotten := func(passing Passing) bool { return g.Turn()-passing.Turn >= g.Rules.WitnessMemory }
	g.State.Passings = slices.DeleteFunc(g.State.Passings, isForgotten)
	for _, corner := range g.witnesses {
		spot := g.spotOfNode(corner)
		for i := district.TeamSize; i < len(g.State.Characters); i++ {
			g.watchFrom(spot, &g.State.Characters[i], g.Tracks[i])
		}
		for i, detective := range g.detectives() {
			if _, came := g.lastTickNear(spot, g.Rules.AskingReachOf(detective.Talent), g.Tracks[i]); came {
				g.ask(corner, detective.ID)
				break
			}
		}
	}
}

// lastTickNear looks at a track only every few ticks, from its end.
func (g *Game) lastTickNear(spot street.Spot, distance district.Length, track street.Track) (tick int, came bool) {
	for tick := len(track) - 1; tick >= 0; tick -= ticksBetweenLooks {
		if track[tick].Point.Within(distance, spot.Point) && street.Near(g.District, distance, track[tick].Spot, spot) {
			return tick, true
		}
	}
	return 0, false
}

// watchFrom passes over the mimic, the cat during a climb, and whoever hides or is covered by a false trail.
func (g *Game) watchFrom(corner street.Spot, shadow *Character, track street.Track) {
	if !shadow.free() || shadow.Talent == Mimic || shadow.ClimbTurn == g.Turn() || shadow.Hidden || g.isCovered(shadow) {
		return
	}
	tick, came := g.lastTickNear(corner, g.Rules.WitnessSight, track)
	if !came {
		return
	}
	step := track[tick]
	passing := Passing{Corner: corner.Position.To, Who: shadow.ID, Turn: g.Turn(), Tick: tick, Point: step.Point, Node: step.Position.To}
	passing.Level = step.Level
	if before := track[max(tick-ticksBetweenLooks, 0)].Point; before != step.Point {
		passing.Heading = before.CompassTo(step.Point)
	}
	isEarlierOne := func(other Passing) bool { return other.Corner == passing.Corner && other.Who == passing.Who }
	// The Shadows have already been told of one whom the witness saw as the last turn ended.
	stayedInView := slices.ContainsFunc(g.State.Passings, func(other Passing) bool {
		return isEarlierOne(other) && other.Turn == g.State.Played && other.Tick == street.Ticks
	})
	g.State.Passings = append(slices.DeleteFunc(g.State.Passings, isEarlierOne), passing)
	if !stayedInView {
		g.tellTeam(Shadows, Witnessed{Who: shadow.ID, Corner: passing.Corner, Area: g.District.AreaOf(corner.Point)})
	}
}

// ask tells the detectives of each passing since they last asked at a corner, unless they have since placed that Shadow.
func (g *Game) ask(corner district.NodeID, asker engine.SeatID) {
	for _, passing := range g.State.Passings {
		if passing.Corner != corner || passing.Turn <= g.State.Asked[corner] {
			continue
		}
		sighting := passing.sighting()
		if g.isNewsToDetectives(passing.Who, sighting) {
			g.showToTeam(Detectives, passing.Who, sighting)
			g.tellTeam(Detectives, Testified{Asker: asker, Area: g.District.AreaOf(g.District.Nodes[corner]), Passing: passing})
		}
	}
	if g.State.Asked == nil {
		g.State.Asked = map[district.NodeID]int{}
	}
	g.State.Asked[corner] = g.Turn()
}

// isNewsToDetectives is false once any of them has a later sighting, or has seen that Shadow in the same turn, which tells more.
func (g *Game) isNewsToDetectives(who engine.SeatID, sighting Sighting) bool {
	return !slices.ContainsFunc(g.detectives(), func(detective Character) bool {
		known, isKnown := detective.Sightings[who]
		seenThatTurn := known.Turn == sighting.Turn && known.IsGlimpse()
		return isKnown && (seenThatTurn || !sighting.isLaterThan(known))
	})
}

// forgetPassingsOf drops a trail that has ended in custody.
func (g *Game) forgetPassingsOf(prisoner *Character) {
	g.State.Passings = slices.DeleteFunc(g.State.Passings, func(passing Passing) bool { return passing.Who == prisoner.ID })
}

func (g *Game) witnessesKnownTo(team engine.Team) []Witness {
	witnesses := make([]Witness, len(g.witnesses))
	for i, corner := range g.witnesses {
		witnesses[i].Node = corner
		if team == Detectives {
			witnesses[i].Asked = g.State.Asked[corner]
		}
	}
	return witnesses
}
