package report

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"html/template"
	"image/png"
	"maps"
	"math"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/chart"
	"stiny/game/locale"
	"stiny/game/stage"
)

// heat counts where the pursuit's matches went.
type heat struct {
	district *district.District
	// walks counts each stretch between two steps, by team.
	walks   map[engine.Team]map[[2]district.Point]int
	arrests map[district.Point]int
}

// add follows a finished game by its events: each turn's walk along the shortest way between its ends.
func (h *heat) add(game engine.Game) {
	g, is := game.(*shadows.Game)
	if !is {
		return
	}
	if h.walks == nil {
		h.walks, h.arrests = map[engine.Team]map[[2]district.Point]int{shadows.Detectives: {}, shadows.Shadows: {}}, map[district.Point]int{}
	}
	for _, e := range g.Events() {
		switch f := e.Fact.(type) {
		case shadows.Moved:
			for at := f.FromNode; at != f.ToNode; {
				next := h.district.Next(at, f.ToNode)
				h.walks[g.Character(f.Who).Team][[2]district.Point{h.district.Nodes[min(at, next)], h.district.Nodes[max(at, next)]}]++
				at = next
			}
		case shadows.Seized:
			const cell = 25 * district.Metre
			snap := func(l district.Length) district.Length {
				return district.Length(math.Round(float64(l)/float64(cell))) * cell
			}
			h.arrests[district.Point{X: snap(f.Point.X), Y: snap(f.Point.Y)}]++
		}
	}
}

// figure is a picture inside the page.
type figure struct {
	Title  string
	Source template.URL
}

func (h *heat) figures() (figures []figure) {
	const side, levels = 760, 8
	keep := func(title string, c *chart.Chart) {
		var data bytes.Buffer
		_ = png.Encode(&data, c.Image)
		figures = append(figures, figure{title, template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(data.Bytes()))})
	}
	if h.walks == nil {
		return nil
	}
	for _, t := range []engine.Team{shadows.Detectives, shadows.Shadows} {
		c, most := chart.New(h.district, side), 1
		var strokes [levels + 1][][2]district.Point
		for _, count := range h.walks[t] {
			most = max(most, count)
		}
		for stretch, count := range h.walks[t] {
			level := int(levels * math.Sqrt(float64(count)/float64(most)))
			strokes[level] = append(strokes[level], stretch)
		}
		for level, alike := range strokes {
			slices.SortFunc(alike, func(a, b [2]district.Point) int { return cmp.Or(comparePoints(a[0], b[0]), comparePoints(a[1], b[1])) })
			share := float32(level+1) / (levels + 1)
			c.Draw(alike, stage.TeamColor(t).Shade(0.7+0.7*share).Fade(0.15+0.85*share), 0.004+0.011*share)
		}
		keep(locale.Fill("arena.routes", locale.Args{Who: team(t)}), c)
	}
	c, most := chart.New(h.district, side), 1
	for _, count := range h.arrests {
		most = max(most, count)
	}
	for _, at := range slices.SortedFunc(maps.Keys(h.arrests), comparePoints) {
		c.Spot(at, stage.Gold.Fade(0.7), 0.004+0.03*float32(math.Sqrt(float64(h.arrests[at])/float64(most))))
	}
	keep(locale.Fill("arena.arrests", locale.Args{Count: most}), c)
	return figures
}

func comparePoints(a, b district.Point) int {
	return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y))
}
