package streets

import (
	"image"

	"stiny/engine/shadows"
	"stiny/engine/street"
	"stiny/game/film"
	"stiny/game/locale"
	"stiny/game/shadows/moments"
	"stiny/game/shadows/narration"
	"stiny/game/shadows/staging"
	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/game/story"
	"stiny/scene/weather"
)

// take is a stretch of film about one turn.
type take struct {
	turn int
	// scene is nil for a turn that is seen from above.
	scene *staging.Scene
	// weight is its part of the running time.
	weight  float64
	caption []string
	// still shows the end of the turn, and nobody moves.
	still bool
}

// The weights of takes.
const (
	calmWeight  = 1
	sceneWeight = 4
	titleWeight = 3.5
)

// CutFilm shares the frames among a title, the turns and the result. A turn is told by the scenes that the director would choose,
// or with none from above.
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
	var director moments.Chooser
	for turn := 1; turn < len(footage.Views); turn++ {
		scenes := sceneTakes(footage, turn, &director)
		takes = append(takes, scenes...)
		if len(scenes) == 0 {
			takes = append(takes, take{turn: turn, weight: calmWeight, caption: captionOf(turn, lines)})
		}
	}
	return append(takes, take{turn: last.Played, weight: titleWeight, still: true, caption: footage.Ending()})
}

func sceneTakes(footage film.Footage, number int, director *moments.Chooser) []take {
	turn := moments.Turn{District: footage.District, Before: viewAt(footage, number-1), View: viewAt(footage, number)}
	var takes []take
	for _, scene := range staging.Choose(turn, director) {
		caption := []string{turnHeading(number), turn.Title(scene.Moment)}
		if stakes := turn.Stakes(scene.Moment, footage.Protocol.Rules.(shadows.Rules)); stakes != "" {
			caption = append(caption, stakes)
		}
		takes = append(takes, take{turn: number, scene: scene, weight: sceneWeight, caption: caption})
	}
	return takes
}

func viewAt(footage film.Footage, turn int) *shadows.View {
	return footage.Views[turn].Own.(*shadows.View)
}

func turnHeading(turn int) string { return locale.Fill("journal.turn", locale.Args{Turn: turn}) }

// captionOf names a turn and gives its headlines.
func captionOf(turn int, lines []story.Line) []string {
	caption := []string{turnHeading(turn)}
	for _, line := range lines {
		if line.Turn == turn && line.Headline {
			caption = append(caption, line.Text)
		}
	}
	return caption
}

// frames returns those of the film from first up to end.
func (t take) frames(footage film.Footage, first, end int) []film.Frame {
	rules := footage.Protocol.Rules.(shadows.Rules)
	instant := Instant{
		District: footage.District,
		View:     viewAt(footage, t.turn),
		Dusk:     DuskAt(t.turn, rules),
		Weather:  weather.Of(footage.Protocol.Seed, footage.Protocol.Case),
		Rules:    &rules,
		Size:     footage.Size,
		Scale:    shot.ScaleOf(footage.Size),
	}
	count := end - first
	seconds := float32(count) / float32(footage.Rate)
	var frames []film.Frame
	for i := range count {
		instant.Clock = footage.Clock(first + i)
		if !t.still {
			instant.Before = viewAt(footage, t.turn-1)
			instant.Progress = float32(i+1) / float32(count)
		}
		frames = append(frames, film.Frame{Scene: t.aim(instant, seconds), Caption: t.caption, EnglishNames: footage.District.EnglishNames})
	}
	return frames
}

// aim points the camera at an instant of a take that lasts so many seconds.
func (t take) aim(instant Instant, seconds float32) stage.Scene {
	const yawPerSecond = 0.003
	if t.scene != nil {
		cut := Cut{Instant: instant, Scene: t.scene, Second: t.secondOfScene(instant.Progress, seconds)}
		cut.Progress = float32(t.scene.Tick) / street.Ticks
		return cut
	}
	part := image.Rectangle{Max: instant.Size}.Inset(instant.Size.Y / 10)
	return Aerial{Instant: instant, Part: part, Yaw: float32(instant.Clock) * yawPerSecond}
}

// secondOfScene plays a scene at the pace of life, so a short take has time only for the part around its peak.
func (t take) secondOfScene(progress, seconds float32) float32 {
	const shareBeforePeak = 0.55
	start := min(t.scene.Peak-shareBeforePeak*seconds, t.scene.Seconds()-seconds)
	return max(start, 0) + progress*seconds
}
