package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"slices"

	"stiny/ai/bot"
	aigames "stiny/ai/games"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/game/bench"
	"stiny/game/games"
	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/game/window"
	"stiny/scene/render"
)

type benchCommand struct {
	Size      size             `default:"1280x720" placeholder:"WxH" help:"The size of the picture. Default: 1280x720."`
	Quality   []render.Quality `enum:"low,medium,high" default:"low,medium,high" help:"The qualities to measure. Default: all."`
	Frames    int              `default:"20" help:"How many frames to measure of each view and quality."`
	Window    bool             `help:"Also open a window, and compare low quality with an empty one."`
	JSON      bool             `help:"Print the result as one JSON object."`
	dealFlags `set:"default_seed=0"`
}

type benchResult struct {
	Renderer string         `json:"renderer"`
	Game     engine.GameID  `json:"game"`
	Map      string         `json:"map,omitempty"`
	Frames   []bench.Frames `json:"frames"`
	Window   []window.Times `json:"window,omitempty"`
	Matches  float64        `json:"matches_per_s"`
	Greedy   float64        `json:"greedy_matches_per_s,omitempty"`
}

func (c *benchCommand) Run(w *world) error {
	if c.Frames < 1 || c.Frames > 300 {
		return errors.New("--frames must be from 1 to 300")
	}
	game := games.MustFind(c.Game)
	setup, err := c.stagedSetup(w, game.Game)
	if err != nil {
		return err
	}
	result, err := c.measureDrawing(w, game.Shots, setup)
	if err != nil {
		return err
	}
	asUsual := collectLessOften()
	defer asUsual()
	result.Matches, err = bench.Matches(w.ctx, setup, roster.Default)
	if err != nil {
		return err
	}
	result.Greedy, err = measureGreedy(w, game.Game, setup)
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(w.stdout).Encode(result)
	}
	return w.table(result.rows())
}

// measureGreedy returns 0 for a game that has no such bot.
func measureGreedy(w *world, game engine.GameID, setup engine.Setup) (float64, error) {
	const greedy = "greedy"
	players, err := aigames.Find(game)
	if err != nil || !slices.ContainsFunc(players.Bots, func(kind bot.Kind) bool { return kind.Name == greedy }) {
		return 0, err
	}
	return bench.Matches(w.ctx, setup, roster.Spec{Kind: roster.Bot, Bot: greedy})
}

// measureDrawing returns the part of the result that needs OpenGL.
func (c *benchCommand) measureDrawing(w *world, views []shot.View, setup engine.Setup) (benchResult, error) {
	views = slices.DeleteFunc(slices.Clone(views), func(view shot.View) bool { return view.Unmeasured })
	s, err := stage.New(w.home)
	if err != nil {
		return benchResult{}, err
	}
	result := benchResult{Renderer: s.Renderer.Name(), Game: c.Game}
	if setup.District != nil {
		result.Map = setup.District.Name
	}
	result.Frames, err = c.measureFrames(w, s, views, setup)
	if err != nil || !c.Window {
		s.Close()
		return result, err
	}
	// The window takes the stage over, and closes it.
	result.Window, err = window.Measure(w.ctx, s, views, setup, image.Point(c.Size), 3*c.Frames)
	return result, err
}

func (c *benchCommand) measureFrames(w *world, s *stage.Stage, views []shot.View, setup engine.Setup) ([]bench.Frames, error) {
	var all []bench.Frames
	for _, quality := range c.Quality {
		for _, view := range views {
			frames, err := bench.Measure(s, view, setup, quality, image.Point(c.Size), c.Frames)
			if err != nil {
				return nil, err
			}
			if err := w.ctx.Err(); err != nil {
				return nil, err
			}
			all = append(all, frames)
		}
	}
	return all, nil
}

// rows has its cells parted by tabs.
func (r benchResult) rows() []string {
	rows := []string{
		fmt.Sprintf("%s, on %s", oneLine(cmp.Or(r.Map, string(r.Game))), r.Renderer),
		"view\tquality\tmedian ms\tp99 ms\tGPU ms\ttriangles\tdraw calls\tallocations\tkB allocated",
	}
	for _, f := range r.Frames {
		const format = "%s\t%s\t%.1f\t%.1f\t%.1f\t%d\t%d\t%d\t%d"
		kilobytes := f.AllocatedBytes / 1000
		row := fmt.Sprintf(format, f.View, f.Quality, f.Median, f.P99, f.GPU, f.Triangles, f.DrawCalls, f.Allocations, kilobytes)
		rows = append(rows, row)
	}
	for _, f := range r.Window {
		const format = "%s\twindow\t%.1f\t%.1f\t\t%.2f × empty\t(%.1f ms), at %.0f%% of the width"
		rows = append(rows, fmt.Sprintf(format, f.View, f.Median, f.P99, f.Ratio, f.Empty, 100*f.Resolution))
	}
	matches := fmt.Sprintf("%.0f matches a second with planners", r.Matches)
	if r.Greedy > 0 {
		matches += fmt.Sprintf(" and %.0f with greedy bots", r.Greedy)
	}
	return append(rows, matches+", on one core")
}
