package outlook

import (
	"math"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/street"
)

// Sight is what one of the team sees from where they stand.
type Sight struct {
	Seat engine.SeatID
	From district.Location
	// Rim is where the view ends in each direction, all the way round. It is empty in a tunnel.
	Rim []district.Point
	// Streets are seen although the rim leaves them out: along a tunnel, a passage or a bridge.
	Streets []district.Edge
}

// sights has those of the whole team where sight is shared, or where a spectator looks through the team's eyes.
func (o *Outlook) sights() []Sight {
	var sights []Sight
	for _, figure := range o.View.Figures {
		member, free := o.member(figure.ID)
		if free && (o.Rules.SharedSight || o.View.Spectating() || figure.ID == o.View.Viewer) {
			eye := eye{district: o.district, sight: o.Rules.Eyesight(), spot: street.SpotAt(o.district, member.Position)}
			sights = append(sights, Sight{Seat: figure.ID, From: eye.spot.Location, Rim: eye.rim(), Streets: eye.coveredStreets()})
		}
	}
	return sights
}

// eye looks about from a spot.
type eye struct {
	district *district.District
	sight    street.Eyesight
	spot     street.Spot
}

// ray is how far the eye sees at an angle.
type ray struct {
	angle  float64
	length district.Length
}

func (e eye) rim() []district.Point {
	const rays, halvings = 96, 4
	if e.spot.Level.IsTunnel() {
		return nil
	}
	var rim []district.Point
	last := e.cast(0)
	for i := 1; i <= rays; i++ {
		next := e.cast(2 * math.Pi * float64(i) / rays)
		rim = e.appendRim(rim, last, next, halvings)
		last = next
	}
	return rim
}

// appendRim adds the rim from one ray up to the next. Where their lengths differ it casts more, to find the corner of the house.
func (e eye) appendRim(rim []district.Point, from, to ray, halvings int) []district.Point {
	const jump = 4 * district.Metre
	if halvings == 0 || max(from.length-to.length, to.length-from.length) < jump {
		return append(rim, e.pointAt(from.angle, from.length))
	}
	between := e.cast((from.angle + to.angle) / 2)
	rim = e.appendRim(rim, from, between, halvings-1)
	return e.appendRim(rim, between, to, halvings-1)
}

func (e eye) cast(angle float64) ray {
	const precision = district.Metre / 4
	seen, unseen := district.Length(0), e.sight.Open
	if e.hasClearLineTo(e.pointAt(angle, unseen)) {
		return ray{angle: angle, length: unseen}
	}
	for unseen-seen > precision {
		middle := (seen + unseen) / 2
		if e.hasClearLineTo(e.pointAt(angle, middle)) {
			seen = middle
		} else {
			unseen = middle
		}
	}
	return ray{angle: angle, length: seen}
}

func (e eye) pointAt(angle float64, length district.Length) district.Point {
	sin, cos := math.Sincos(angle)
	from := e.spot.Point
	return district.Point{X: from.X + district.Length(cos*float64(length)), Y: from.Y + district.Length(sin*float64(length))}
}

// hasClearLineTo is the rule of [street.Eyesight.Sees] for a point in the open, which need not be on a street.
func (e eye) hasClearLineTo(point district.Point) bool {
	from := e.spot.Point
	return !e.district.Walled(from, point) && (from.Within(e.sight.Forest, point) || !e.district.Wooded(from, point))
}

func (e eye) coveredStreets() []district.Edge {
	d := e.district
	sees := func(node district.NodeID) bool {
		return e.spot.Point.Within(e.sight.Open, d.Nodes[node]) && e.sight.Sees(d, e.spot, street.SpotAt(d, district.At(node)))
	}
	var edges []district.Edge
	for _, edge := range d.Edges {
		if !sees(edge.A) || !sees(edge.B) {
			continue
		}
		if e.spot.Level.IsTunnel() || !e.hasClearLineTo(d.Nodes[edge.A]) || !e.hasClearLineTo(d.Nodes[edge.B]) {
			edges = append(edges, edge)
		}
	}
	return edges
}
