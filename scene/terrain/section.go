package terrain

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/mesh"
)

// MostLanes is how many lanes are drawn at most.
const MostLanes = 6

// HalfGauge is from the middle of a railway to each of its rails.
const HalfGauge = 0.72

// Section is how wide the parts of a road are.
type Section struct {
	// HalfWidth leaves out the pavements.
	HalfWidth float32
	Pavements Pavements
	// Driven is true where cars go.
	Driven bool
}

// Pavements is the width of a road's pavements. A side with none has 0.
type Pavements struct {
	Left, Right float32
}

func onBothSides(width float32) Pavements { return Pavements{Left: width, Right: width} }

var sectionOfClass = map[district.RoadClass]Section{
	district.Highway: {HalfWidth: 5, Driven: true},
	district.Main:    {HalfWidth: 4.2, Driven: true, Pavements: onBothSides(2.2)},
	district.Street:  {HalfWidth: 3.1, Driven: true, Pavements: onBothSides(1.7)},
	district.Service: {HalfWidth: 1.8, Driven: true},
	district.Mall:    {HalfWidth: 3.2},
	district.Footway: {HalfWidth: 1.1},
	district.Steps:   {HalfWidth: 1.1},
	district.Trail:   {HalfWidth: 1.2},
	district.Railway: {HalfWidth: 1.4},
	district.Stream:  {HalfWidth: 1.2},
}

var taggedPavements = map[district.Sides]Pavements{
	district.NoSide:    {},
	district.LeftSide:  {Left: 2},
	district.RightSide: {Right: 2},
	district.BothSides: onBothSides(2),
}

// SectionOf follows the map where it speaks, and the road's class where it does not.
func SectionOf(road district.Road) Section {
	const halfLane, narrowestHalf, widestHalf = 1.6, 2.4, 12
	s := sectionOfClass[road.Class]
	if road.Lanes > 0 && s.Driven && road.Class != district.Service {
		s.HalfWidth = max(float32(min(road.Lanes, MostLanes))*halfLane, narrowestHalf)
	}
	if road.Width > 0 {
		s.HalfWidth = mgl32.Clamp(mesh.Metres(road.Width)/2, s.HalfWidth/2, widestHalf)
	}
	if road.Surfacing == district.Unpaved {
		s.Pavements = Pavements{}
	}
	if widths, tagged := taggedPavements[road.Pavements]; tagged && s.Driven {
		s.Pavements = widths
	}
	return s
}

// Reach is from the middle to the outer edge of the wider pavement.
func (s Section) Reach() float32 { return s.HalfWidth + max(s.Pavements.Left, s.Pavements.Right) }
