package streets

import (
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

// InWoods reports whether trees would hide a highlight from the street.
func (m Moment) InWoods(h Highlight) bool {
	at := *m.View.Figure(h.Seat).Track[h.Tick]
	return m.District.Wooded(at, district.Point{X: at.X + district.Metre, Y: at.Y})
}

// CloseUp returns the moment of a highlight's subject from the street, so much
// of the turn on. It fails if the viewer does not know where that is.
func (m Moment) CloseUp(h Highlight, progress float32) (CloseUp, bool) {
	if h.Seat == "" {
		return CloseUp{}, false
	}
	m.Progress, m.Preview = float32(h.Tick)/shadows.Ticks, nil
	climax, known := m.Locate(h.Seat)
	m.Progress = min(progress, 1)
	spot, still := m.Locate(h.Seat)
	if !still {
		spot = climax
	}
	m.Camera = camera.Camera{Target: spot.At.Add(mesh.Up.Mul(1.3)), Yaw: climax.Bearing + 0.35, Pitch: 0.16, Distance: 7}
	if h.Drama == Arrest {
		m.Camera.Pitch, m.Camera.Distance = 0.3, 17
	}
	if m.InWoods(h) {
		m.Camera.Pitch, m.Camera.Distance = 0.75, 220
	}
	return CloseUp{m}, known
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
