package halls

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/locale"
	"stiny/game/story"
	"stiny/scene/camera"
	"stiny/scene/keep"
	"stiny/scene/mesh"
)

// Opening is what a guest sees before their first decision, given the first view: the gate, the hand on the shoulder, the first night
// and the lord's welcome. A spectator gets it as a part of the first round's [Beats].
func Opening(view *castle.View) []*Beat {
	r := newRound(view, view)
	r.handOnTheShoulder()
	r.night()
	for _, beat := range r.beats {
		beat.When = locale.Text("phase.arrival")
		if beat.Place == keep.Corridor {
			beat.When = locale.Text("phase.first_night")
		}
	}
	r.shown = view
	if len(r.lines) > 0 {
		r.journal = r.lines[len(r.lines)-1].ID
	}
	r.welcome()
	return r.beats
}

func (r *round) welcome() {
	beat := &Beat{Kind: Announcement, Phase: castle.FreeTime, Place: keep.Courtyard, Present: r.shown.Record.StillIn}
	beat.Subject = castle.Aurelian.ID
	beat.cast(beat.Subject, part{reaction: talking})
	r.announce(beat, story.Line{Text: locale.Text("ceremony.welcome")})
}

// arrival shows the castle by night, with nobody in sight.
func arrival(view *castle.View) *Beat {
	beat := castleByNight(view)
	beat.Kind = Arrival
	beat.Seconds = 2.5
	return beat
}

// handOnTheShoulder begins at the gate, and follows the lord to the viewer, and to each traitor whom the viewer knows of.
func (r *round) handOnTheShoulder() {
	var visited []engine.SeatID
	if !r.shown.Spectating() {
		visited = append(visited, r.shown.Viewer)
	}
	for _, guest := range r.shown.People {
		if guest.Team == castle.Traitors && !slices.Contains(visited, guest.ID) {
			visited = append(visited, guest.ID)
		}
	}
	r.learn(func(view *castle.View) {
		for i := range view.People {
			view.People[i].Team = ""
		}
	})

	r.play(arrival(r.shown))
	beat := r.withClosedEyes(ClosedEyes)
	beat.Text = locale.Text("rite.close_your_eyes")
	beat.announced = true
	beat.cast(castle.Aurelian.ID, lordsRound(0, -3, 3))
	beat.cutTo(0, tableCamera)
	r.play(beat)
	for _, guest := range visited {
		r.visit(guest)
	}
	r.shown = r.after
}

func (r *round) withClosedEyes(kind Kind) *Beat {
	beat := r.inTheHall(kind, castle.RoundTable)
	beat.castAll(part{eyesShut: true})
	return beat
}

// lordsRound walks him round the table, between so many metres clockwise of a chair and so many.
func lordsRound(chair int, from, to float32) part {
	const step = 0.3
	spot := keep.BehindChair(chair, from)
	spot.Bearing = keep.BehindChair(chair, to).Bearing
	var through []mgl32.Vec3
	for metres := from + step; metres < to; metres += step {
		through = append(through, keep.BehindChair(chair, metres).At)
	}
	return part{spot: &spot, route: route{through: append(through, keep.BehindChair(chair, to).At)}}
}

// visit stops the lord behind a guest. Until he lifts his hand or walks on, it looks the same for either role.
func (r *round) visit(guest engine.SeatID) {
	const stop = -0.52
	chair := castle.ChairOf(guest)
	between := keep.Chair(chair).At.Add(keep.BehindChair(chair, stop/2).At).Mul(0.5)
	view := camera.Camera{Target: mesh.Raised(between, 1.2), Yaw: facing(keep.Chair(chair)), Pitch: 0.1, Distance: 2.7}

	approach := r.withClosedEyes(Passing)
	approach.Subject = guest
	approach.Seconds = 1.5
	approach.cast(castle.Aurelian.ID, lordsRound(chair, stop-1.1, stop))
	approach.cutTo(0, view, guest)
	r.play(approach)

	role := r.after.Figure(guest).Team
	r.learn(func(view *castle.View) { view.Figure(guest).Team = role })
	beat := r.withClosedEyes(Passing)
	beat.cast(castle.Aurelian.ID, lordsRound(chair, stop, 2.5))
	if role == castle.Traitors {
		beat.Kind = Touch
		beat.cast(castle.Aurelian.ID, part{spot: new(keep.BehindChair(chair, stop)), errand: touchesShoulder})
		beat.cast(guest, part{eyesShut: true, reaction: scheming, reactsAt: 0.8})
	}
	beat.Subject = guest
	beat.Seconds = 1.8
	beat.Title = titleOfRole(r.shown, guest, role)
	beat.Shot = approach.Shot
	beat.cutTo(0, view, guest)
	r.play(beat)
}

// titleOfRole is the word that is shown large, such as "Traitor".
func titleOfRole(view *castle.View, guest engine.SeatID, role engine.Team) string {
	return locale.Text(confessionOf(view, guest, role) + "_title")
}

// confessionOf is the text with which a guest tells their role. It differs for a man and a woman.
func confessionOf(view *castle.View, guest engine.SeatID, role engine.Team) locale.ID {
	if view.Rules.Guests.Guest(guest).Woman {
		return locale.Of("rite_woman", role)
	}
	return locale.Of("rite_man", role)
}
