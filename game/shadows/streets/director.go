package streets

import (
	"math"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/stage"
	"stiny/scene/camera"
	"stiny/scene/mesh"
)

// Drama ranks what happened in a turn.
type Drama int

// The dramas, the least first.
const (
	Calm Drama = iota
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

// nearMiss is how close opponents must pass.
const nearMiss = 60 * district.Metre

// HighlightOf finds it in a view.
func HighlightOf(view *shadows.View) (best Highlight) {
	consider := func(h Highlight) {
		if h.Seat != "" && view.Figure(h.Seat).Track[h.Tick] == nil {
			h.Seat = ""
		}
		if h.Drama > best.Drama || h.Drama == best.Drama && h.Seat != "" {
			best = h
		}
	}
	closest := nearMiss
	for _, shadow := range view.Figures[district.TeamSize:] {
		if shadow.Carrying {
			consider(Highlight{Flight, shadow.ID, shadows.Ticks})
		}
		for _, detective := range view.Figures[:district.TeamSize] {
			for tick, here := range shadow.Track {
				if there := detective.Track[tick]; here != nil && there != nil && here.Distance(*there) < closest {
					closest = here.Distance(*there)
					consider(Highlight{NearMiss, shadow.ID, tick})
				}
			}
		}
	}
	for fact := range view.Latest() {
		switch f := fact.(type) {
		case shadows.SealTaken:
			consider(Highlight{Theft, f.By, shadows.Ticks})
		case shadows.SealDelivered:
			consider(Highlight{Delivery, f.By, shadows.Ticks})
		case shadows.Arrested:
			consider(Highlight{Arrest, f.Shadow, f.Tick})
		}
	}
	return best
}

// CloseUp returns the moment of a highlight's subject from the street, so much
// of the turn on. It fails if the viewer does not know where that is.
func (m Moment) CloseUp(h Highlight, progress float32) (CloseUp, bool) {
	if h.Seat == "" {
		return CloseUp{}, false
	}
	m.Progress, m.Preview = float32(h.Tick)/shadows.Ticks, nil
	climax, known := m.Locate(h.Seat)
	yaw := m.bestYaw(h, climax)
	m.Progress = min(progress, 1)
	spot, still := m.Locate(h.Seat)
	if !still {
		spot = climax
	}
	m.Camera = camera.Camera{Target: spot.At.Add(mesh.Up.Mul(1.3)), Yaw: yaw, Pitch: 0.12, Distance: 7}
	return CloseUp{m}, known
}

// bestYaw looks through an exit's gate, or past a Shadow at the nearest detective.
func (m Moment) bestYaw(h Highlight, subject Spot) float32 {
	if h.Drama == Delivery {
		exit, _ := m.District.Place(m.District.AreaOf(mesh.PointOf(subject.At)))
		return m.gateBearing(exit) + math.Pi + 0.15
	}
	yaw, nearest := subject.Bearing, float32(nearMiss.Metres())
	for _, f := range m.View.Figures[:district.TeamSize] {
		if other, known := m.Locate(f.ID); known && other.At.Sub(subject.At).Len() < nearest {
			yaw, nearest = mesh.BearingOf(other.At.Sub(subject.At)), other.At.Sub(subject.At).Len()
		}
	}
	return yaw + 0.3
}

// CloseUp is a moment whose camera keeps clear of the houses.
type CloseUp struct{ Moment }

// Compose sets the stage.
func (c CloseUp) Compose(s *stage.Stage) (*stage.Picture, error) {
	town, err := s.Town(c.District)
	if err != nil {
		return nil, err
	}
	c.Camera = town.Skyline.Clear(c.Camera)
	return c.Moment.Compose(s)
}
