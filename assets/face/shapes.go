package face

// Shape is one plain movement of a face. Left and right are the person's own.
type Shape int

// The shapes. Grin lifts the upper lip off the teeth, and Squint lifts the cheeks and the lower lids.
const (
	JawOpen Shape = iota
	Pucker
	Stretch
	SmileLeft
	SmileRight
	Grin
	Frown
	BlinkLeft
	BlinkRight
	EyesWide
	Squint
	InnerBrowsUp
	BrowUpLeft
	BrowUpRight
	BrowsDown
	// Only a model with no eye bones needs the four looks.
	LookLeft
	LookRight
	LookUp
	LookDown
	ShapeCount
)

var shapeNames = [ShapeCount]string{
	JawOpen:      "JawOpen",
	Pucker:       "Pucker",
	Stretch:      "Stretch",
	SmileLeft:    "SmileLeft",
	SmileRight:   "SmileRight",
	Grin:         "Grin",
	Frown:        "Frown",
	BlinkLeft:    "BlinkLeft",
	BlinkRight:   "BlinkRight",
	EyesWide:     "EyesWide",
	Squint:       "Squint",
	InnerBrowsUp: "InnerBrowsUp",
	BrowUpLeft:   "BrowUpLeft",
	BrowUpRight:  "BrowUpRight",
	BrowsDown:    "BrowsDown",
	LookLeft:     "LookLeft",
	LookRight:    "LookRight",
	LookUp:       "LookUp",
	LookDown:     "LookDown",
}

// MorphName is the name of a morph target that makes exactly this shape, as those of the built-in figures do.
func (s Shape) MorphName() string { return "face" + shapeNames[s] }

// Shapes says how much of each shape a face makes, from 0 to 1.
type Shapes [ShapeCount]float32

var moodShapes = map[Mood]Shapes{
	Glad:      {SmileLeft: 1, SmileRight: 1, Grin: 0.5, Squint: 0.55, InnerBrowsUp: 0.25, BrowUpLeft: 0.15, BrowUpRight: 0.15},
	Worried:   {InnerBrowsUp: 1, EyesWide: 0.75, Frown: 0.55, Stretch: 0.2, JawOpen: 0.16},
	Angry:     {BrowsDown: 1, Squint: 0.3, EyesWide: 0.25, Frown: 0.7, Stretch: 0.35, JawOpen: 0.04},
	Surprised: {InnerBrowsUp: 0.5, BrowUpLeft: 1, BrowUpRight: 1, EyesWide: 1, JawOpen: 0.5, Pucker: 0.2},
	Sad:       {InnerBrowsUp: 0.9, Frown: 1, BlinkLeft: 0.25, BlinkRight: 0.25},
	Sly:       {SmileLeft: 1, SmileRight: 0.1, BrowUpLeft: 1, BrowsDown: 0.35, Squint: 0.45, BlinkLeft: 0.15, BlinkRight: 0.2},
}

// Shapes returns the mood at its fullest. One that is not known is calm.
func (m Mood) Shapes() Shapes { return moodShapes[m] }
