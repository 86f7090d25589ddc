// Package graph is the widget that shows a match's chances. Points and turning points go in, and the turn that
// the user has clicked comes out.
package graph

import (
	"image"
	"slices"
	"strconv"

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
	u.Fill(r, 4, ui.Night.Fade(0.92))
	u.Outline(r, 4, ui.Line)
	u.Fill(r.Centre(r.W, 1), 0, ui.Line)
	u.Picture(r, g.pictureOf(u, r, drawing))

	for i, point := range slices.Backward(report.TurningPoints) {
		place := drawing.Place(point.Last, point.After)
		y := min(max(r.H*place.Y(), markSize/2), r.H-markSize/2)
		spot := ui.Rect{X: r.X + r.W*place.X(), Y: r.Y + y}.Centre(markSize, markSize)
		remark := report.Swings[i]
		ShowMark(u, spot, report, i)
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

// ShowAxis numbers the turns in r, which lies under a graph of so many.
func ShowAxis(u *ui.UI, r ui.Rect, turns int) {
	const tickHeight, numberWidth = 4, 40
	drawing := chart.Chances{Turns: turns}
	for _, turn := range drawing.NumberedTurns() {
		x := r.X + (r.W-1)*drawing.Place(turn, 0).X()
		u.Fill(ui.Rect{X: x, Y: r.Y, W: 1, H: tickHeight}, 0, ui.Muted)
		number := ui.Rect{X: x - numberWidth/2, Y: r.Y + tickHeight, W: numberWidth, H: r.H - tickHeight}
		u.Text(number, strconv.Itoa(turn), ui.Small.At(ui.Middle))
	}
}

// ShowMark draws the numbered disc of a report's turning point in the middle of r. The largest has a ring.
func ShowMark(u *ui.UI, r ui.Rect, report *commentary.Report, index int) {
	const ringSize, gapSize = markSize + 7, markSize + 3
	if report.StandsOut(report.TurningPoints[index]) {
		u.Fill(r.Centre(ringSize, ringSize), ringSize, ui.Ink)
		u.Fill(r.Centre(gapSize, gapSize), gapSize, ui.Night)
	}
	disc := r.Centre(markSize, markSize)
	u.Fill(disc, markSize, screens.TeamColor(report.Swings[index].Team))
	u.Text(disc, strconv.Itoa(index+1), ui.Strong.Sized(11).In(ui.Night).At(ui.Middle))
}
