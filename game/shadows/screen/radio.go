package screen

import (
	"slices"
	"time"
	"unicode/utf8"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/screens"
	"stiny/game/screens/match"
	"stiny/game/screens/playback"
	"stiny/game/shadows/moments"
	"stiny/game/shadows/staging"
	"stiny/game/speech"
	"stiny/game/story"
	"stiny/game/ui"
)

// radio shows and speaks what was said in a turn, one line at a time. A line that has begun is heard to its end, and
// those that still wait when the next turn begins are left to the journal.
type radio struct {
	speech   screens.Speech
	language engine.Language

	view  *shadows.View
	queue []subtitle
	// current is nil between lines.
	current *subtitle
}

type subtitle struct {
	line story.Line
	// timeLeft is for reading it.
	timeLeft time.Duration
	// awaited is a model's line before a spectator. The next turn waits until it has had its time on the screen.
	awaited bool
}

func (r *radio) holdsNextTurn() bool {
	isBeingRead := r.current != nil && r.current.awaited && r.current.timeLeft > 0
	return isBeingRead || slices.ContainsFunc(r.queue, func(s subtitle) bool { return s.awaited })
}

// follow queues what others said in a turn, as it begins to move. A turn that is jumped to says nothing.
func (r *radio) follow(view *shadows.View, p *playback.Playback) {
	if view == r.view {
		return
	}
	// A line from another turn than the last, or from other eyes, might tell what these do not know.
	goesOn := p.Moving() && r.view != nil && r.view.Played == view.Played-1 && r.view.Team == view.Team
	if !goesOn {
		r.hush()
	}
	r.view = view
	r.queue = nil
	if !p.Moving() {
		return
	}
	for fact := range view.Latest() {
		said, isSpeech := fact.(engine.Said)
		if !isSpeech || said.Speaker == view.Viewer {
			continue
		}
		speaker := &view.Figure(said.Speaker).Seat
		_, isModel := p.Current().Instructions[said.Speaker]
		r.queue = append(r.queue, subtitle{
			line:     story.Line{Speaker: speaker, Heading: speaker.Name, Text: said.Text},
			timeLeft: readingTime(said.Text),
			awaited:  isModel && view.Spectating(),
		})
	}
}

func readingTime(text string) time.Duration {
	const least, perCharacter, most = time.Second, 35 * time.Millisecond, 6 * time.Second
	return min(least+time.Duration(utf8.RuneCountInString(text))*perCharacter, most)
}

func (r *radio) hush() {
	if r.current != nil {
		r.current = nil
		r.speech.Hush()
	}
}

func (r *radio) spoken(s subtitle) speech.Line {
	return speech.Line{Speaker: s.line.Speaker.ID, Text: s.line.Text, Language: r.language}
}

// advance lets time pass at a speed. Only at the usual one is there time to listen. The line of a coming scene's speaker
// waits for it, and during one nobody else begins to speak.
func (r *radio) advance(elapsed time.Duration, speed int, c *cuts) {
	if r.current != nil {
		// A voice that was not ready at once begins to sound when this is asked.
		isAloud := r.speech.Now().Aloud
		r.current.timeLeft -= elapsed * time.Duration(speed)
		if r.current.timeLeft > 0 || speed == 1 && isAloud {
			return
		}
		r.current = nil
	}
	next := slices.IndexFunc(r.queue, func(s subtitle) bool {
		isIn := func(scene *staging.Scene) bool { return scene.Speaker() == s.line.Speaker.ID }
		if c.playing != nil {
			return isIn(c.playing) && slices.Contains(c.playing.CastAt(c.second), s.line.Speaker.ID)
		}
		return !slices.ContainsFunc(c.waiting, isIn)
	})
	if next < 0 {
		return
	}
	r.current = new(r.queue[next])
	r.queue = slices.Delete(r.queue, next, next+1)
	if speed > 1 {
		r.speech.Mouth(r.spoken(*r.current))
		return
	}
	r.speech.Say(r.spoken(*r.current))
	if len(r.queue) > 0 {
		r.speech.Prepare(r.spoken(r.queue[0]))
	}
}

// beginScene stops anyone but its speaker. A model's line is taken up again afterwards.
func (r *radio) beginScene(scene *staging.Scene) {
	if moments.IsArrest(scene.Moment) {
		// What a bot meant to do before its arrest would be heard after it.
		r.queue = slices.DeleteFunc(r.queue, func(s subtitle) bool { return !s.awaited && s.line.Speaker.ID == scene.Other })
	}
	if r.current == nil || scene.Speaker() == r.current.line.Speaker.ID {
		return
	}
	if r.current.awaited && r.current.timeLeft > 0 {
		r.current.timeLeft = readingTime(r.current.line.Text)
		r.queue = slices.Insert(r.queue, 0, *r.current)
	}
	r.hush()
}

// show puts the line at the top in the street, where people's legs reach the foot of the scene.
func (r *radio) show(u *ui.UI, open ui.Rect, inTheStreet bool) {
	if r.current == nil {
		return
	}
	if inTheStreet {
		match.ShowSurtitle(u, open, r.current.line)
		return
	}
	match.ShowSubtitle(u, open, r.current.line, "")
}

// showInScene keeps the line below the faces.
func (r *radio) showInScene(u *ui.UI, open ui.Rect) {
	if r.current != nil {
		open.CutBottom(ui.Gap)
		match.ShowSubtitle(u, open, r.current.line, "")
	}
}
