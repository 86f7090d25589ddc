// Package graph is the widget that shows a match's chances. Points and turning points go in, and the turn that
// the user has clicked comes out.
package graph

import (
	"image"
	"slices"
	"strconv"

	"stiny/engine"
	"stiny/game/chart"
	"stiny/game/commentary"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/ui"
	"stiny/scene/mesh"
)

// Graph keeps its picture between ticks. The zero value is ready.
type Graph struct {
	picture *image.RGBA
	drawn   chart.Chances
}

// markSize is that of a turning point's disc.
const markSize = 17

// Show draws a report over a width of so many turns. It returns the turn of a turning point that was clicked.
func (g *Graph) Show(u *ui.UI, r ui.Rect, report *commentary.Report, turns int) (turn int, clicked bool) {
	drawing := chart.Chances{Points: report.Points, Turns: turns}
	for i, team := range report.Teams {
		drawing.Inks[i] = mesh.Color(screens.TeamColor(team))
	}
	u.Fill(r, 4, ui.Night.Fade(0.7))
	u.Outline(r, 4, ui.Line)
	u.Fill(r.Centre(r.W, 1), 0, ui.Line)
	u.Picture(r, g.pictureOf(u, r, drawing))

	for i, point := range slices.Backward(report.TurningPoints) {
		place := drawing.Place(point.Last, point.After)
		y := min(max(r.H*place.Y(), markSize/2), r.H-markSize/2)
		spot := ui.Rect{X: r.X + r.W*place.X(), Y: r.Y + y}.Centre(markSize, markSize)
		remark := report.Swings[i]
		ShowMark(u, spot, i, remark.Team)
		touch := u.Zone(ui.Sub("chances.mark", strconv.Itoa(i+1)), spot, true)
		if touch.Hovered {
			u.Tip(spot, remark.Heading+"\n"+remark.Text+"\n"+remark.Interval+" "+locale.Text("chances.seek"))
		}
		if touch.Clicked {
			turn, clicked = remark.Turn, true
		}
	}
	return turn, clicked
}

func (g *Graph) pictureOf(u *ui.UI, r ui.Rect, drawing chart.Chances) *image.RGBA {
	const lineWidth = 1.6
	size := u.Pixels(r).Size()
	isDrawn := drawing.Turns == g.drawn.Turns && slices.Equal(drawing.Points, g.drawn.Points)
	if g.picture == nil || g.picture.Rect.Size() != size || !isDrawn {
		g.picture = drawing.Image(size, mesh.Color(ui.Ink), lineWidth*u.Scale)
		g.drawn = drawing
		g.drawn.Points = slices.Clone(drawing.Points)
	}
	return g.picture
}

// ShowMark draws the numbered disc of the turning point at an index, in the middle of r.
func ShowMark(u *ui.UI, r ui.Rect, index int, gainer engine.Team) {
	disc := r.Centre(markSize, markSize)
	u.Fill(disc, markSize, screens.TeamColor(gainer))
	u.Text(disc, strconv.Itoa(index+1), ui.Strong.Sized(11).In(ui.Night).At(ui.Middle))
}
