package halls

import (
	"cmp"
	"slices"

	"stiny/assets/face"
	"stiny/assets/humanoid"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/story"
	"stiny/scene/keep"
	"stiny/scene/mesh"
)

// glanceSeconds is how long the camera is on someone who has been named.
const glanceSeconds = 1.2

// about begins a beat that looks closely at a guest.
func (r *round) about(kind Kind, guest engine.SeatID) *Beat {
	beat := r.sceneWith(kind, guest)
	beat.Subject = guest
	return beat
}

func (r *round) aside(line story.Line, guest engine.SeatID, taken reaction) {
	if line.Text == "" {
		return
	}
	beat := r.about(Aside, guest)
	beat.cast(guest, part{reaction: taken})
	r.tell(beat, line)
}

// ownAside is shown only to the guest whom it is of.
func (r *round) ownAside(line story.Line, guest engine.SeatID, taken reaction) {
	if guest == r.shown.Viewer {
		r.aside(line, guest, taken)
	}
}

func (r *round) speech(line story.Line, speech engine.Speech) {
	said := speech.Message()
	switch {
	case line.Text == "":
		return
	case said.To != "":
		r.whisper(line, said.Speaker, said.To)
		return
	case r.votes(said.Speaker):
		r.heldBack[said.Speaker] = line
		return
	}
	beat := r.about(Speech, said.Speaker)
	beat.Seconds = readingTime(line.Text)
	beat.directStatement(castle.StatementIn(speech))
	if r.isInvented(line) {
		liar := beat.parts[said.Speaker]
		liar.mood = face.Sly
		beat.cast(said.Speaker, liar)
	}
	r.tell(beat, line)
}

// isInvented reports whether the viewer is told that a line's grounds were made up, as only a spectator is.
func (r *round) isInvented(line story.Line) bool {
	return slices.ContainsFunc(factsOf[castle.Invented](r), func(lie told[castle.Invented]) bool { return lie.line.ID == line.ID+1 })
}

// exchange is how a statement is made, and how the guest whom it is aimed at takes it.
type exchange struct {
	aimedAt        engine.SeatID
	making, taking reaction
	// challenges turns every head, and at last the camera, to that guest.
	challenges bool
}

func exchangeOf(statement castle.Statement) exchange {
	grounds := statement.Grounds
	switch statement.Verb {
	case castle.Accuse:
		return exchange{aimedAt: statement.About, making: accusing, taking: denying, challenges: true}
	case castle.Propose:
		return exchange{aimedAt: statement.About, making: reaction{gesture: humanoid.Point}, taking: objecting, challenges: true}
	case castle.Defend:
		return exchange{aimedAt: statement.About, making: talking, taking: approving}
	case castle.Ask:
		return exchange{aimedAt: statement.To, making: talking, taking: thinking, challenges: true}
	case castle.Agree:
		return exchange{aimedAt: statement.To, making: reaction{nods: true}, taking: approving}
	case castle.Dispute:
		return exchange{aimedAt: statement.To, making: objecting, taking: reaction{mood: face.Angry}}
	}
	// An answer or a story may name someone too.
	suspect := statement.About
	if grounds.Kind == castle.Cloak || grounds.Kind == castle.Loiterer {
		suspect = cmp.Or(suspect, grounds.Who)
	}
	if suspect != "" {
		return exchange{aimedAt: suspect, making: reaction{gesture: humanoid.Point}, taking: startled, challenges: true}
	}
	return exchange{aimedAt: statement.To, making: talking, taking: listening}
}

// directStatement has the subject make one aloud. The beat must have its time.
func (b *Beat) directStatement(statement castle.Statement) {
	e := exchangeOf(statement)
	b.castAll(part{reaction: listening})
	if e.aimedAt == b.Subject || !slices.Contains(b.Present, e.aimedAt) {
		b.cast(b.Subject, part{reaction: reaction{gesture: humanoid.Talk, mood: e.making.mood}})
		return
	}
	takenAt := b.Seconds / 3
	if e.challenges {
		takenAt = b.Seconds - glanceSeconds - 0.3
		b.castAll(part{looksAt: e.aimedAt, turnsAt: b.Seconds / 3})
	}
	b.cast(b.Subject, part{reaction: e.making, looksAt: e.aimedAt})
	b.cast(e.aimedAt, part{reaction: e.taking, reactsAt: takenAt})
	// A long speech may be heard for far longer than its beat, and the camera must not leave it.
	hasTimeToGlance := b.Seconds > 2*glanceSeconds && b.Seconds < longestReading
	if e.challenges && hasTimeToGlance {
		b.cutToFace(b.Seconds-glanceSeconds, e.aimedAt)
	}
}

// callOn turns every head to those who must answer, in a beat of some seconds.
func (b *Beat) callOn(called []engine.SeatID, seconds float32) {
	b.castAll(part{looksAt: called[0], turnsAt: seconds / 3})
	b.castEach(called, part{reaction: worrying})
	b.cutTo(seconds/2, b.wideCamera())
}

// whisper looks the same whether the viewer hears it or only sees it.
func (r *round) whisper(line story.Line, speaker, listener engine.SeatID) {
	const apart = 0.62
	if line.Text == "" {
		return
	}
	beat := r.about(Speech, speaker)
	if !slices.Contains(beat.Present, listener) {
		r.tell(beat, line)
		return
	}
	// They step back from the ring, where nobody is in their way.
	spot := beat.spotOf(listener)
	inward := mesh.Bearing(spot.Bearing)
	spot.At = spot.At.Sub(inward.Mul(0.75))
	atTheirEar := keep.Spot{At: spot.At.Add(inward.Cross(mesh.Up).Mul(apart)), Bearing: spot.Bearing}
	beat.cast(listener, part{reaction: listening, spot: &spot})
	beat.cast(speaker, part{reaction: scheming, looksAt: listener, spot: turnedToward(atTheirEar, spot.At, 0.6)})
	beat.cutTo(0, beat.twoShot(speaker, listener, facing(spot)), speaker, listener)
	r.tell(beat, line)
}

// walk shows a guest leave the room, or come to their spot in it.
func (r *round) walk(line story.Line, walked castle.Walked) {
	beat := r.sceneWith(Walk, walked.Who)
	beat.Seconds = readingTime(line.Text)
	spot := beat.spotOf(walked.Who)
	way := route{through: beat.Place.WayFromHuddle(spot)}
	if placeOfRoom[walked.To] == beat.Place {
		// They are in their spot a little before the beat ends.
		start, back := way.reversed(spot.At, 0.8*beat.Seconds)
		beat.cast(walked.Who, part{spot: &keep.Spot{At: start, Bearing: spot.Bearing}, route: back})
	} else {
		beat.cast(walked.Who, part{route: way})
	}
	beat.cutTo(0, beat.wideCamera())
	r.tell(beat, line)
}

// notice shows a guest learn something by day. A spectator is shown only who wins or lays a prize.
func (r *round) notice(line story.Line, noticed castle.Noticed) {
	kind := noticed.Grounds.Kind
	isPrize := kind == castle.Hinted || kind == castle.Shielded
	if isPrize || kind == castle.Loiterer && noticed.Who == r.shown.Viewer {
		r.aside(line, noticed.Who, thinking)
	}
}

// nameOf is as the match calls someone.
func (r *round) nameOf(guest engine.SeatID) string { return r.shown.Figure(guest).Name }
