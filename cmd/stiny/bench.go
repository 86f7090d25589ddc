package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"

	"stiny/ai/roster"
	"stiny/game/bench"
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
	Renderer string               `json:"renderer"`
	Map      string               `json:"map"`
	Frames   []bench.Frames       `json:"frames"`
	Window   []window.WindowTimes `json:"window,omitempty"`
	Matches  float64              `json:"matches_per_s"`
	Greedy   float64              `json:"greedy_matches_per_s"`
}

func (c *benchCommand) Run(w *world) error {
	if c.Frames < 1 || c.Frames > 300 {
		return errors.New("--frames must be from 1 to 300")
	}
	g, err := c.deal(w, 0)
	if err != nil {
		return err
	}
	s, err := stage.New(w.home)
	if err != nil {
		return err
	}
	result := benchResult{Renderer: s.Renderer.Name(), Map: g.District.Name}
	for _, quality := range c.Quality {
		for _, angle := range shot.Angles {
			frames, err := bench.Measure(s, g, angle, quality, image.Point(c.Size), c.Frames)
			if err = errors.Join(err, w.ctx.Err()); err != nil {
				s.Close()
				return err
			}
			result.Frames = append(result.Frames, frames)
		}
	}
	if !c.Window {
		s.Close()
	} else if result.Window, err = window.TimeWindow(w.ctx, s, g, image.Point(c.Size), 3*c.Frames); err != nil {
		return err
	}
	if result.Matches, err = bench.Matches(w.ctx, g, roster.Default); err != nil {
		return err
	}
	if result.Greedy, err = bench.Matches(w.ctx, g, roster.Spec{Kind: roster.Bot, Bot: "greedy"}); err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(w.stdout).Encode(result)
	}
	return result.print(w)
}

func (r benchResult) print(w *world) error {
	rows := []string{fmt.Sprintf("%s, on %s\nview\tquality\tmedian ms\tp99 ms\ttriangles\tdraw calls", oneLine(r.Map), r.Renderer)}
	for _, f := range r.Frames {
		rows = append(rows, fmt.Sprintf("%s\t%s\t%.1f\t%.1f\t%d\t%d", f.View, f.Quality, f.Median, f.P99, f.Triangles, f.DrawCalls))
	}
	for _, f := range r.Window {
		rows = append(rows, fmt.Sprintf("%s\twindow\t%.1f\t%.1f\t%.2f × empty\t(%.1f ms), at %.0f%% of the width", f.View, f.Median, f.P99, f.Ratio, f.Empty, 100*f.Resolution))
	}
	return w.table(append(rows, fmt.Sprintf("%.0f matches a second with planners and %.0f with greedy bots, on one core", r.Matches, r.Greedy)))
}
