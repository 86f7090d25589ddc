package streets

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/street"
	"stiny/scene/actor"
	"stiny/scene/mesh"
)

// Spot is where a character is at an instant.
type Spot struct {
	*shadows.Figure
	At    mgl32.Vec3
	Level district.Level
	// Bearing is the way last walked in the turn, if Walked. Otherwise it is south.
	Bearing float32
	Walked  bool
	// Climbing is true over the roofs, where there is no floor under At.
	Climbing bool
}

// tick is how far the turn has come, from 0 to [street.Ticks].
func (in Instant) tick() float32 {
	if in.inMotion() {
		return in.Progress * street.Ticks
	}
	return street.Ticks
}

// Locate returns where a character is, if the viewer knows.
func (in Instant) Locate(seat engine.SeatID) (Spot, bool) {
	figure := in.View.Figure(seat)
	tick := in.tick()
	if arrest, takesPart := in.arrestOf(seat); takesPart && arrest.Shadow == seat {
		// A prisoner's track ends with the arrest, and they stay there.
		tick = float32(arrest.Tick)
	}
	spot := Spot{Figure: figure}
	spot.Bearing, spot.Walked = lastBearing(figure, int(tick)+1)
	if !in.inMotion() && figure.Location != nil {
		spot.At = in.Stand(*figure.Location)
		spot.Level = figure.Location.Level
		return spot, true
	}
	if figure.Track[int(tick)] == nil || !in.showsTrackOf(figure) {
		return spot, false
	}
	if from, to, climbs := in.endsOfClimb(figure); climbs {
		spot.At = flightAt(from, to, roofHeight, min(in.Progress, 1))
		spot.Climbing = true
		return spot, true
	}
	location := in.locationOnTrack(figure, tick)
	spot.At = in.Stand(location)
	spot.Level = location.Level
	return spot, true
}

// IsWalking is true of someone who moves in this tick of a turn being shown.
func (in Instant) IsWalking(spot Spot) bool {
	tick := int(in.tick())
	if !in.inMotion() || tick >= street.Ticks {
		return false
	}
	from, to := spot.Track[tick], spot.Track[tick+1]
	return from != nil && to != nil && from.Point != to.Point
}

// showsTrackOf is true of anyone who was free as the turn being shown began. After
// the turn, a prisoner is seen for a while where the arrest was made.
func (in Instant) showsTrackOf(figure *shadows.Figure) bool {
	if in.inMotion() {
		return in.Before.Figure(figure.ID).Custody == nil
	}
	if !in.Fresh || figure.Custody == nil || in.View.Played == 0 {
		return false
	}
	_, justArrested := in.arrestOf(figure.ID)
	return justArrested
}

// lastBearing is the way of the last step that a figure was seen to take by a tick.
func lastBearing(figure *shadows.Figure, tick int) (bearing float32, walked bool) {
	const south = math.Pi
	for i := min(tick, street.Ticks); i > 0; i-- {
		from, to := figure.Track[i-1], figure.Track[i]
		if from != nil && to != nil && from.Point != to.Point {
			return mesh.BearingOf(mesh.Ground(to.Point).Sub(mesh.Ground(from.Point))), true
		}
	}
	return south, false
}

// locationOnTrack goes evenly along the streets from one whole tick, which must be known, to the next.
func (in Instant) locationOnTrack(figure *shadows.Figure, tick float32) district.Location {
	whole := int(tick)
	from := figure.Track[whole]
	if whole == street.Ticks || figure.Track[whole+1] == nil || figure.Track[whole+1].Point == from.Point {
		return from.Location
	}
	to := figure.Track[whole+1]
	// The steps of a staged walk have no positions, and are too short to cut a corner.
	path := district.Path{from.Location, {Point: to.Point, Level: cmp.Or(to.Level, from.Level)}}
	if round := in.wayRoundCorners(from.Position, to.Position); round != nil {
		path = round
	}
	location, _ := locationAlong(path, district.Length(float32(lengthOf(path))*(tick-float32(whole))))
	return location
}

// wayRoundCorners leads from one step of a track to the next. It is nil if their positions are the same.
func (in Instant) wayRoundCorners(from, to district.Position) district.Path {
	if from == to {
		return nil
	}
	return in.District.ShortPath(from, to, district.LargestArea)
}

// arrestOf returns one that a character has had a part in so far in this turn.
func (in Instant) arrestOf(seat engine.SeatID) (shadows.Arrested, bool) {
	for fact := range in.View.Latest() {
		arrest, isArrest := fact.(shadows.Arrested)
		takesPart := arrest.Shadow == seat || arrest.Detective == seat
		if isArrest && takesPart && float32(arrest.Tick) <= in.tick() {
			return arrest, true
		}
	}
	return shadows.Arrested{}, false
}

// spread eases apart figures that would stand inside each other.
func (p picture) spread(spots []Spot) {
	const passes = 3
	for range passes {
		for i := range spots {
			for j := range i {
				p.pushApart(&spots[i], &spots[j])
				p.standAbreast(&spots[i], &spots[j])
			}
		}
	}
}

// standAbreast moves two tokens sideways if one would stand behind the other, where a name could mean either. People on the move
// are left alone, since they would jump as they passed each other.
func (p picture) standAbreast(a, b *Spot) {
	const width, hiddenDepth = 1, 1.5
	size := p.Enlargement(a.At)
	if p.inMotion() || size < giantSize {
		return
	}
	right := p.Camera.Right()
	gap := a.At.Sub(b.At)
	aside := gap.Dot(right)
	overlap := width*size - mgl32.Abs(aside)
	if overlap <= 0 || mgl32.Abs(gap.Dot(right.Cross(mesh.Up))) > hiddenDepth*size {
		return
	}
	if aside < 0 {
		overlap = -overlap
	}
	p.push(a, right.Mul(overlap/2))
	p.push(b, right.Mul(-overlap/2))
}

func (p picture) pushApart(a, b *Spot) {
	const bodyWidth, bodyHeight = 0.8, 1.8
	// The nudge gives a direction to two who stand on the very same point.
	nudge := mgl32.Vec3{0.01, 0, 0.002}
	gap := a.At.Sub(b.At).Add(nudge)
	size := p.Enlargement(a.At)
	oneAboveTheOther := mgl32.Abs(gap.Y()) > bodyHeight*size
	gap[1] = 0
	overlap := bodyWidth*size - gap.Len()
	if overlap > 0 && gap.Len() > 0 && !oneAboveTheOther {
		push := gap.Normalize().Mul(overlap / 2)
		p.push(a, push)
		p.push(b, push.Mul(-1))
	}
}

// push leaves someone in the street where they are, rather than put them in a wall or off a bridge. A token on the map is wider than
// any street, so it moves anyway, and keeps its height.
func (p picture) push(spot *Spot, offset mgl32.Vec3) {
	moved, onFloor := p.stepAside(spot.At, offset)
	isToken := p.Enlargement(spot.At) > lifeSize
	switch {
	case onFloor && (isToken || !p.Town.Skyline.Contains(moved.Add(mesh.Up))):
		spot.At = moved
	case isToken:
		spot.At = spot.At.Add(offset)
	}
}

// LeastSeconds returns the seconds that the turn must last for nobody to outrun their legs.
func (in Instant) LeastSeconds() float32 {
	var longestStep district.Length
	for _, figure := range in.View.Figures {
		for i := 1; i < len(figure.Track); i++ {
			from, to := figure.Track[i-1], figure.Track[i]
			if from != nil && to != nil {
				longestStep = max(longestStep, from.Point.Distance(to.Point))
			}
		}
	}
	metres := float32(longestStep*street.Ticks) / float32(district.Metre)
	topSpeed := 0.9 * actor.TopSpeed * in.Enlargement(in.Camera.Target)
	return metres / topSpeed
}

// Climax is the progress at which the turn's first arrest is made, or else 1.
func (in Instant) Climax() float32 {
	for fact := range in.View.Latest() {
		if arrest, isArrest := fact.(shadows.Arrested); isArrest {
			return float32(arrest.Tick) / street.Ticks
		}
	}
	return 1
}
