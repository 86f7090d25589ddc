package main

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"strings"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/film"
	"stiny/game/games"
	"stiny/game/locale"
	"stiny/game/session"
	"stiny/game/settings"
	"stiny/game/speech/chosen"
	"stiny/game/stage"
	"stiny/game/story"
	"stiny/scene/render"
)

type filmCommand struct {
	matchArgument
	Out       string          `placeholder:"F.mp4" help:"The film to write, with F.srt beside it. Default: film.mp4 in the run folder."`
	Turns     string          `placeholder:"A-B" help:"Show only these turns: 3-7, 3- or 3."`
	Size      size            `default:"1280x720" placeholder:"WxH" help:"The size of the picture. Default: 1280x720."`
	Quality   render.Quality  `enum:"auto,low,medium,high" default:"auto" help:"One of ${enum}. Auto is high with a GPU, and else quick."`
	Seconds   *int            `placeholder:"60" help:"The length of the film. Default: 60, or less if --turns has less to show."`
	FPS       int             `name:"fps" default:"24" help:"The frames in a second."`
	Lang      engine.Language `enum:"en,cs," default:"" placeholder:"en|cs" help:"The language of the titles. Default: the run's."`
	Voices    settings.Voices `enum:"auto,system,gemini,off," default:"" placeholder:"VOICES" help:"Auto, system, off, or gemini (paid)."`
	SRTOnly   bool            `name:"srt-only" help:"Leave the subtitles out of the picture."`
	NoChances bool            `help:"Do not work out the chances, if the run has none yet."`
	weatherFlag
}

func (c *filmCommand) Run(w *world) error {
	if err := c.findRun(w); err != nil {
		return err
	}
	out := cmp.Or(c.Out, filepath.Join(c.Folder, "film.mp4"))
	if !strings.EqualFold(filepath.Ext(out), ".mp4") {
		return fmt.Errorf("--out %s does not end in .mp4, and a film is always an MP4", out)
	}
	order, err := c.order(w)
	if err != nil {
		return err
	}
	if err := film.Check(out); err != nil {
		return err
	}
	// A lack of OpenGL is found before any voice is paid for.
	s, err := stage.New(w.home)
	if err != nil {
		return err
	}
	defer s.Close()
	defer locale.Use(locale.Current())
	locale.Use(cmp.Or(c.Lang, order.Replay.Language))
	cut, err := c.prepare(w, order)
	if err != nil {
		return err
	}
	if err := c.shoot(w, s, cut, out); err != nil {
		return err
	}
	_, err = fmt.Fprintln(w.stdout, out)
	return err
}

// order reads the run and the flags. It has no voices yet.
func (c *filmCommand) order(w *world) (film.Order, error) {
	order := film.Order{
		Format:            film.Format{Size: image.Point(c.Size), Rate: c.FPS, Seconds: film.Usual.Seconds},
		MayBeShorter:      c.Turns != "" && c.Seconds == nil,
		StoredChancesOnly: c.NoChances,
		Weather:           c.Weather,
		Currency:          secondCurrency(w),
	}
	if c.Seconds != nil {
		order.Seconds = *c.Seconds
	}
	if order.Seconds < 1 || order.Seconds > 600 || c.FPS < 1 || c.FPS > 60 {
		return order, errors.New("--seconds must be from 1 to 600, and --fps from 1 to 60")
	}
	var err error
	if order.Replay, err = session.OpenReplay(c.Folder); err != nil {
		return order, err
	}
	game, err := games.Find(order.Replay.Protocol.Game)
	if err != nil {
		return order, err
	}
	if game.CutFilm == nil {
		return order, fmt.Errorf("the game %s has no scenes to film; `stiny story` tells its runs in words", game.Game)
	}
	order.Account = game.Account
	order.NewCutter = game.CutFilm
	if order.Transcript, err = record.ReadTranscript(c.Folder); err != nil {
		return order, err
	}
	if c.Turns != "" {
		turns, err := story.ParseTurns(c.Turns, order.Transcript.Played)
		if err != nil {
			return order, usageError{fmt.Errorf("--turns: %w", err)}
		}
		order.Turns = &turns
	}
	return order, nil
}

// prepare uses a paid voice only if the flag names it, whatever the settings say.
func (c *filmCommand) prepare(w *world, order film.Order) (*film.Film, error) {
	profile, err := session.OpenProfile(w.home)
	if err != nil {
		return nil, err
	}
	if c.Voices == "" && profile.Window.Voices == settings.GeminiVoices {
		w.tell("the film has the free voices; --voices gemini pays for Gemini's")
	}
	choice := voicesFlag{Voices: cmp.Or(c.Voices, chosen.Free(profile.Window.Voices))}
	voices := choice.openVoices(w, profile)
	defer voices.Close()
	order.Voices = voices

	w.tell("choosing the moments and recording the voices")
	cut, err := film.Prepare(w.ctx, order)
	if err != nil {
		return nil, err
	}
	if cut.ChancesProblem != nil {
		w.tell("the moments are chosen without the chances: %v", cut.ChancesProblem)
	}
	if problem := voices.Problem(); problem != nil {
		w.tell("%v", problem)
	}
	switch all, unvoiced := cut.Lines(); {
	case unvoiced > 0 && choice.Voices == settings.NoVoices:
		w.tell("the voices are off, so the film has only music and subtitles")
	case unvoiced > 0:
		w.tell("no voice could say %d of the %d lines, so those are only in the subtitles; see `stiny voices`", unvoiced, all)
	}
	return cut, nil
}

func (c *filmCommand) shoot(w *world, s *stage.Stage, cut *film.Film, out string) error {
	bar := newProgress(w)
	defer bar.end()
	camera := film.Camera{Stage: s, Quality: c.Quality, NoSubtitles: c.SRTOnly}
	camera.Progress = func(frames int) { bar.showFilm(frames, cut.Format) }
	if camera.IsHurried() {
		w.tell("there is no GPU, so the picture is the quickest; any --quality looks better, and takes longer")
	}
	return cut.Shoot(w.ctx, camera, out)
}
