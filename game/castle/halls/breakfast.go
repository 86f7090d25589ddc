package halls

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/face"
	"stiny/assets/humanoid"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/locale"
	"stiny/game/story"
	"stiny/scene/camera"
	"stiny/scene/keep"
	"stiny/scene/mesh"
)

// secondsApart is the time between two guests who come through the door.
const secondsApart = 0.52

var doorCamera = camera.Camera{Target: keep.Hall.Door().Add(mgl32.Vec3{0, 1.35, -0.8}), Yaw: math.Pi, Pitch: 0.04, Distance: 3.9}

// morningCamera has every chair, and sees the fire past the lord.
var morningCamera = camera.Camera{Target: mesh.Raised(keep.Hall.Centre(), 0.95), Yaw: -0.14, Pitch: 0.21, Distance: 6.3}

// breakfast follows the night. It is the same whether or not someone is absent, until only one chair is empty.
func (r *round) breakfast(line story.Line, absent engine.SeatID) {
	r.night()
	r.learn(func(view *castle.View) {
		view.Hour = castle.Hour{Day: r.after.Day, Phase: Breakfast, Round: 1, Rounds: 1}
	})
	order := breakfastOrder(r.shown.Record.StillIn, absent)
	last := len(order) - 1
	early, late := order[:last-1], order[last-1]

	procession := r.comingDown(ComingDown, nil, early)
	procession.Text = locale.Text("rite.coming_down")
	r.play(procession)
	r.waiting(early, late, order[last])
	r.play(r.comingDown(LateComer, early, order[last-1:last]))
	if absent == "" {
		r.fullTable(line, order)
	} else {
		r.emptyChair(line, absent)
	}
	for _, prowled := range factsOf[castle.Prowled](r) {
		if prowled.fact.Shielded {
			r.aside(prowled.line, prowled.fact.Victim, reaction{mood: face.Glad})
		}
	}
}

// comingDown brings some guests through the door, one after another and to either side in turn.
func (r *round) comingDown(kind Kind, seated, coming []engine.SeatID) *Beat {
	const inTheDoorAt, lastIsSeenFor = 0.1, 1.1
	beat := r.inTheHall(kind, Breakfast)
	beat.Present = slices.Concat(seated, coming)
	door := keep.Hall.Door()
	stairs := keep.Spot{At: door.Add(mgl32.Vec3{-2.2, 0, keep.LandingDepth / 2})}
	for i, guest := range coming {
		side := float32(2*(i%2) - 1)
		threshold := door.Add(mgl32.Vec3{0.45 * side, 0, 0})
		landing := threshold.Add(mgl32.Vec3{0, 0, 0.7})
		through := []mgl32.Vec3{landing, threshold, door.Add(mgl32.Vec3{1.1 * side, 0, -1.8}), door.Add(mgl32.Vec3{5 * side, 0, -6})}
		toThreshold := (landing.Sub(stairs.At).Len() + 0.7) / walkingSpeed
		beat.cast(guest, part{spot: &stairs, route: route{through: through, delay: inTheDoorAt + secondsApart*float32(i) - toThreshold}})
	}
	beat.Seconds = secondsApart*float32(len(coming)-1) + inTheDoorAt + lastIsSeenFor
	if len(coming) == 1 {
		beat.Subject = coming[0]
	}
	beat.cutTo(0, doorCamera)
	return beat
}

// waiting names the two who are missing in the order of the table, which says nothing of who will come.
func (r *round) waiting(seated []engine.SeatID, one, other engine.SeatID) {
	const overTheShoulder = 1.7
	if castle.ChairOf(other) < castle.ChairOf(one) {
		one, other = other, one
	}
	beat := r.inTheHall(Waiting, Breakfast)
	beat.Present = seated
	beat.Text = locale.Fill("rite.still_missing", locale.Args{Who: r.nameOf(one), Other: r.nameOf(other)})
	beat.Seconds = 1.6
	door := mesh.Raised(keep.Hall.Door(), standingFaceHeight)
	for _, guest := range seated {
		chair := beat.spotOf(guest)
		turn := mgl32.Clamp(turnTo(chair, door), -overTheShoulder, overTheShoulder)
		gaze := mesh.Raised(chair.At.Add(mesh.Bearing(chair.Bearing+turn).Mul(6)), standingFaceHeight)
		beat.cast(guest, part{reaction: worrying, gaze: &gaze})
	}
	beat.cast(castle.Aurelian.ID, part{gaze: &door})
	beat.cutTo(0, morningCamera)
	// The chair that is farthest from the door faces it most squarely.
	farthest := slices.MinFunc(seated, func(a, b engine.SeatID) int { return cmp.Compare(beat.spotOf(a).At.Z(), beat.spotOf(b).At.Z()) })
	beat.cutToFace(beat.Seconds/2, farthest)
	r.play(beat)
}

func (r *round) fullTable(line story.Line, order []engine.SeatID) {
	last := len(order) - 1
	beat := r.comingDown(LateComer, order[:last], order[last:])
	r.play(beat)

	relief := r.inTheHall(FullTable, Breakfast)
	relief.Subject = order[last]
	relief.castAll(part{reaction: cheering})
	relief.cutTo(0, morningCamera)
	relief.Seconds = 1.6
	r.announce(relief, line)
}

func (r *round) emptyChair(line story.Line, victim engine.SeatID) {
	r.learnOfDeparture(victim, castle.Faithful)
	beat := r.inTheHall(EmptyChair, Breakfast)
	beat.Subject = victim
	beat.Title = r.nameOf(victim)
	beat.Seconds = 2.6
	beat.gatherAt(victim)
	r.announce(beat, line)
}

// gatherAt has the lord and some guests stand behind a chair, whose neighbours stay in theirs. The camera looks at them all over the table.
func (b *Beat) gatherAt(guest engine.SeatID) {
	// The swing keeps the candles in the middle of the table out of the picture.
	const swing, lordsRank = 0.46, -1
	seat := castle.ChairOf(guest)
	chair := keep.Chair(seat)
	// It is toward the fireplace.
	side := float32(math.Copysign(1, float64(keep.Hall.Centre().X()-chair.At.X())))
	shot := camera.Camera{Target: mesh.Raised(chair.At, 1.17), Yaw: facing(chair) + swing*side, Pitch: 0.11, Distance: 3.5}
	gaze := mesh.Raised(chair.At.Sub(mesh.Bearing(shot.Yaw).Mul(1.35)), 1.25)

	b.castAll(part{reaction: reaction{mood: face.Sad}, gaze: &gaze})
	b.cast(castle.Aurelian.ID, part{spot: new(keep.ByTheEmptyChair(seat, lordsRank, side)), gaze: new(shot.Eye())})
	for rank, mourner := range b.farthestFrom(chair) {
		spot := turnedToward(keep.ByTheEmptyChair(seat, rank, side), gaze, 0.7)
		b.cast(mourner, part{reaction: mourning[rank], spot: spot, gaze: &gaze})
	}
	b.cutTo(0, shot)
}

// mourning goes by where a guest stands, and so says nothing of their role.
var mourning = [keep.Mourners]reaction{
	{mood: face.Sad},
	{mood: face.Worried, gesture: humanoid.Think},
	{mood: face.Angry},
	{mood: face.Sad, gesture: humanoid.Dejected},
}

// farthestFrom lists the guests who leave their chairs for an empty one: those across the table, and never its neighbours.
func (b *Beat) farthestFrom(chair keep.Spot) []engine.SeatID {
	const nextDoor = 1.5
	distance := func(guest engine.SeatID) float32 { return keep.Chair(castle.ChairOf(guest)).At.Sub(chair.At).Len() }
	guests := slices.DeleteFunc(slices.Clone(b.Present), func(guest engine.SeatID) bool { return distance(guest) < nextDoor })
	slices.SortStableFunc(guests, func(one, other engine.SeatID) int { return cmp.Compare(distance(other), distance(one)) })
	return guests[:min(len(guests), keep.Mourners)]
}
