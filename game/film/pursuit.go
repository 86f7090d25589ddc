package film

import (
	"image"

	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/session"
	"stiny/game/shadows/streets"
	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/game/story"
)

// take is a stretch of film about one turn. Weight is its part of the running time.
type take struct {
	turn      int
	highlight streets.Highlight
	weight    float64
	caption   []string
	// still shows the end of the turn.
	still bool
}

// cutPursuit shares the frames among a title, the turns and the result. Thefts, near
// misses, arrests and deliveries are seen from the street, and the rest from above.
func cutPursuit(r *session.Replay, size image.Point, rate, seconds int) (frames []Frame) {
	takes := takesOf(r)
	var whole, begun float64
	for _, t := range takes {
		whole += t.weight
	}
	for _, t := range takes {
		begun += t.weight
		count := int(begun/whole*float64(rate*seconds)+0.5) - len(frames)
		for i := range count {
			m := streets.Moment{
				District: r.District, View: r.History[t.turn].Own.(*shadows.View), Clock: float64(len(frames)) / float64(rate), Dusk: streets.DuskAt(t.turn, r.Rules.(shadows.Rules)),
				Size: size, Scale: shot.ScaleOf(size),
			}
			if !t.still {
				m.Before, m.Progress = r.History[t.turn-1].Own.(*shadows.View), float32(i+1)/float32(count)
			}
			frames = append(frames, Frame{t.scene(m, float32(count)/float32(rate)), t.caption})
		}
	}
	return frames
}

func (t take) scene(m streets.Moment, seconds float32) stage.Scene {
	if t.highlight.Drama >= streets.NearMiss {
		// The street is seen in real time, and an arrest comes before the end of its take.
		climax, span := float32(t.highlight.Tick)/shadows.Ticks, seconds/max(m.Pace(), seconds)
		if near, known := m.CloseUp(t.highlight, min(max(climax-0.6*span, 0), 1-span)+m.Progress*span); known {
			return near
		}
	}
	part := image.Rectangle{Max: m.Size}.Inset(m.Size.Y / 10)
	m.Camera = streets.Overview(m.District, part, m.Size).Orbit(float32(m.Clock)*0.003, 0)
	return m
}

func takesOf(r *session.Replay) []take {
	last := r.History[len(r.History)-1]
	takes := []take{{weight: 3.5, still: true, caption: title(r)}}
	lines := story.Narrator{District: r.District, Cast: last.Cast, Standpoint: last.Standpoint}.Lines()
	for turn := 1; turn < len(r.History); turn++ {
		t := take{turn: turn, highlight: streets.HighlightOf(r.History[turn].Own.(*shadows.View)), weight: 1, caption: []string{locale.Fill("journal.turn", locale.Args{Turn: turn})}}
		for _, l := range lines {
			if l.Turn == turn && l.Headline {
				t.caption = append(t.caption, l.Text)
			}
		}
		if t.highlight.Drama >= streets.NearMiss {
			t.weight = 4
		}
		takes = append(takes, t)
	}
	return append(takes, take{turn: last.Played, weight: 3.5, still: true, caption: ending(r)})
}
