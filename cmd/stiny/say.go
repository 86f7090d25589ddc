package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/atomicfile"
	"stiny/game/session"
	"stiny/game/settings"
	"stiny/game/sound"
	"stiny/game/speech"
	"stiny/game/speech/chosen"
	"stiny/game/speech/voices"
	"stiny/scene/weather"
)

type sayCommand struct {
	Text    []string        `arg:"" help:"What to say."`
	Out     string          `required:"" type:"path" placeholder:"FILE.wav" help:"The file to write."`
	As      string          `default:"ada" placeholder:"CHARACTER" help:"Who says it. Default: ada."`
	Lang    engine.Language `enum:"en,cs," default:"" placeholder:"en|cs" help:"The language of the text. Default: as in the settings."`
	Place   string          `enum:"town,grounds,hall,fire,studio" default:"town" placeholder:"PLACE" help:"One of ${enum}. Default: town."`
	Tension float32         `default:"0.5" placeholder:"0..1" help:"What the score follows. Default: 0.5."`
	voicesFlag
}

var soundPlaces = map[string]sound.Place{
	"town":    sound.Town,
	"grounds": sound.Grounds,
	"hall":    sound.Hall,
	"fire":    sound.Fire,
	"studio":  sound.Studio,
}

func (c *sayCommand) Run(w *world) error {
	speaker := seatID(c.As)
	if !slices.Contains(voices.Seats(), speaker) {
		return usageError{fmt.Errorf("there is no character called %q; `stiny voices` lists them", c.As)}
	}
	if inRange := c.Tension >= 0 && c.Tension <= 1; !inRange {
		return usageError{errors.New("--tension must be from 0 to 1")}
	}
	profile, err := session.OpenProfile(w.home)
	if err != nil {
		return err
	}
	line := speech.Line{Speaker: speaker, Text: strings.Join(c.Text, " "), Language: cmp.Or(c.Lang, profile.Window.Language)}
	if voices.Plain(line.Text, line.Language) == "" {
		return usageError{errors.New("the text has no words")}
	}
	clip, err := c.record(w, profile, line)
	if err != nil {
		return err
	}
	volumes := chosen.Volumes(profile.Window)
	// A file is played at a volume of its own, so only the balance is kept.
	volumes.All = 1
	frames := c.mix(clip, volumes)
	if err := atomicfile.Write(c.Out, sound.WAV(frames)); err != nil {
		return fmt.Errorf("cannot write %s: %w", c.Out, err)
	}
	_, err = fmt.Fprintf(w.stdout, "Wrote %s, %.1f seconds.\n", c.Out, float64(len(frames))/sound.Rate)
	return err
}

func (c *sayCommand) record(w *world, profile *session.Profile, line speech.Line) (sound.Clip, error) {
	if cmp.Or(c.Voices, profile.Window.Voices) == settings.NoVoices {
		return nil, errors.New("the voices are off in the settings; add --voices auto")
	}
	set := c.openVoices(w, profile)
	defer set.Close()
	clip := set.Record(w.ctx, line)
	if problem := set.Problem(); problem != nil {
		w.tell("%v", problem)
	}
	if len(clip) == 0 {
		return nil, cmp.Or(w.ctx.Err(), errors.New("no voice could say it; `stiny voices` says which there are"))
	}
	return clip, nil
}

// mix has a second of the place on either side of the line.
func (c *sayCommand) mix(clip sound.Clip, volumes sound.Volumes) []sound.Frame {
	const seed, settlingSeconds, marginSeconds = 1, 12, 1
	mixer := sound.NewMixer(seed)
	mixer.SetVolumes(volumes)
	ambience := sound.Ambience{Place: soundPlaces[c.Place], Nearness: 1, Tension: c.Tension}
	if ambience.Place == sound.Town {
		// That is its loudest weather.
		ambience.Weather = weather.Rain
	}
	mixer.SetAmbience(ambience)
	// The score is well under way by the time that the file begins.
	mixer.Render(settlingSeconds)
	before := mixer.Render(marginSeconds)
	mixer.Speak(clip)
	return append(before, mixer.Render(clip.Seconds()+marginSeconds)...)
}
