package main

import (
	"cmp"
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

// open shows the window, and then says how to go on with each match that was left unfinished.
func (f *windowFlags) open(w *world, config window.Config) error {
	config.Hosts = f.hosts(w.typedFlags)
	config.Size = image.Point(f.Size)
	config.Quality = f.Quality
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
		stop := withResumeCommand(ending.Err, ending.Summary, config.Match.Profile)
		leftNoRun := wasInterrupted(ending) && ending.Summary.Run == ""
		if stop == nil || leftNoRun {
			continue
		}
		// The last match gives the exit status, but leaving it or closing the window is no failure.
		leftByUser := wasInterrupted(ending) && w.ctx.Err() == nil
		if err == nil && i == len(endings)-1 && !leftByUser {
			err = stop
		} else {
			w.tell("%v", stop)
		}
	}
	return err
}

func wasInterrupted(ending session.Ending) bool {
	return engine.PauseReason(ending.Err) == engine.Interrupted
}

// matchWindowFlags are those of a command that opens one match.
type matchWindowFlags struct {
	matchFlags
	windowFlags
	weatherFlag
	Out string `placeholder:"RUN" help:"The run folder, new or empty. Default: a new one in STINY_HOME/runs."`
}

// options take the home's guests, unless --guests names others.
func (f *matchWindowFlags) options(w *world) (session.Options, error) {
	if f.Guests != "" {
		return f.matchFlags.options(w)
	}
	rules, err := f.rulesInWindow(w)
	if err != nil {
		return session.Options{}, err
	}
	return f.optionsUnder(w, rules)
}

func (f *matchWindowFlags) openMatch(w *world, options session.Options) error {
	options.Windowed = true
	options.Language = cmp.Or(options.Language, options.Profile.Window.Language)
	if err := options.Check(); err != nil {
		return err
	}
	first := options
	first.Out = f.Out
	// Later matches are dealt afresh, into folders of their own.
	options.Seed = nil
	openFirst := func() (*session.Session, error) { return session.New(first) }
	return f.open(w, window.Config{Match: options, Weather: f.Weather, Open: openFirst})
}
