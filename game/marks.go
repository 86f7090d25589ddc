package game

import (
	"image"
	"slices"

	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/game/shot"
	"stiny/game/sound"
	"stiny/game/stage"
	"stiny/game/stage/streets"
	"stiny/scene/render"
)

// markTurn gives a turn its sound and its photo, once it has been shown. Both
// come from the viewer's own knowledge.
func (m *matchScreen) markTurn(a *app) {
	p := &m.playback
	if !p.idle() || p.latest().View == m.marked {
		return
	}
	view := p.settled()
	m.marked = p.latest().View
	highlight := streets.HighlightOf(view)
	a.synth.Play(cueOf(view, highlight.Drama))
	if p.hurrying && eventful(view) {
		p.hurrying = false
	}
	if m.live != nil && p.at > 0 && p.atEnd() && highlight.Drama >= streets.Theft {
		m.photograph(a, highlight)
	}
}

func cueOf(view *shadows.View, drama streets.Drama) sound.Cue {
	switch {
	case view.Outcome != nil && view.Team != "" && view.Team != view.Outcome.Winner:
		return sound.Defeat
	case view.Outcome != nil:
		return sound.Victory
	}
	return map[streets.Drama]sound.Cue{streets.NearMiss: sound.Alert, streets.Theft: sound.Theft, streets.Delivery: sound.Delivery, streets.Arrest: sound.Arrest}[drama]
}

// eventful reports whether a human would want to think again after a turn.
func eventful(view *shadows.View) bool {
	for fact := range view.Latest() {
		switch f := fact.(type) {
		case shadows.Sighted, shadows.Arrested, shadows.SealTaken, shadows.SealDelivered, shadows.SealMoved, shadows.ExitClosing, shadows.Pinpointed:
			return true
		case shadows.Released:
			if f.Shadow == view.Viewer {
				return true
			}
		}
	}
	return slices.ContainsFunc(view.Figures, func(f shadows.Figure) bool {
		return f.LastSeen != nil && f.LastSeen.Heard && f.LastSeen.Turn == view.Played
	})
}

func (m *matchScreen) photograph(a *app, highlight streets.Highlight) {
	moment := m.moment(a)
	moment.Before, moment.Size, moment.Scale = m.playback.view(m.playback.at-1), image.Pt(960, 540), 1
	scene, known := moment.CloseUp(highlight, (float32(highlight.Tick)+0.01)/shadows.Ticks)
	if !known {
		return
	}
	if highlight.Drama != streets.Arrest {
		scene.Before = nil
	}
	path, quality := record.PhotoPath(m.Dir, moment.View.Played), render.Low
	if a.viewport.quick.Load() {
		quality = render.High
	}
	a.onStage(func(s *stage.Stage) func() {
		img, err := shot.Take(s, []stage.Scene{scene}, quality, true)
		return func() {
			a.later(func() func() {
				if err == nil {
					err = shot.Save(path, img)
				}
				return func() { a.complain(err) }
			})
		}
	})
}
