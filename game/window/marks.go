package window

import (
	"image"
	"slices"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/shadows/streets"
	"stiny/game/sound"
)

// markTurn gives a turn its sound and its photo, once it has been shown. Both
// come from the viewer's own knowledge.
func (m *pursuitScreen) markTurn(a *app) {
	p, view := &m.playback, m.settled()
	highlight := streets.HighlightOf(view)
	a.synth.Play(cueOf(view, highlight.Drama))
	if p.hurrying && eventful(view) {
		p.hurrying = false
	}
	if p.at > 0 && highlight.Drama >= streets.Theft {
		m.photographHighlight(a, highlight)
	}
}

func finalCue(s engine.Standpoint) sound.Cue {
	if s.Team != "" && s.Team != s.Outcome.Winner {
		return sound.Defeat
	}
	return sound.Victory
}

func cueOf(view *shadows.View, drama streets.Drama) sound.Cue {
	if view.Outcome != nil {
		return finalCue(view.Standpoint)
	}
	return map[streets.Drama]sound.Cue{streets.NearMiss: sound.Alert, streets.Theft: sound.Theft, streets.Delivery: sound.Delivery, streets.Arrest: sound.Arrest}[drama]
}

// eventful reports whether a human would want to think again after a turn.
func eventful(view *shadows.View) bool {
	for fact := range view.Latest() {
		switch f := fact.(type) {
		case shadows.Sighted, shadows.Arrested, shadows.SealTaken, shadows.SealDelivered, shadows.SealMoved, shadows.ExitClosing, shadows.Pinpointed:
			return true
		case shadows.PactChanged:
			if f.State == shadows.Proposed && f.Who == view.Viewer {
				return true
			}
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

func (m *pursuitScreen) photographHighlight(a *app, highlight streets.Highlight) {
	moment := m.moment(a)
	moment.Before, moment.Size, moment.Scale = m.view(m.playback.at-1), image.Pt(960, 540), 1
	scene, known := moment.CloseUp(highlight, (float32(highlight.Tick)+0.01)/shadows.Ticks)
	if !known {
		return
	}
	if highlight.Drama != streets.Arrest {
		scene.Before = nil
	}
	m.photograph(a, scene)
}
