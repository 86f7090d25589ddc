package streets

import (
	"math"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/street"
	"stiny/scene/camera"
	"stiny/scene/mesh"
)

// Drama ranks what happened in a turn.
type Drama int

// The dramas, the least first.
const (
	Calm Drama = iota
	// Flight is a seal on its way, a throw, a climb or a search. It is watched from above.
	Flight
	NearMiss
	Theft
	Delivery
	Arrest
)

// Highlight is the best of a turn, as far as its viewer knows.
type Highlight struct {
	Drama Drama
	// Seat is who to watch, and Tick when. It is empty if the viewer saw nobody.
	Seat engine.SeatID
	Tick int
}

// nearMissDistance is how close opponents must pass.
const nearMissDistance = 60 * district.Metre

func detectivesIn(view *shadows.View) []shadows.Figure { return view.Figures[:district.TeamSize] }
func shadowsIn(view *shadows.View) []shadows.Figure    { return view.Figures[district.TeamSize:] }

// HighlightOf finds it in a view. Of equal dramas it takes the last that the viewer saw.
func HighlightOf(view *shadows.View) Highlight {
	var best Highlight
	consider := func(h Highlight) {
		if h.Seat != "" && view.Figure(h.Seat).Track[h.Tick] == nil {
			h.Seat = ""
		}
		if h.Drama > best.Drama || h.Drama == best.Drama && h.Seat != "" {
			best = h
		}
	}
	for _, detective := range detectivesIn(view) {
		if isSearching(view, detective.ID) {
			consider(Highlight{Drama: Flight, Seat: detective.ID, Tick: street.Ticks})
		}
	}
	for _, shadow := range shadowsIn(view) {
		if shadow.Carrying || shadow.Climbed {
			consider(Highlight{Drama: Flight, Seat: shadow.ID, Tick: street.Ticks})
		}
	}
	consider(nearestMiss(view))
	for fact := range view.Latest() {
		switch fact := fact.(type) {
		case shadows.SealTaken:
			consider(Highlight{Drama: Theft, Seat: fact.By, Tick: street.Ticks})
		case shadows.SealDelivered:
			consider(Highlight{Drama: Delivery, Seat: fact.By, Tick: street.Ticks})
		case shadows.Arrested:
			consider(Highlight{Drama: Arrest, Seat: subjectOf(view, fact), Tick: fact.Tick})
		}
	}
	return best
}

// subjectOf is the prisoner, unless the viewer could not see into their hideout. Then it is the detective who found them.
func subjectOf(view *shadows.View, arrest shadows.Arrested) engine.SeatID {
	if view.Figure(arrest.Shadow).Track[arrest.Tick] == nil {
		return arrest.Detective
	}
	return arrest.Shadow
}

// nearestMiss is the moment at which a Shadow came closest to a detective. It is calm if none came close in the streets.
func nearestMiss(view *shadows.View) Highlight {
	var nearest Highlight
	least := nearMissDistance
	for _, shadow := range shadowsIn(view) {
		for _, detective := range detectivesIn(view) {
			for tick, here := range shadow.Track {
				there := detective.Track[tick]
				if here == nil || there == nil || shadow.Climbed || earthParts(here.Level, there.Level) {
					continue
				}
				if here.Point.Distance(there.Point) < least {
					least = here.Point.Distance(there.Point)
					nearest = Highlight{Drama: NearMiss, Seat: shadow.ID, Tick: tick}
				}
			}
		}
	}
	return nearest
}

// CloseUp returns the moment of a highlight's subject from the street, so much
// of the turn on. It fails if the viewer does not know where that is.
func (m Moment) CloseUp(h Highlight, progress float32) (CloseUp, bool) {
	if h.Seat == "" {
		return CloseUp{}, false
	}
	m.Planning = nil
	// The direction is chosen for the climax, and held.
	m.Progress = float32(h.Tick) / street.Ticks
	atClimax, known := m.Locate(h.Seat)
	yaw := m.bestYaw(h, atClimax)

	m.Progress = min(progress, 1)
	spot, inSight := m.Locate(h.Seat)
	if !inSight {
		spot = atClimax
	}
	const chestHeight = 1.3
	m.Camera = camera.Camera{Yaw: yaw, Pitch: 0.12, Distance: 7}
	return m.closeUpOf(spot, chestHeight), known
}

// bestYaw looks through an exit's gate, or past a Shadow at the nearest detective. It
// is a little off the line, so that the one in front does not hide what is behind.
func (m Moment) bestYaw(h Highlight, subject Spot) float32 {
	if h.Drama == Delivery {
		area := m.District.AreaOf(mesh.PointOf(subject.At))
		exit, _ := m.District.Place(area)
		return m.gateBearing(exit) + math.Pi + 0.15
	}
	yaw := subject.Bearing
	least := float32(nearMissDistance.Metres())
	for _, detective := range detectivesIn(m.View) {
		spot, known := m.Locate(detective.ID)
		toDetective := spot.At.Sub(subject.At)
		if known && detective.ID != h.Seat && !earthParts(subject.Level, spot.Level) && toDetective.Len() < least {
			yaw = mesh.BearingOf(toDetective)
			least = toDetective.Len()
		}
	}
	return yaw + 0.3
}
