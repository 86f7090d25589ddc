package window

import (
	"slices"
	"time"
	"unicode/utf8"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/stage"
	"stiny/game/story"
	"stiny/game/ui"
)

// speech shows a turn's radio one line at a time.
type speech struct {
	view  *shadows.View
	queue []utterance
}

type utterance struct {
	story.Line
	left time.Duration
	// awaited is a model's line before a spectator. The next turn waits for it.
	awaited bool
}

func (s *speech) holds() bool {
	return slices.ContainsFunc(s.queue, func(u utterance) bool { return u.awaited })
}

func (s *speech) advance(elapsed time.Duration, m *pursuitScreen) {
	if view := m.view(m.playback.at); view != s.view {
		s.view, s.queue = view, nil
		for fact := range view.Latest() {
			if said, is := fact.(engine.Said); is && said.Speaker != view.Viewer && m.playback.moving {
				_, isModel := m.playback.latest().Instructions[said.Speaker]
				reading := min(time.Second+time.Duration(utf8.RuneCountInString(said.Text))*35*time.Millisecond, 6*time.Second)
				s.queue = append(s.queue, utterance{story.Line{Speaker: &view.Figure(said.Speaker).Seat, Heading: view.Figure(said.Speaker).Name, Text: said.Text}, reading, isModel && view.Spectating()})
			}
		}
	}
	if len(s.queue) > 0 {
		if s.queue[0].left -= elapsed; s.queue[0].left <= 0 {
			s.queue = s.queue[1:]
		}
	}
}

func (s *speech) show(u *ui.UI, open ui.Rect) {
	if open.CutBottom(26); len(s.queue) > 0 {
		showSubtitle(u, open, s.queue[0].Line, "")
	}
}

// showSubtitle shows a line at the foot of the scene: a character's in italics, and any other under a narrator's name.
func showSubtitle(u *ui.UI, open ui.Rect, line story.Line, narrator string) {
	if line.Text == "" {
		return
	}
	heading, color, style := line.Heading, ui.Accent, ui.Body
	if line.Speaker != nil {
		color, style = ui.Color(stage.TeamColor(line.Speaker.Team)), ui.Quote
	} else {
		heading = narrator
	}
	style.Size = 15
	width := min(max(u.Width(line.Text, style), u.Width(heading, ui.Strong))+2, min(open.W, 640)-2*ui.Margin)
	height := u.Height(heading, width, ui.Strong) + u.Height(line.Text, width, style) + 16
	box := open.CutBottom(height).Centre(width+2*ui.Margin, height)
	u.Fill(box, 10, ui.Glass)
	inside := box.Inset(ui.Margin, 8)
	u.Paragraph(&inside, heading, ui.Strong.In(color))
	u.Paragraph(&inside, line.Text, style)
}
