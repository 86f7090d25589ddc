package bots

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

func inMetres(length district.Length) float64 { return float64(length) / float64(district.Metre) }

func fromMetres(metres float64) district.Length {
	return district.Length(metres * float64(district.Metre))
}

// distance is the walk between two nodes. The district keeps its routes by the first, so pass first the one
// that is asked about often.
func (k *knowledge) distance(from, to district.NodeID) float64 {
	return inMetres(k.District.Between(from, to))
}

// walker measures the walks of a member of the team, who must first finish the stretch that they are on.
type walker struct {
	restOfStretch float64
	pace          float64
	walks         district.Walks
}

func (k *knowledge) walkerOf(member shadows.Colleague) walker {
	next := member.Position.To
	rest := inMetres(k.District.Walk(member.Position, next))
	return walker{restOfStretch: rest, pace: k.paceOf(member.Gait()), walks: k.District.WalksFrom(next)}
}

func (w *walker) distanceTo(node district.NodeID) float64 {
	return w.restOfStretch + inMetres(w.walks.To(node))
}

// distanceFor is the walk of a member of the team.
func (k *knowledge) distanceFor(member shadows.Colleague, to district.NodeID) float64 {
	walker := k.walkerOf(member)
	return walker.distanceTo(to)
}

// ownDistance is this bot's walk.
func (k *knowledge) ownDistance(to district.NodeID) float64 { return k.ownWalker.distanceTo(to) }

// nextNode is where this bot stands, or the end of the stretch that it is on.
func (k *knowledge) nextNode() district.NodeID { return k.You.Position.To }

// paceOf is the metres that are covered in a turn.
func (k *knowledge) paceOf(gait shadows.Gait) float64 { return inMetres(k.Rules.Pace(gait)) }

// ownPace is this bot's, with its talent and its load.
func (k *knowledge) ownPace(sprint bool) float64 {
	gait := k.You.Gait()
	gait.Sprint = sprint
	return k.paceOf(gait)
}

// walkingPace and carryingPace are those of someone with no talent.
func (k *knowledge) walkingPace() float64  { return k.paceOf(shadows.Gait{}) }
func (k *knowledge) carryingPace() float64 { return k.paceOf(shadows.Gait{Carrying: true}) }

// apart is the straight line between two nodes.
func (k *knowledge) apart(a, b district.NodeID) float64 {
	return inMetres(k.District.Nodes[a].Distance(k.District.Nodes[b]))
}

// nearestTo returns the one of some places that is nearest to a node. Less than a metre makes no difference.
func (k *knowledge) nearestTo(node district.NodeID, places []shadows.Destination) shadows.Destination {
	return slices.MinFunc(places, func(a, b shadows.Destination) int {
		return int(k.distance(a.Node, node) - k.distance(b.Node, node))
	})
}

// teamByDistance lists the free team, the nearest to a node first. Less than a metre makes no difference.
func (k *knowledge) teamByDistance(node district.NodeID) []shadows.Colleague {
	team := slices.Clone(k.freeTeam)
	slices.SortStableFunc(team, func(a, b shadows.Colleague) int {
		return int(k.distanceFor(a, node) - k.distanceFor(b, node))
	})
	return team
}

// areaAlong is the area that is reached after some length of the shortest route between two nodes.
func (k *knowledge) areaAlong(from, to district.NodeID, length district.Length) district.PlaceID {
	position := k.District.Advance(district.At(from), to, length)
	return k.District.AreaOf(k.District.PointOf(position))
}

// areaOf is the place that is nearest to a node.
func (k *knowledge) areaOf(node district.NodeID) district.PlaceID {
	return k.District.AreaOf(k.District.Nodes[node])
}

// targetAt names a node: as its place if it has one, else as a junction, or by its area if the rules allow no junctions.
func (k *knowledge) targetAt(node district.NodeID) engine.Target {
	if place, ok := k.District.PlaceAt(district.At(node)); ok {
		return engine.Target(place.ID)
	}
	if !k.Rules.FreeTargets {
		return engine.Target(k.areaOf(node))
	}
	return engine.Target(district.JunctionID(node))
}

// nodeOf takes a junction or a place, but not a person.
func (k *knowledge) nodeOf(target engine.Target) district.NodeID {
	if node, isJunction := k.District.Junction(string(target)); isJunction {
		return node
	}
	return k.place(district.PlaceID(target)).Node
}

// isAt reports whether this bot stands exactly on a junction or a place.
func (k *knowledge) isAt(target engine.Target) bool {
	return k.You.Position == district.At(k.nodeOf(target))
}
