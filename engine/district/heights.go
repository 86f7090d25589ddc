package district

import (
	"encoding/json"
	"errors"
	"slices"
)

// Limits of the heights.
const (
	// LowestAltitude and HighestAltitude are a little beyond those of any land.
	LowestAltitude  = -500 * Metre
	HighestAltitude = 9000 * Metre
	// SmallestStep is the finest grid.
	SmallestStep = 2 * Metre
)

// Heights is the altitude of the bare land on a square grid.
type Heights struct {
	// SouthWest is where the first altitude is.
	SouthWest Point  `json:"south_west"`
	Step      Length `json:"step"`
	Columns   int    `json:"columns"`
	// Altitudes go from west to east, and row by row from south to north.
	Altitudes Altitudes `json:"altitudes"`
	// Beyond is a coarser grid that reaches to the horizon. It may be nil.
	Beyond *Heights `json:"beyond,omitempty"`
}

// Altitudes are heights above the sea. In JSON each is written as its difference from the one before, which is half as long.
type Altitudes []Length

// MarshalJSON writes the differences.
func (a Altitudes) MarshalJSON() ([]byte, error) {
	differences := make([]Length, len(a))
	var previous Length
	for i, altitude := range a {
		differences[i] = altitude - previous
		previous = altitude
	}
	return json.Marshal(differences)
}

// UnmarshalJSON adds the differences up.
func (a *Altitudes) UnmarshalJSON(data []byte) error {
	var altitudes []Length
	if err := json.Unmarshal(data, &altitudes); err != nil {
		return err
	}
	for i := 1; i < len(altitudes); i++ {
		altitudes[i] += altitudes[i-1]
	}
	*a = altitudes
	return nil
}

// SampleHeights asks for the altitude at each point of a grid that covers an area.
func SampleHeights(area Rect, step Length, altitudeAt func(Point) Length) *Heights {
	columns := (area.Width()+step-1)/step + 1
	rows := (area.Height()+step-1)/step + 1
	h := &Heights{SouthWest: area.Min, Step: step, Columns: int(columns), Altitudes: make(Altitudes, columns*rows)}
	for i := range h.Altitudes {
		h.Altitudes[i] = altitudeAt(h.PointOf(i))
	}
	return h
}

// Rows is how many rows the grid has.
func (h *Heights) Rows() int { return len(h.Altitudes) / h.Columns }

// PointOf returns where the altitude with an index is.
func (h *Heights) PointOf(index int) Point {
	column := Length(index % h.Columns)
	row := Length(index / h.Columns)
	return Point{X: h.SouthWest.X + column*h.Step, Y: h.SouthWest.Y + row*h.Step}
}

// Relief is the lowest and the highest altitude within an area. Both are 0 if it has none.
func (h *Heights) Relief(area Rect) (lowest, highest Length) {
	var within []Length
	for i, altitude := range h.Altitudes {
		if area.Contains(h.PointOf(i)) {
			within = append(within, altitude)
		}
	}
	if len(within) == 0 {
		return 0, 0
	}
	return slices.Min(within), slices.Max(within)
}

func (h *Heights) check(world Rect) error {
	isGrid := h.Columns >= 2 && len(h.Altitudes)%h.Columns == 0 && h.Rows() >= 2
	if !isGrid || h.Step < SmallestStep || h.Step > Horizon {
		return errors.New("its heights are not a grid")
	}
	if !world.Contains(h.SouthWest) || !world.Contains(h.PointOf(len(h.Altitudes)-1)) {
		return errors.New("its heights are not near the district")
	}
	if slices.Min(h.Altitudes) < LowestAltitude || slices.Max(h.Altitudes) > HighestAltitude {
		return errors.New("its heights are impossible")
	}
	if h.Beyond != nil {
		return h.Beyond.check(world)
	}
	return nil
}
