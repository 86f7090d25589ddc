package game

import (
	"slices"
	"time"
	"unicode/utf8"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/stage/streets"
	"stiny/game/ui"
)

// speech shows a turn's radio one line at a time.
type speech struct {
	view  *shadows.View
	queue []utterance
}

type utterance struct {
	speaker *shadows.Figure
	text    string
	left    time.Duration
	// awaited is a model's line before a spectator. The next turn waits for it.
	awaited bool
}

func (s *speech) holds() bool {
	return slices.ContainsFunc(s.queue, func(u utterance) bool { return u.awaited })
}

func (s *speech) advance(elapsed time.Duration, m *matchScreen) {
	if view := m.playback.view(m.playback.at); view != s.view {
		s.view, s.queue = view, nil
		for fact := range view.Latest() {
			if said, is := fact.(engine.Said); is && said.Speaker != view.Viewer && m.playback.moving {
				_, isModel := m.Instructions[said.Speaker]
				reading := min(time.Second+time.Duration(utf8.RuneCountInString(said.Text))*35*time.Millisecond, 6*time.Second)
				s.queue = append(s.queue, utterance{view.Figure(said.Speaker), said.Text, reading, isModel && spectating(view)})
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
	if len(s.queue) == 0 {
		return
	}
	line := s.queue[0]
	open.CutBottom(26)
	name := u.Width(line.speaker.Name, ui.Strong) + ui.Gap
	width := min(u.Width(line.text, ui.Quote)+2, min(open.W, 620)-name-2*ui.Margin)
	height := u.Height(line.text, width, ui.Quote) + 16
	box := open.CutBottom(height).Centre(name+width+2*ui.Margin, height)
	u.Fill(box, 10, ui.Glass)
	inside := box.Inset(ui.Margin, 8)
	column := inside.CutLeft(name)
	u.Text(column.CutTop(ui.Quote.Leading()), line.speaker.Name, ui.Strong.In(ui.Color(streets.TeamColor(line.speaker.Team))))
	u.Paragraph(&inside, line.text, ui.Quote)
}
