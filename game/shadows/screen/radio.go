package screen

import (
	"slices"
	"time"
	"unicode/utf8"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/screens/match"
	"stiny/game/screens/playback"
	"stiny/game/story"
	"stiny/game/ui"
)

// radio shows what was said in a turn, one line at a time.
type radio struct {
	view  *shadows.View
	queue []subtitle
}

type subtitle struct {
	line     story.Line
	timeLeft time.Duration
	// awaited is a model's line before a spectator. The next turn waits for it.
	awaited bool
}

func (r *radio) holdsNextTurn() bool {
	return slices.ContainsFunc(r.queue, func(s subtitle) bool { return s.awaited })
}

// follow queues what others said in a turn, as it begins to move. A turn that is jumped to says nothing.
func (r *radio) follow(view *shadows.View, p *playback.Playback) {
	if view == r.view {
		return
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

func (r *radio) advance(elapsed time.Duration) {
	if len(r.queue) == 0 {
		return
	}
	r.queue[0].timeLeft -= elapsed
	if r.queue[0].timeLeft <= 0 {
		r.queue = r.queue[1:]
	}
}

// show puts the line at the top in the street, where people's legs reach the foot of the scene.
func (r *radio) show(u *ui.UI, open ui.Rect, inTheStreet bool) {
	if len(r.queue) == 0 {
		return
	}
	if inTheStreet {
		match.ShowSurtitle(u, open, r.queue[0].line)
		return
	}
	open.CutBottom(creditHeight)
	match.ShowSubtitle(u, open, r.queue[0].line, "")
}
