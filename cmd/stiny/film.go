package main

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"strings"

	"stiny/game/film"
	"stiny/game/games"
	"stiny/game/session"
	"stiny/game/stage"
	"stiny/scene/render"
)

type filmCommand struct {
	runArgument
	Out     string         `placeholder:"F.mp4" help:"The film to write. Default: film.mp4 in the run folder."`
	Size    size           `default:"1280x720" placeholder:"WxH" help:"The size of the picture. Default: 1280x720."`
	Quality render.Quality `enum:"low,medium,high" default:"high" help:"The quality of the picture: ${enum}."`
	Seconds int            `default:"60" help:"The length of the film."`
	FPS     int            `name:"fps" default:"24" help:"The frames in a second."`
	weatherFlag
}

func (c *filmCommand) Run(w *world) error {
	out := cmp.Or(c.Out, filepath.Join(c.Folder, "film.mp4"))
	if !strings.EqualFold(filepath.Ext(out), ".mp4") {
		return fmt.Errorf("--out %s does not end in .mp4, and a film is always an MP4", out)
	}
	if c.Seconds < 1 || c.Seconds > 600 || c.FPS < 1 || c.FPS > 60 {
		return errors.New("--seconds must be from 1 to 600, and --fps from 1 to 60")
	}
	format := film.Format{Size: image.Point(c.Size), Rate: c.FPS, Seconds: c.Seconds}
	frames, err := cutFilm(c.Folder, format)
	if err != nil {
		return err
	}
	s, err := stage.New(w.home)
	if err != nil {
		return err
	}
	defer s.Close()
	s.Weather = c.Weather

	const secondsBetweenNews = 5
	tellProgress := func(framesDone int) {
		if framesDone%(secondsBetweenNews*c.FPS) == 0 {
			w.tell("%d of %d seconds are shot", framesDone/c.FPS, c.Seconds)
		}
	}
	camera := film.Camera{Format: format, Quality: c.Quality, Progress: tellProgress}
	if err := camera.Shoot(w.ctx, s, frames, out); err != nil {
		return err
	}
	_, err = fmt.Fprintln(w.stdout, out)
	return err
}

// cutFilm plays the run in a folder again, and has its game choose the frames.
func cutFilm(folder string, format film.Format) ([]film.Frame, error) {
	replay, err := session.OpenReplay(folder)
	if err != nil {
		return nil, err
	}
	game, err := games.Find(replay.Protocol.Game)
	if err != nil {
		return nil, err
	}
	if game.CutFilm == nil {
		return nil, fmt.Errorf("the game %s has no scenes to film; `stiny story` tells its runs in words", game.Game)
	}
	footage := film.Footage{Format: format, Protocol: replay.Protocol, Takeovers: replay.Summary.Takeovers, District: replay.District}
	for _, update := range replay.History {
		footage.Views = append(footage.Views, update.View)
	}
	return game.CutFilm(footage), nil
}
