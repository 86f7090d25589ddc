package halls

import (
	"slices"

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

// throwSeconds is from a pouch being held to its landing in the fire.
const throwSeconds = 0.9

func (r *round) pouches(line story.Line, voted castle.FireVoted) {
	order := pouchOrder(voted)
	for thrown := range order {
		r.pouch(order[:thrown+1])
	}
	clear(r.heldBack)
	beat := r.scene(FireVerdict)
	beat.Pouches = order
	line.Text = locale.Text("rite.all_green")
	if len(voted.Again) > 0 {
		line.Text = locale.Text("rite.some_red")
		beat.castAll(part{reaction: worrying, looksAt: order[len(voted.End)].Who})
	}
	r.announce(beat, line)
}

// pouch throws the last of some. The throw is the same for either colour, and any words come once that has been seen.
func (r *round) pouch(thrown []Pouch) {
	last := len(thrown) - 1
	pouch := thrown[last]
	throw := r.about(PouchThrown, pouch.Who)
	throw.Pouches = thrown[:last]
	throw.Seconds = throwSeconds
	throw.cast(pouch.Who, part{errand: throwsPouch, gaze: &keep.Hearth})
	throw.cutTo(0, throw.pastTheFire(pouch.Who), pouch.Who)
	r.play(throw)

	beat := r.about(FlameTurns, pouch.Who)
	beat.Pouches = thrown
	beat.Shot = throw.Shot
	beat.cuts = throw.cuts
	beat.Seconds = 1
	r.withVotersWords(beat)
	beat.Title = locale.Text("rite.green")
	beat.castAll(part{gaze: &keep.Hearth})
	if !pouch.Ends {
		beat.Title = locale.Text("rite.red")
		beat.castAll(part{reaction: startled})
		beat.cast(pouch.Who, part{reaction: reaction{mood: face.Angry}})
	}
	r.play(beat)
}

// pastTheFire has a guest's face to one side of the picture, and the flames to the other.
func (b *Beat) pastTheFire(guest engine.SeatID) camera.Camera {
	spot := b.spotOf(guest)
	// The open side of the crescent is its south.
	aside := float32(0.8)
	if spot.At.X() > 0 {
		aside = -aside
	}
	between := spot.At.Add(mesh.Bearing(spot.Bearing).Mul(0.85))
	return b.clearOf(camera.Camera{Target: mesh.Raised(between, 1.3), Yaw: facing(spot) + aside, Pitch: 0.06, Distance: 3.8}, guest)
}

// flame is the colour of the last pouch while that burns, and at the verdict that of them all.
func (b *Beat) flame() keep.Flame {
	switch {
	case b.Kind != FlameTurns && b.Kind != FireVerdict:
		return keep.Natural
	case b.Pouches[len(b.Pouches)-1].Ends:
		return keep.Green
	}
	return keep.Red
}

// atTheFire gathers those who are left, wherever the match ended.
func (r *round) atTheFire(kind Kind, subject engine.SeatID) *Beat {
	return &Beat{Kind: kind, View: r.shown, Phase: castle.Fire, Place: keep.Courtyard, Present: r.shown.Record.StillIn, Subject: subject}
}

func (r *round) unveiling(line story.Line, unveiled castle.Unveiled) {
	// Once every traitor has been unmasked, there is nothing left to declare.
	if r.shown.Record.TraitorsLeft > 0 {
		r.declarations(unveiled.Traitors)
	}
	if outcome := r.after.Outcome; outcome != nil && outcome.Reason == castle.Distrust {
		r.distrust()
	}
	r.shown = r.after
	beat := r.atTheFire(Ending, "")
	for _, guest := range beat.Present {
		taken := despairing
		if slices.Contains(unveiled.Winners, guest) {
			taken = cheering
		}
		beat.cast(guest, part{reaction: taken})
	}
	r.announce(beat, line)
}

// declarations leaves any traitors to the last, since the first of them settles it.
func (r *round) declarations(traitors []engine.SeatID) {
	call := r.atTheFire(Announcement, castle.Aurelian.ID)
	call.Text = locale.Text("rite.declare")
	call.announced = true
	call.cast(call.Subject, part{reaction: talking})
	r.play(call)

	order := movedToEnd(r.shown.Record.StillIn, traitors...)
	for i, guest := range order {
		pause := r.atTheFire(Pause, guest)
		seconds := float32(0.9)
		if i == len(order)-1 {
			seconds = 2
		}
		r.pause(pause, seconds)

		role := r.after.Figure(guest).Team
		beat := r.atTheFire(RoleTold, guest)
		beat.Line = r.confess(beat, pause, role)
		beat.Seconds = 1.5
		beat.castAll(part{reaction: reaction{mood: face.Glad}})
		if role == castle.Traitors {
			beat.Seconds += glanceSeconds
			beat.castEach(order[:i], part{reaction: startled, reactsAt: 1.2})
			beat.cast(guest, part{reaction: scheming})
			beat.cutTo(beat.Seconds-glanceSeconds, beat.wideCamera())
		}
		r.learn(func(view *castle.View) { view.Figure(guest).Team = role })
		r.play(beat)
	}
}

// distrust takes the win from those who have all just declared themselves faithful.
func (r *round) distrust() {
	beat := r.atTheFire(Distrust, castle.Aurelian.ID)
	beat.Title = locale.Text("rite.distrust")
	beat.Text = locale.Text("rite.no_traitor_was_left")
	beat.announced = true
	beat.Seconds = readingTime(beat.Text) + 1
	beat.castEach(beat.Present, part{reaction: despairing, reactsAt: beat.Seconds / 2})
	beat.cast(beat.Subject, part{reaction: reaction{gesture: humanoid.ShakeHead, mood: face.Sad}})
	beat.cutTo(beat.Seconds/2, beat.wideCamera())
	r.play(beat)
}
