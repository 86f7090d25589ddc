package halls

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/face"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/locale"
	"stiny/game/story"
	"stiny/scene/actor"
	"stiny/scene/camera"
	"stiny/scene/keep"
	"stiny/scene/mesh"
)

func (r *round) departure(line story.Line, left castle.Left) {
	if left.How == castle.ByMurder {
		r.breakfast(line, left.Who)
		return
	}
	if !r.shown.Rules.LastWords {
		beat := r.rising(left.Who)
		beat.Text = locale.Fill("rite.rise", locale.Args{Who: r.nameOf(left.Who)})
		beat.announced = true
		beat.Seconds = actor.RiseSeconds + 0.5
		r.play(beat)
	}
	if left.Role == "" {
		r.silentLeaving(line, left.Who)
	} else {
		r.tellingTheRole(line, left)
	}
}

// rising gets the banished up from their chair, if they have one.
func (r *round) rising(guest engine.SeatID) *Beat {
	beat := r.about(Rising, guest)
	beat.condemned = ""
	beat.cast(guest, part{reaction: reaction{mood: face.Sad}, posture: getsUp})
	spot := beat.spotOf(guest)
	wanted := camera.Camera{Target: mesh.Raised(spot.At, 1.25), Yaw: facing(spot) + 0.22, Pitch: 0.08, Distance: 3.4}
	beat.cutTo(0, beat.clearOf(wanted, guest), guest)
	return beat
}

// beforeThemAll has the banished at the head of the table, or where they stand at the fire.
func (r *round) beforeThemAll(kind Kind, guest engine.SeatID) *Beat {
	beat := r.about(kind, guest)
	if beat.Place == keep.Hall {
		beat.condemned = guest
	}
	return beat
}

// tellingDistance is that of the camera on someone who is about to tell their role.
const tellingDistance = 1.9

// pause is the same for either role.
func (r *round) pause(beat *Beat, seconds float32) {
	beat.castAll(part{reaction: worrying})
	beat.cast(beat.Subject, part{})
	beat.cutTo(0, beat.closeUp(beat.Subject, tellingDistance), beat.Subject)
	beat.Seconds = seconds
	r.play(beat)
}

// confess has a beat's subject say what they are, with no cut from the pause before.
func (r *round) confess(beat, pause *Beat, role engine.Team) story.Line {
	guest := beat.Subject
	beat.Shot = pause.Shot
	beat.cuts = []cut{pause.cuts[0]}
	beat.Title = titleOfRole(r.shown, guest, role)
	return story.Line{Speaker: &engine.Seat{ID: guest}, Heading: r.nameOf(guest), Text: locale.Text(confessionOf(r.shown, guest, role))}
}

func (r *round) tellingTheRole(line story.Line, left castle.Left) {
	const takenInAt, seenAt = 1.3, 1.6
	pause := r.beforeThemAll(Pause, left.Who)
	pause.Text = locale.Fill("rite.tell_us", locale.Args{Who: r.nameOf(left.Who)})
	pause.announced = true
	r.pause(pause, 2.4)

	beat := r.beforeThemAll(RoleTold, left.Who)
	words := r.confess(beat, pause, left.Role)
	words.ID = line.ID
	words.Fact = left
	own, others := reaction{mood: face.Sad}, startled
	if left.Role == castle.Traitors {
		own, others = scheming, cheering
	}
	beat.Seconds = 3.4
	beat.castAll(part{reaction: others, reactsAt: takenInAt})
	beat.cast(left.Who, part{reaction: own, route: beat.wayOut(left.Who, seenAt)})
	beat.cutTo(seenAt, beat.overTheCompany())
	r.learnOfDeparture(left.Who, left.Role)
	r.tell(beat, words)
}

// overTheCompany has the faces of those who look at the banished.
func (b *Beat) overTheCompany() camera.Camera {
	if b.Place != keep.Hall {
		return b.wideCamera()
	}
	return camera.Camera{Target: keep.Hall.Centre().Add(mgl32.Vec3{0, 1, 1.6}), Yaw: 3.05, Pitch: 0.14, Distance: 3.9}
}

func (r *round) silentLeaving(line story.Line, guest engine.SeatID) {
	beat := r.beforeThemAll(SilentLeaving, guest)
	beat.castAll(part{reaction: worrying})
	beat.Seconds = readingTime(line.Text)
	beat.cutTo(0, beat.closeUp(guest, 3.2))
	beat.cast(guest, part{route: beat.wayOut(guest, beat.Seconds-1.5)})
	r.learnOfDeparture(guest, "")
	r.announce(beat, line)
}

// wayOut keeps clear of the chairs, or leads away from the fire.
func (b *Beat) wayOut(guest engine.SeatID, delay float32) route {
	if b.Place != keep.Hall {
		return route{delay: delay, through: keep.WayFromTheFire(b.spotOf(guest))}
	}
	centre := keep.Hall.Centre()
	corners := []mgl32.Vec3{centre.Add(mgl32.Vec3{-1.6, 0, -3.5}), centre.Add(mgl32.Vec3{-4, 0, -1.5}), centre.Add(mgl32.Vec3{-4, 0, 3})}
	return route{delay: delay, through: append(corners, keep.Hall.Door())}
}

// learnOfDeparture takes no more from the later view than a guest's fate, since at the end that view has every role.
func (r *round) learnOfDeparture(guest engine.SeatID, role engine.Team) {
	r.learn(func(view *castle.View) {
		view.Record = r.after.Record
		figure := view.Figure(guest)
		figure.Fate = r.after.Figure(guest).Fate
		figure.Team = cmp.Or(role, figure.Team)
	})
}
