package halls

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/locale"
	"stiny/game/story"
	"stiny/scene/camera"
	"stiny/scene/keep"
	"stiny/scene/mesh"
)

// night shows the walk to whoever knows of it, and to anyone else what woke them. The journal waits for the morning.
func (r *round) night() {
	for _, prowled := range factsOf[castle.Prowled](r) {
		if prowled.fact.Walker != "" {
			r.nightWalk(prowled.fact)
		}
	}
	for _, noticed := range factsOf[castle.Noticed](r) {
		kind, woke := kindOfWaking[noticed.fact.Grounds.Kind]
		if woke && noticed.fact.Who == r.shown.Viewer {
			r.waking(kind, noticed.line)
		}
	}
}

var kindOfWaking = map[castle.GroundsKind]Kind{castle.Cloak: CloakSeen, castle.Steps: StepsHeard, castle.Asleep: SleeperHeard}

func (r *round) inTheCorridor(kind Kind, guest engine.SeatID) *Beat {
	return &Beat{Kind: kind, View: r.shown, Phase: castle.Conclave, Place: keep.Corridor, Present: []engine.SeatID{guest}, Subject: guest}
}

// alongCorridor is so many metres east and south of its centre.
func alongCorridor(east, south float32) mgl32.Vec3 {
	return keep.Corridor.Centre().Add(mgl32.Vec3{east, 0, south})
}

// nightWalk comes out of the moonlight toward the camera. It does not tell how the walk ended.
func (r *round) nightWalk(night castle.Prowled) {
	beat := r.inTheCorridor(NightWalk, night.Walker)
	id := locale.ID("rite.walks_by_night")
	if night.Victim == "" {
		id = "rite.fetches_the_cloak"
	}
	beat.Text = locale.Fill(id, locale.Args{Who: r.nameOf(night.Walker)})
	beat.Seconds = 3.2
	beat.cast(night.Walker, part{
		reaction: scheming,
		spot:     &keep.Spot{At: alongCorridor(0, -4.2), Bearing: math.Pi},
		route:    route{through: []mgl32.Vec3{alongCorridor(0, 0.1)}},
		errand:   holdsCandle,
		cloaked:  true,
	})
	beat.cutTo(0, camera.Camera{Target: mesh.Raised(alongCorridor(0, -0.6), 1.35), Yaw: -0.06, Pitch: 0.03, Distance: 3.4}, night.Walker)
	r.play(beat)
}

// waking has the viewer at a door with a candle.
func (r *round) waking(kind Kind, line story.Line) {
	guest := r.shown.Viewer
	beat := r.inTheCorridor(kind, guest)
	r.quote(beat, line)
	beat.Seconds = readingTime(line.Text)
	spot := keep.Spot{At: keep.BedroomDoor.Sub(mgl32.Vec3{0.6, 0, 0}), Bearing: 1.2 * math.Pi}
	p := part{reaction: worrying, spot: &spot, errand: holdsCandle, gaze: new(mesh.Raised(alongCorridor(-1.4, 0.6), 1.6))}
	onTheFace := camera.Camera{Target: mesh.Raised(spot.At.Sub(mgl32.Vec3{0.25, 0, 0}), 1.4), Yaw: 0.22, Pitch: 0.03, Distance: 2.6}
	switch kind {
	case CloakSeen:
		spot.Bearing = 1.45 * math.Pi
		p.gaze = new(mesh.Raised(alongCorridor(-1, -2), 1.6))
		beat.cutTo(0, camera.Camera{Target: mesh.Raised(alongCorridor(-0.3, -4), 1.15), Yaw: -0.12, Pitch: 0.04, Distance: 4.2})
		beat.cutTo(beat.Seconds-glanceSeconds, camera.Camera{Target: onTheFace.Target, Yaw: 2.3, Pitch: 0.03, Distance: 2}, guest)
	case SleeperHeard:
		// Their ear is at a neighbour's door.
		spot = keep.Spot{At: keep.BedroomDoor.Sub(mgl32.Vec3{0.36, 0, 0}), Bearing: 1.1 * math.Pi}
		p.reaction = reaction{}
		p.gaze = new(mesh.Raised(alongCorridor(0.8, 2), 1.2))
		beat.cutTo(0, camera.Camera{Target: mesh.Raised(spot.At, 1.45), Yaw: 0.7, Pitch: 0.03, Distance: 1.7}, guest)
	default:
		beat.cutTo(0, onTheFace, guest)
	}
	beat.cast(guest, p)
	r.play(beat)
}

// hoodedFigure is where the one that is seen has come to, as it goes away down the corridor, and how far it has gone.
func hoodedFigure(seconds float32) (spot keep.Spot, metres float32) {
	const speed = 1.1
	metres = speed * seconds
	return keep.Spot{At: alongCorridor(-0.35, -3-metres)}, metres
}
