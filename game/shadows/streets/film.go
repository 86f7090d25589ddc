package streets

import (
	"image"

	"stiny/engine/shadows"
	"stiny/game/brief"
	"stiny/game/film"
	"stiny/game/photos"
	"stiny/game/shadows/moments"
	"stiny/game/shadows/sounds"
	"stiny/game/shadows/staging"
	"stiny/game/shot"
	"stiny/game/sound"
	"stiny/game/speech"
	"stiny/game/stage"
)

// cutter stages the shots of a pursuit's film.
type cutter struct {
	film.Footage
	rules    shadows.Rules
	surfaces sounds.Surfaces
}

// CutFilm shows a moment as the window stages it, and from above if it has no scene.
func CutFilm(footage film.Footage) film.Cutter {
	return &cutter{Footage: footage, rules: footage.Rules.(shadows.Rules), surfaces: sounds.Surfaces{}}
}

// Opening is the district from above, as the first turn is played.
func (c *cutter) Opening() film.Shot {
	opening := c.fromAbove(min(c.LastView().Played, 1), c.BesideCard())
	opening.Labelled = false
	return opening
}

// Ending is the finale, or the district as a match was left.
func (c *cutter) Ending() film.Shot {
	last := c.LastView()
	if last.Outcome == nil {
		return c.fromAbove(last.Played, c.BesideCard())
	}
	var set FinaleSet
	return film.Shot{
		Cue:      sound.Victory,
		Labelled: true,
		Picture: func(now film.Instant) stage.Scene {
			return Finale{Instant: c.instant(last.Played, now), Part: c.BesideCard(), Set: &set}
		},
		Ambience: func(film.Instant) sound.Ambience { return c.ambience(last.Played, 1) },
	}
}

// Words shows the speaker in the turn of the quote. A diary is heard over closed lips.
func (c *cutter) Words(quote brief.Quote) (film.Shot, bool) {
	aloud := quote.Medium != brief.Diary
	words := c.fromAbove(quote.Turn, c.underTitle())
	if scene := staging.Remark(c.turn(quote.Turn), quote.Seat, aloud); scene != nil {
		words = c.staged(scene, aloud)
	}
	speaker := c.view(quote.Turn).Figure(quote.Seat)
	words.Seconds = 0
	words.Line = speech.Line{Speaker: quote.Seat, Language: c.Language}
	words.Speaker = film.Speaker{Name: speaker.Name, Color: stage.TeamColor(speaker.Team)}
	return words, true
}

// Deed is one shot.
func (c *cutter) Deed(told brief.Moment) []film.Shot {
	turn := c.turn(told.Turn)
	for _, m := range turn.Moments() {
		if told.Kind == "" || !fits(photos.SubjectOf(told), m) {
			continue
		}
		if scene := staging.New(turn, m); scene != nil {
			deed := c.staged(scene, false)
			deed.Stakes = turn.Stakes(m, c.rules)
			return []film.Shot{deed}
		}
	}
	return []film.Shot{c.fromAbove(told.Turn, c.underTitle())}
}

// staged plays a scene over the whole of its shot. The lips are those of whoever the scene is about.
func (c *cutter) staged(scene *staging.Scene, movesLips bool) film.Shot {
	return film.Shot{
		Seconds:     float64(scene.Seconds()),
		Cue:         sounds.CueOf(scene.Kind),
		CueProgress: float64(max(scene.Peak-sounds.CueLead, 0) / scene.Seconds()),
		Picture: func(now film.Instant) stage.Scene {
			cut := NewCut(c.instant(scene.Turn, now), c.turn(scene.Turn), scene)
			cut.Second = now.Progress() * scene.Seconds()
			if movesLips {
				cut.Speaker = scene.Who
				cut.Lips = now.Lips
			}
			return cut
		},
		Ambience: func(now film.Instant) sound.Ambience {
			ambience := c.ambience(scene.Turn-1, 1)
			c.surfaces.AddStepsOf(&ambience, c.District, scene, now.Progress()*scene.Seconds())
			return ambience
		},
	}
}

// fromAbove plays a turn on the map, which fills a part of the picture.
func (c *cutter) fromAbove(turn int, part image.Rectangle) film.Shot {
	const seconds, yawPerSecond, nearness = 3, 0.012, 0.1
	return film.Shot{
		Seconds:  seconds,
		Labelled: true,
		Picture: func(now film.Instant) stage.Scene {
			instant := c.instant(turn, now)
			if turn > 0 {
				instant.Before = c.view(turn - 1)
				instant.Progress = now.Progress()
			}
			return Aerial{Instant: instant, Part: part, Yaw: yawPerSecond * float32(now.Second-now.Length/2)}
		},
		Ambience: func(film.Instant) sound.Ambience { return c.ambience(turn, nearness) },
	}
}

func (c *cutter) underTitle() image.Rectangle {
	return image.Rect(c.Size.X/16, c.Size.Y/5, c.Size.X*15/16, c.Size.Y*9/10)
}

func (c *cutter) instant(turn int, now film.Instant) Instant {
	return Instant{
		District: c.District,
		View:     c.view(turn),
		Dusk:     DuskAt(turn, c.rules),
		Weather:  c.Weather,
		Rules:    &c.rules,
		Clock:    now.Clock,
		Size:     c.Size,
		Scale:    shot.ScaleOf(c.Size),
	}
}

// ambience has the tension after so many turns.
func (c *cutter) ambience(played int, nearness float32) sound.Ambience {
	return sound.Ambience{Place: sound.Town, Weather: c.Weather, Nearness: nearness, Tension: moments.Tension(c.view(played), c.rules)}
}

func (c *cutter) view(turn int) *shadows.View { return c.Views[turn].Own.(*shadows.View) }

func (c *cutter) turn(number int) moments.Turn {
	return moments.Turn{District: c.District, Before: c.view(number - 1), View: c.view(number)}
}
