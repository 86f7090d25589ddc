package builtin

import (
	"stiny/assets/survey"
	"stiny/engine/district"
)

// relief is the shape of a board's land, in metres. It is worked out in whole centimetres, so every machine gets the same heights.
type relief struct {
	// Step is that of the grid, and Plain the altitude from which the hills rise.
	Step, Plain district.Length
	// Hills add up where they overlap.
	Hills []hill
	// Terraces level the land, to the altitude that it has at the start of their ridge.
	Terraces []hill
	Valley   valley
}

// hill has its full height within Top of its ridge, and none beyond Foot.
type hill struct {
	Ridge             [2]metres
	Top, Foot, Height district.Length
}

// valley is cut along a river. Its banks are level as far as Shore from the water, and meet the land around them at Rim.
type valley struct {
	// Water and Bank are altitudes.
	Water, Bank district.Length
	Shore, Rim  district.Length
}

// heights covers a play area and its scenery.
func (r relief) heights(area district.Rect, river district.Polygon) *district.Heights {
	shores := newShapeIndex()
	for side := range river.Sides() {
		shores.add(district.Ring{side.A, side.B})
	}
	return district.SampleHeights(area.Grow(survey.SceneryMargin), r.Step*district.Metre, func(at district.Point) district.Length {
		return r.Valley.cut(r.terracedAltitude(at), at, river, shores)
	})
}

func (r relief) terracedAltitude(at district.Point) district.Length {
	altitude := r.hillyAltitude(at)
	for _, terrace := range r.Terraces {
		if distance, within := terrace.distanceTo(at); within {
			level := r.hillyAltitude(terrace.Ridge[0].point())
			altitude = ease(level, altitude, distance, terrace.Top, terrace.Foot)
		}
	}
	return altitude
}

func (r relief) hillyAltitude(at district.Point) district.Length {
	altitude := r.Plain * district.Metre
	for _, hill := range r.Hills {
		if distance, within := hill.distanceTo(at); within {
			altitude += ease(hill.Height*district.Metre, 0, distance, hill.Top, hill.Foot)
		}
	}
	return altitude
}

// distanceTo measures from the ridge, unless the point is plainly beyond the foot.
func (h hill) distanceTo(at district.Point) (distance district.Length, within bool) {
	ridge := district.Segment{A: h.Ridge[0].point(), B: h.Ridge[1].point()}
	if !district.Bounds(ridge.A, ridge.B).Grow(h.Foot * district.Metre).Contains(at) {
		return 0, false
	}
	return at.Distance(ridge.Nearest(at)), true
}

// cut returns what the valley leaves of the land's altitude at a point. No water may be more than twice Rim from a shore.
func (v valley) cut(land district.Length, at district.Point, river district.Polygon, shores *shapeIndex) district.Length {
	rim := v.Rim * district.Metre
	toWater := rim
	nearby := shores.near(district.Bounds(at).Grow(2 * rim))
	for _, shore := range nearby {
		side := district.Segment{A: shore[0], B: shore[1]}
		toWater = min(toWater, at.Distance(side.Nearest(at)))
	}
	switch {
	case len(nearby) == 0:
		return land
	case toWater <= v.Shore*district.Metre:
		// This holds out in the water too, or else the grid would make the edge of the quay rise and fall.
		return v.Bank * district.Metre
	case river.Contains(at):
		return v.Water * district.Metre
	default:
		return ease(v.Bank*district.Metre, land, toWater, v.Shore, v.Rim)
	}
}

// ease goes smoothly from one altitude to another, as a distance grows from near to far. Those two are in metres.
func ease(from, to, distance, near, far district.Length) district.Length {
	const whole = 1 << 12
	share := (distance - near*district.Metre) * whole / ((far - near) * district.Metre)
	share = min(max(share, 0), whole)
	smoothShare := share * share * (3*whole - 2*share) / (whole * whole)
	return from + (to-from)*smoothShare/whole
}
