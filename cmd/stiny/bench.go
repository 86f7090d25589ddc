package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"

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
	Size    size             `default:"1280x720" placeholder:"WxH" help:"The size of the picture. Default: 1280x720."`
	Quality []render.Quality `enum:"low,medium,high" default:"low,medium,high" help:"The qualities to measure. Default: all."`
	Frames  int              `default:"20" help:"How many frames to measure of each view and quality."`
	Window  bool             `help:"Also open a window, and compare low quality with an empty one."`
	JSON    bool             `help:"Print the result as one JSON object."`
	dealFlags
}

type benchResult struct {
	Renderer string         `json:"renderer"`
	Map      string         `json:"map"`
	Frames   []bench.Frames `json:"frames"`
	Window   []window.Times `json:"window,omitempty"`
	Matches  float64        `json:"matches_per_s"`
	Greedy   float64        `json:"greedy_matches_per_s"`
}

// Run always measures the default game, so that the figures of any two runs are of the same scenes.
func (c *benchCommand) Run(w *world) error {
	if c.Frames < 1 || c.Frames > 300 {
		return errors.New("--frames must be from 1 to 300")
	}
	game := games.All[0]
	setup, err := c.stagedSetup(w, game.Game)
	if err != nil {
		return err
	}
	result, err := c.measureDrawing(w, game.Shots, setup)
	if err != nil {
		return err
	}
	result.Matches, err = bench.Matches(w.ctx, setup, roster.Default)
	if err != nil {
		return err
	}
	result.Greedy, err = bench.Matches(w.ctx, setup, roster.Spec{Kind: roster.Bot, Bot: "greedy"})
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(w.stdout).Encode(result)
	}
	return w.table(result.rows())
}

// measureDrawing returns the part of the result that needs OpenGL.
func (c *benchCommand) measureDrawing(w *world, views []shot.View, setup engine.Setup) (benchResult, error) {
	s, err := stage.New(w.home)
	if err != nil {
		return benchResult{}, err
	}
	result := benchResult{Renderer: s.Renderer.Name(), Map: setup.District.Name}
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
		fmt.Sprintf("%s, on %s", oneLine(r.Map), r.Renderer),
		"view\tquality\tmedian ms\tp99 ms\ttriangles\tdraw calls",
	}
	for _, f := range r.Frames {
		const format = "%s\t%s\t%.1f\t%.1f\t%d\t%d"
		rows = append(rows, fmt.Sprintf(format, f.View, f.Quality, f.Median, f.P99, f.Triangles, f.DrawCalls))
	}
	for _, f := range r.Window {
		const format = "%s\twindow\t%.1f\t%.1f\t%.2f × empty\t(%.1f ms), at %.0f%% of the width"
		rows = append(rows, fmt.Sprintf(format, f.View, f.Median, f.P99, f.Ratio, f.Empty, 100*f.Resolution))
	}
	return append(rows, fmt.Sprintf("%.0f matches a second with planners and %.0f with greedy bots, on one core", r.Matches, r.Greedy))
}
