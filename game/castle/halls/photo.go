package halls

import (
	"cmp"
	"image"
	"slices"

	"stiny/assets/face"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/moments"
	"stiny/game/castle/narration"
	"stiny/game/locale"
	"stiny/game/moment"
	"stiny/game/photos"
	"stiny/game/shot"
	"stiny/game/story"
)

// StagePhoto takes the beat of a round that tells a subject, from the camera that it begins with.
func StagePhoto(match photos.Match, subject photos.Subject, size image.Point) photos.Staging {
	view := match.Views[subject.Turn].Own.(*castle.View)
	first := Moment{Clock: subject.Clock(), Size: size, Scale: shot.ScaleOf(size), Weather: match.Weather}
	if subject.Framing == photos.Cover && view.Outcome != nil {
		first.Beat = Finale(view)
		first.Camera = first.Beat.FinaleCamera(image.Rectangle{Max: size}.Inset(size.Y/10), size)
		return photos.Staging{Scenes: first.playedFor(stillLeadIn), Caption: locale.Text("photo.last_fire")}
	}
	if subject.Framing == photos.Cover || subject.Turn == 0 {
		first.Beat = arrival(view)
		first.Camera = first.Beat.Camera()
		return photos.Staging{Scenes: first.playedFor(1), Caption: locale.Name("game", castle.ID)}
	}
	first.Beat = beatOf(subject, match.Views[subject.Turn-1].Own.(*castle.View), view)
	if subject.Kind == moments.Banishment {
		first.Beat = cmp.Or(slateAgainst(first.Beat.Subject, subject.Turn, match), first.Beat)
	}
	first.Camera = first.Beat.Camera()
	if first.Beat.Kind == Speech {
		first.Speaker = first.Beat.Subject
		first.Lips = face.Lips{Open: 0.4, Round: 0.2}
	}
	return photos.Staging{Scenes: first.playedFor(stillLeadIn), Caption: first.Beat.photoCaption()}
}

// beatOf tries the subject's own moment, then what its first guest does or has done to them, and then the weightiest of the round.
func beatOf(subject photos.Subject, before, after *castle.View) *Beat {
	beats := Beats(before, after)
	if at := slices.IndexFunc(beats, func(beat *Beat) bool { return beat.tells(subject) }); at >= 0 {
		return beats[at]
	}
	if len(subject.Seats) > 0 {
		if beat := beatAbout(subject.Seats[0], beats, before); beat != nil {
			return beat
		}
	}
	if len(beats) == 0 {
		return AtRest(before, engine.Spectator)
	}
	return slices.MaxFunc(beats, func(a, b *Beat) int {
		return cmp.Or(cmp.Compare(a.Moment.Weight, b.Moment.Weight), cmp.Compare(importanceAsPhoto(a), importanceAsPhoto(b)))
	})
}

// slateAgainst is a slate that named a guest who was banished in a round. The day chooses whose it is, and on an even day
// it is nil, so that the photographs of a match's banishments differ.
func slateAgainst(guest engine.SeatID, turn int, match photos.Match) *Beat {
	// With last words, the vote is a round earlier.
	for round := turn; round >= max(turn-1, 1); round-- {
		before := match.Views[round-1].Own.(*castle.View)
		slates := slices.DeleteFunc(Beats(before, match.Views[round].Own.(*castle.View)), func(beat *Beat) bool {
			return beat.Kind != SlateTurned || beat.Slates[len(beat.Slates)-1].Named != guest
		})
		if len(slates) > 0 && before.Day%2 == 1 {
			return slates[before.Day%len(slates)]
		}
	}
	return nil
}

// tells is false of a broken promise, whose slate says more than its beat does.
func (b *Beat) tells(subject photos.Subject) bool {
	isOfSubject := b.Moment.Who == "" || len(subject.Seats) > 0 && b.Moment.Who == subject.Seats[0]
	if moments.IsDeparture(moment.Moment{Kind: subject.Kind}) {
		return isOfSubject && moments.IsDeparture(b.Moment)
	}
	return isOfSubject && b.Moment.Kind == subject.Kind && subject.Kind != "" && subject.Kind != moments.BrokenPromise
}

// beatAbout is nil if the guest is nowhere to be seen in the round.
func beatAbout(guest engine.SeatID, beats []*Beat, before *castle.View) *Beat {
	own := slices.DeleteFunc(slices.Clone(beats), func(beat *Beat) bool { return beat.Subject != guest })
	if len(own) > 0 {
		return slices.MaxFunc(own, func(a, b *Beat) int { return cmp.Compare(importanceAsPhoto(a), importanceAsPhoto(b)) })
	}
	resting := AtRest(before, guest)
	if !slices.Contains(resting.Present, guest) {
		return nil
	}
	resting.Subject = guest
	return resting
}

// importanceAsPhoto ranks beats by how much a still picture of them says.
func importanceAsPhoto(beat *Beat) int {
	return slices.Index([]Kind{Aside, Speech, FullTable, FlameTurns, SlateTurned}, beat.Kind)
}

func (b *Beat) photoCaption() string {
	when := cmp.Or(b.When, narration.Hour(b.View.Day, b.Phase))
	if b.Subject == "" {
		return when
	}
	blanks := story.Blanks{"when": when, "who": b.nameOf(b.Subject)}
	if b.Kind == SlateTurned {
		blanks["named"] = b.nameOf(b.Slates[len(b.Slates)-1].Named)
		return blanks.Say("photo.slate")
	}
	if b.Kind == EmptyChair {
		return blanks.Say("photo.empty_chair")
	}
	return blanks.Say("photo.guest")
}
