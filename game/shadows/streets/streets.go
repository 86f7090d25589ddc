// Package streets dresses a view of the pursuit for the renderer. A view and a
// camera go in; a frame and its labels come out. It is given nothing else, so it
// cannot show what the viewer does not know. It also stages the pursuit's shots and cuts its films.
package streets

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/face"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/stage"
	"stiny/scene/camera"
	"stiny/scene/life"
	"stiny/scene/sky"
	"stiny/scene/terrain"
	"stiny/scene/weather"
)

// Instant is a scene of the pursuit.
type Instant struct {
	District *district.District
	// Land is the district's, and is filled in when the instant is composed. While it is nil, everything is at a height of 0.
	Land *terrain.Land
	// View is nil for the empty city.
	View *shadows.View
	// Before is the view of the turn before. It is set, with Progress from 0 to 1,
	// while View's turn is being shown.
	Before   *shadows.View
	Progress float32
	// Fresh is true for a while after that, when people react to the turn.
	Fresh bool
	// Planning is nil unless a player is deciding.
	Planning *Planning
	// Walked is nil but in a photograph of the routes.
	Walked *Walked
	// LeadsTeam is true if the player gives orders to all three, so that none of them is "you".
	LeadsTeam bool
	// Thinking is what is shown of the forecast, and may be nil. It is that of Before while a turn is being shown.
	Thinking *Thinking
	// Rules may be nil, and then no search is drawn.
	Rules *shadows.Rules
	// Language tells apart scenes whose labels differ.
	Language engine.Language
	// Clock moves the people, in seconds. Unless ReducedMotion is set, it moves the water, the weather and the life of the streets too.
	Clock         float64
	ReducedMotion bool
	// Dusk runs from 0 to 1.
	Dusk    float32
	Weather weather.Weather
	// Speaker is whoever is saying a line, with Lips.
	Speaker engine.SeatID
	Lips    face.Lips

	Camera camera.Camera
	Size   image.Point
	// Scale is the pixels in a unit of the interface.
	Scale float32
}

// picture is an instant while it is being composed.
type picture struct {
	*stage.Picture
	Instant
	stage *stage.Stage
}

// begin loads the town and the people, and returns an empty picture of them.
func (in Instant) begin(s *stage.Stage) (picture, error) {
	town, err := in.town(s)
	if err != nil {
		return picture{}, err
	}
	in.Land = town.Land
	frame := s.NewFrame()
	frame.Set, frame.Light, frame.Size = town.Set, s.Evening(in.Dusk), in.Size
	if !in.ReducedMotion {
		frame.Clock = in.Clock
	}
	p := picture{Picture: &stage.Picture{Frame: frame, Scale: in.Scale, Town: town}, Instant: in, stage: s}
	p.aim(in.Camera)
	p.brightenFromAbove()
	p.strengthenRim()
	if in.View == nil {
		return p, nil
	}
	p.Cast, err = s.CastIn(in.seats(), outfitOf)
	return p, err
}

func (in Instant) town(s *stage.Stage) (*stage.Town, error) {
	return s.TownFor(in.District, in.seats(), outfitOf)
}

// figureCount is how many play. A list with room for that many need not be on the heap.
const figureCount = 2 * district.TeamSize

func (in Instant) seats() []engine.Seat {
	if in.View == nil {
		return nil
	}
	seats := make([]engine.Seat, 0, figureCount)
	for i := range in.View.Figures {
		seats = append(seats, in.View.Figures[i].Seat)
	}
	return seats
}

// strengthenRim parts dark coats from the road as night falls. From above they have a fill light instead.
func (p *picture) strengthenRim() {
	light := &p.Frame.Light
	light.Rim = light.Rim.Mul(1 + 2.2*p.Dusk*(1-p.aloft()))
}

func (p *picture) aim(c camera.Camera) {
	p.Camera = c
	p.Frame.Camera = c
	p.Frame.Floor = p.Town.FloorUnder(c.Target)
}

// Compose sets the stage.
func (in Instant) Compose(s *stage.Stage) (*stage.Picture, error) {
	p, err := in.begin(s)
	if err != nil {
		return nil, err
	}
	if in.View == nil {
		return p.Picture, p.addLife(life.View{})
	}
	p.ExpectLabels(len(in.District.Places) + len(in.View.Witnesses) + figureCount)
	p.addBoard()
	p.addSketch()
	p.addPlaces()
	p.addRoutes()
	p.addEvidence()
	p.addGoals()
	p.addChoices()
	p.addMeetings()
	p.addFeats()
	shown := p.addFigures()
	p.hushPlacesNearOpponents()
	return p.Picture, p.addLife(p.lifeAround(shown))
}

// brightenFromAbove adds to the sky's light as the camera rises, so that the city can be read as a map.
func (p picture) brightenFromAbove() {
	height := mgl32.Clamp((p.Camera.Distance-25)/120, 0, 1)
	light := &p.Frame.Light
	gain := 1 + 0.4*height*light.Night
	light.Sun = light.Sun.Mul(gain)
	light.Sky = light.Sky.Mul(gain)

	// A distant camera that is level with the streets keeps their night.
	const lowest, highest = 18, 100
	overTarget := p.Camera.Eye().Y() - p.Camera.Target.Y()
	share := mgl32.Clamp((overTarget-lowest)/(highest-lowest), 0, 1)
	*light = sky.FromAbove(*light, p.Dusk, p.Town.VillaShare, share)
}

// DuskAt is how deep the evening is after some of a match's turns.
func DuskAt(played int, rules shadows.Rules) float32 { return float32(played) / float32(rules.Turns) }

// inMotion is true while a turn is being shown.
func (in Instant) inMotion() bool { return in.Before != nil }

// settled is the view whose state holds at this instant: a turn's results are
// not shown until its movement has been.
func (in Instant) settled() *shadows.View {
	if in.inMotion() {
		return in.Before
	}
	return in.View
}

// unit is how many metres a unit of the interface covers at a point.
func (in Instant) unit(at mgl32.Vec3) float32 { return in.Camera.PixelSize(at, in.Size) * in.Scale }

// aloft is 0 for a camera in the street, and 1 for one that reads the city as a map.
func (in Instant) aloft() float32 {
	const mapDistance = 90
	return mgl32.Clamp((in.Camera.Distance-stage.StreetDistance)/(mapDistance-stage.StreetDistance), 0, 1)
}

// Enlargement keeps a person readable from above, and true to life in the street.
func (in Instant) Enlargement(at mgl32.Vec3) float32 {
	const unitsPerMetre = 24
	return max(1, unitsPerMetre*in.unit(at)*in.aloft())
}

// Enlargements from which things are drawn in another way.
const (
	// lifeSize is up to where a figure's feet are fitted to the floor.
	lifeSize = 1.5
	// tokenSize is where a landmark stops being a thing in the street, and becomes a token on a map.
	tokenSize = 4
	// giantSize is where a figure stands clear of the roofs, and small things are lost beside it.
	giantSize = 12
)
