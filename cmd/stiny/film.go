package main

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"strings"

	"stiny/game/film"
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
}

func (c *filmCommand) Run(w *world) error {
	out := cmp.Or(c.Out, filepath.Join(c.Folder, "film.mp4"))
	if !strings.EqualFold(filepath.Ext(out), ".mp4") {
		return fmt.Errorf("--out %s does not end in .mp4, and a film is always an MP4", out)
	}
	if c.Seconds < 1 || c.Seconds > 600 || c.FPS < 1 || c.FPS > 60 {
		return errors.New("--seconds must be from 1 to 600, and --fps from 1 to 60")
	}
	replay, err := session.OpenReplay(c.Folder)
	if err != nil {
		return err
	}
	s, err := stage.New(w.home)
	if err != nil {
		return err
	}
	defer s.Close()
	frames := film.Cut(replay, image.Point(c.Size), c.FPS, c.Seconds)
	camera := film.Camera{Size: image.Point(c.Size), Rate: c.FPS, Quality: c.Quality, Progress: func(done int) {
		if done%(5*c.FPS) == 0 {
			w.tell("%d of %d seconds are shot", done/c.FPS, c.Seconds)
		}
	}}
	if err = camera.Shoot(w.ctx, s, frames, out); err == nil {
		_, err = fmt.Fprintln(w.stdout, out)
	}
	return err
}
