package halls

import (
	"maps"
	"slices"
	"strings"

	"stiny/assets/humanoid"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/brief"
	"stiny/game/castle/moments"
	"stiny/game/film"
	"stiny/game/moment"
	"stiny/game/photos"
	"stiny/game/shot"
	"stiny/game/sound"
	"stiny/game/stage"
	"stiny/scene/camera"
)

// cutter stages the shots of a castle's film.
type cutter struct {
	film.Footage
	// rounds has the beats of each turn that has been asked for.
	rounds map[int][]*Beat
}

// CutFilm takes its shots from the beats that the window plays.
func CutFilm(footage film.Footage) film.Cutter {
	return &cutter{Footage: footage, rounds: map[int][]*Beat{}}
}

// Opening moves toward the gate.
func (c *cutter) Opening() film.Shot {
	const pushIn = 0.06
	beat := arrival(c.view(0))
	return c.shotThrough(beat, func(progress float32) camera.Camera {
		view := beat.Camera()
		view.Distance *= 1 - pushIn*progress
		part := c.BesideCard()
		return view.WithTargetAt(part.Min.Add(part.Max).Div(2), c.Size)
	})
}

// Ending is the finale, or the company as a match was left.
func (c *cutter) Ending() film.Shot {
	last := c.view(c.LastView().Played)
	if last.Outcome == nil {
		beat := AtRest(last, engine.Spectator)
		return c.shotThrough(beat, beat.CameraAt)
	}
	beat := Finale(last)
	view := beat.FinaleCamera(c.BesideCard(), c.Size)
	ending := c.shotThrough(beat, func(float32) camera.Camera { return view })
	ending.Cue = sound.Victory
	ending.Labelled = true
	return ending
}

// Words is the beat in which the quote was said.
func (c *cutter) Words(quote brief.Quote) (film.Shot, bool) {
	for _, beat := range c.round(quote.Turn) {
		if author, text := wordsIn(beat.Fact); author == quote.Seat && strings.Contains(text, quote.Text) && beat.Speaker != nil {
			words := c.spokenShot(beat)
			words.Seconds = 0
			return words, true
		}
	}
	return film.Shot{}, false
}

// wordsIn is empty for a fact that is neither a message nor a diary's entry.
func wordsIn(fact engine.Fact) (author engine.SeatID, text string) {
	switch fact := fact.(type) {
	case engine.Speech:
		return fact.Message().Speaker, fact.Message().Text
	case engine.Wrote:
		return fact.Author, fact.Text
	}
	return "", ""
}

// Deed has no shots for a moment that is all talk. The lord is silent, since the title says as much and the time is the players'.
func (c *cutter) Deed(told brief.Moment) []film.Shot {
	var shots []film.Shot
	for _, beat := range c.beatsOf(told) {
		if beat.Kind == RoleTold {
			shots = append(shots, c.spokenShot(beat))
		} else {
			shots = append(shots, c.silentShot(beat))
		}
	}
	return shots
}

// kindsOfDeed has the beats that show each kind of moment, but for a banishment and a vote against one's word.
var kindsOfDeed = map[moment.Kind][]Kind{
	moments.Murder:      {NightWalk, EmptyChair},
	moments.ShieldSaved: {NightWalk, FullTable},
	moments.MissionWon:  {ChestOpens},
	moments.MissionLost: {ChestStaysShut},
	moments.FireVote:    {FireVerdict},
}

func (c *cutter) beatsOf(told brief.Moment) []*Beat {
	round := c.round(told.Turn)
	var guest engine.SeatID
	if len(told.Seats) > 0 {
		guest = told.Seats[0]
	}
	switch {
	case told.Kind == moments.Banishment || told.Kind == moments.Unmasking:
		// With last words, the vote is a round earlier.
		slate := lastBeat(slices.Concat(c.round(max(told.Turn-1, 1)), round), func(b *Beat) bool {
			return b.Kind == SlateTurned && b.Slates[len(b.Slates)-1].Named == guest
		})
		return append(slate, lastBeat(round, func(b *Beat) bool { return b.tells(photos.SubjectOf(told)) })...)
	case told.Words == brief.Parted:
		return lastBeat(round, func(b *Beat) bool { return (b.Kind == SlateTurned || b.Kind == FlameTurns) && b.Subject == guest })
	}
	var beats []*Beat
	for _, kind := range kindsOfDeed[told.Kind] {
		beats = append(beats, lastBeat(round, func(b *Beat) bool { return b.Kind == kind })...)
	}
	return beats
}

// lastBeat returns the last that passes a test as a list of one, or nothing.
func lastBeat(beats []*Beat, passes func(*Beat) bool) []*Beat {
	for _, beat := range slices.Backward(beats) {
		if passes(beat) {
			return []*Beat{beat}
		}
	}
	return nil
}

// spokenShot stays on the speaker until the line is over, and only then makes the beat's last cut.
func (c *cutter) spokenShot(beat *Beat) film.Shot {
	line, _ := beat.Spoken(c.Language)
	reaction := 0.0
	if last := beat.cutAt(beat.Seconds); last.from > 0 {
		reaction = float64(beat.Seconds - last.from)
	}
	before := float64(beat.Seconds) - reaction
	spoken := c.shotOf(beat, line.Speaker, beat.CameraAt, func(now film.Instant) float32 {
		second := before * now.Second / (now.Length - reaction)
		if left := now.Length - now.Second; left < reaction {
			second = float64(beat.Seconds) - left
		}
		return float32(second) / beat.Seconds
	})
	spoken.Picture = withShortPointing(spoken.Picture, beat, line.Speaker)
	spoken.Line = line
	spoken.Speaker = beat.speakerOf(line.Speaker)
	spoken.Reaction = reaction
	return spoken
}

// speakerOf marks a guest who is known to be a traitor.
func (b *Beat) speakerOf(guest engine.SeatID) film.Speaker {
	speaker := film.Speaker{Name: b.nameOf(guest), Color: stage.Gold}
	if b.View.Figure(guest).Team == castle.Traitors {
		speaker.Role = strings.ToLower(titleOfRole(b.View, guest, castle.Traitors))
		speaker.Color = stage.TeamColor(castle.Traitors)
	}
	return speaker
}

// withShortPointing has a speaker who points go on with the gestures of talk, since no arm stays out for the whole of a long line.
func withShortPointing(picture func(film.Instant) stage.Scene, beat *Beat, speaker engine.SeatID) func(film.Instant) stage.Scene {
	const pointingSeconds = 2.5
	p := beat.parts[speaker]
	if p.gesture != humanoid.Point {
		return picture
	}
	later := *beat
	later.parts = maps.Clone(beat.parts)
	p.gesture = humanoid.Talk
	later.cast(speaker, p)
	return func(now film.Instant) stage.Scene {
		shown := picture(now).(Moment)
		if now.Second > pointingSeconds {
			shown.Beat = &later
		}
		return shown
	}
}

// silentShot leaves out any words of a vote, and the time that the beat has for them.
func (c *cutter) silentShot(beat *Beat) film.Shot {
	const voteSeconds = 1.4
	if beat.Kind != SlateTurned && beat.Kind != FlameTurns {
		return c.shotThrough(beat, beat.CameraAt)
	}
	vote := c.shotOf(beat, "", func(float32) camera.Camera { return beat.Camera() }, func(now film.Instant) float32 {
		return min(float32(now.Second)/beat.Seconds, 1)
	})
	vote.Seconds = voteSeconds
	return vote
}

// shotThrough plays a beat evenly over a shot, with no line.
func (c *cutter) shotThrough(beat *Beat, cameraAt func(progress float32) camera.Camera) film.Shot {
	return c.shotOf(beat, "", cameraAt, film.Instant.Progress)
}

// shotOf is told how much of the beat has been played at each instant.
func (c *cutter) shotOf(
	beat *Beat, speaker engine.SeatID, cameraAt func(progress float32) camera.Camera, progressAt func(film.Instant) float32,
) film.Shot {
	return film.Shot{
		Seconds: float64(beat.Seconds),
		Cue:     beat.Cue(),
		Picture: func(now film.Instant) stage.Scene {
			progress := progressAt(now)
			return Moment{
				Beat:     beat,
				Progress: progress,
				Clock:    now.Clock,
				Camera:   cameraAt(progress),
				Size:     c.Size,
				Scale:    shot.ScaleOf(c.Size),
				Weather:  c.Weather,
				Speaker:  speaker,
				Lips:     now.Lips,
			}
		},
		Ambience: func(now film.Instant) sound.Ambience {
			progress := progressAt(now)
			ambience := beat.Ambience(cameraAt(progress).Distance, c.Weather)
			beat.AddSteps(&ambience, progress)
			return ambience
		},
	}
}

func (c *cutter) view(turn int) *castle.View { return c.Views[turn].Own.(*castle.View) }

func (c *cutter) round(turn int) []*Beat {
	if _, isStaged := c.rounds[turn]; !isStaged {
		c.rounds[turn] = Beats(c.view(turn-1), c.view(turn))
	}
	return c.rounds[turn]
}
