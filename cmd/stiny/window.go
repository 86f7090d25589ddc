package main

import (
	"cmp"
	"errors"
	"image"

	"stiny/engine"
	"stiny/game/session"
	"stiny/game/window"
	"stiny/scene/render"
)

type windowFlags struct {
	Size    size           `default:"1280x720" placeholder:"WxH" help:"The size of the window. Default: 1280x720."`
	Quality render.Quality `enum:"low,medium,high,auto" default:"auto" help:"The quality of the picture: ${enum}."`
	hostFlags
}

// open shows the window. Closing it in the middle of
// a match is no failure.
func (f *windowFlags) open(w *world, config window.Config) error {
	config.Hosts, config.Size, config.Quality = f.hosts(), image.Point(f.Size), f.Quality
	config.Match.Windowed = true
	if config.Match.District == nil {
		d, err := w.openMap("", nil)
		if err != nil {
			return err
		}
		config.Match.District = d
	}
	endings, err := window.Run(w.ctx, config)
	for i, ending := range endings {
		pause, _ := errors.AsType[*engine.Pause](ending.Err)
		left := pause != nil && pause.Reason == engine.Interrupted
		switch stop := withWayOn(ending.Err, ending.Summary, config.Match.Profile); {
		case stop == nil || left && ending.Summary.Run == "":
		case err == nil && i == len(endings)-1 && (!left || w.ctx.Err() != nil):
			err = stop
		default:
			w.tell("%v", stop)
		}
	}
	return err
}

// matchWindowFlags are those of a command that opens one match.
type matchWindowFlags struct {
	matchFlags
	windowFlags
	Out string `placeholder:"RUN" help:"The run folder, new or empty. Default: a new one in STINY_HOME/runs."`
}

func (f *matchWindowFlags) openMatch(w *world, options session.Options) error {
	options.Windowed, options.Language = true, cmp.Or(options.Language, options.Profile.Window.Language)
	if err := options.Check(); err != nil {
		return err
	}
	first := options
	// Later matches are dealt afresh, into folders of their own.
	first.Out, options.Seed = f.Out, nil
	return f.open(w, window.Config{Match: options, Open: func() (*session.Session, error) { return session.New(first) }})
}
