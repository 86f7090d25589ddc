package streets

import (
	"image"

	"stiny/engine/shadows"
	"stiny/engine/street"
	"stiny/game/film"
	"stiny/game/locale"
	"stiny/game/shadows/narration"
	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/game/story"
)

// take is a stretch of film about one turn.
type take struct {
	turn      int
	highlight Highlight
	// weight is its part of the running time.
	weight  float64
	caption []string
	// still shows the end of the turn, and nobody moves.
	still bool
}

// The weights of takes.
const (
	calmWeight     = 1
	dramaticWeight = 4
	titleWeight    = 3.5
)

// CutFilm shares the frames among a title, the turns and the result. Thefts, near
// misses, arrests and deliveries are seen from the street, and the rest from above.
func CutFilm(footage film.Footage) []film.Frame {
	takes := takesOf(footage)
	var totalWeight float64
	for _, t := range takes {
		totalWeight += t.weight
	}
	var frames []film.Frame
	var weightSoFar float64
	for _, t := range takes {
		weightSoFar += t.weight
		end := int(weightSoFar/totalWeight*float64(footage.Frames()) + 0.5)
		frames = append(frames, t.frames(footage, len(frames), end)...)
	}
	return frames
}

func takesOf(footage film.Footage) []take {
	last := footage.LastView()
	narrator := story.Narrator{Narration: narration.Narration, District: footage.District, Cast: last.Cast, Standpoint: last.Standpoint}
	lines := narrator.Lines()

	takes := []take{{weight: titleWeight, still: true, caption: footage.Title()}}
	for turn := 1; turn < len(footage.Views); turn++ {
		t := take{
			turn:      turn,
			highlight: HighlightOf(viewAt(footage, turn)),
			weight:    calmWeight,
			caption:   captionOf(turn, lines),
		}
		if t.isDramatic() {
			t.weight = dramaticWeight
		}
		takes = append(takes, t)
	}
	return append(takes, take{turn: last.Played, weight: titleWeight, still: true, caption: footage.Ending()})
}

func viewAt(footage film.Footage, turn int) *shadows.View {
	return footage.Views[turn].Own.(*shadows.View)
}

// captionOf names a turn and gives its headlines.
func captionOf(turn int, lines []story.Line) []string {
	caption := []string{locale.Fill("journal.turn", locale.Args{Turn: turn})}
	for _, line := range lines {
		if line.Turn == turn && line.Headline {
			caption = append(caption, line.Text)
		}
	}
	return caption
}

func (t take) isDramatic() bool { return t.highlight.Drama >= NearMiss }

// frames returns those of the film from first up to end.
func (t take) frames(footage film.Footage, first, end int) []film.Frame {
	rules := footage.Protocol.Rules.(shadows.Rules)
	moment := Moment{
		District: footage.District,
		View:     viewAt(footage, t.turn),
		Dusk:     DuskAt(t.turn, rules),
		Rules:    &rules,
		Size:     footage.Size,
		Scale:    shot.ScaleOf(footage.Size),
	}
	count := end - first
	seconds := float32(count) / float32(footage.Rate)
	var frames []film.Frame
	for i := range count {
		moment.Clock = footage.Clock(first + i)
		if !t.still {
			moment.Before = viewAt(footage, t.turn-1)
			moment.Progress = float32(i+1) / float32(count)
		}
		scene := t.scene(moment, seconds)
		frames = append(frames, film.Frame{Scene: scene, Caption: t.caption, EnglishNames: footage.District.EnglishNames})
	}
	return frames
}

// scene aims the camera at a moment of a take that lasts so many seconds.
func (t take) scene(moment Moment, seconds float32) stage.Scene {
	const yawPerSecond = 0.003
	if t.isDramatic() {
		closeUp, known := moment.CloseUp(t.highlight, t.realTimeProgress(moment, seconds))
		if known {
			return closeUp
		}
	}
	part := image.Rectangle{Max: moment.Size}.Inset(moment.Size.Y / 10)
	return Aerial{Moment: moment, Part: part, Yaw: float32(moment.Clock) * yawPerSecond}
}

// realTimeProgress is how far the turn has come. The street is seen at the pace of life, so a take
// has time only for the part of the turn around its climax.
func (t take) realTimeProgress(moment Moment, seconds float32) float32 {
	const shareBeforeClimax = 0.6
	climax := float32(t.highlight.Tick) / street.Ticks
	span := seconds / max(moment.LeastSeconds(), seconds)
	start := max(climax-shareBeforeClimax*span, 0)
	start = min(start, 1-span)
	return start + moment.Progress*span
}
