package screen

import (
	"fmt"
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/chart"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/ui"
	"stiny/scene/mesh"
)

const (
	// The names stand in a column at the right, each level with the end of its line as far as the others allow.
	curveLabelWidth  = 250
	curveLabelHeight = 24
	leaderWidth      = 26
	topScore         = 100
)

// curveInks differ in lightness too, and none is near the traitors' orange for the colour-blind. Each is used solid and dashed.
var curveInks = []ui.Color{{108, 184, 255, 255}, {240, 234, 222, 255}, {60, 190, 160, 255}, {150, 130, 255, 255}, {150, 154, 165, 255}}

// suspicionChart has a line for each guest.
type suspicionChart struct {
	// picked is the guest whose line stands out, if any.
	picked engine.SeatID
	// plot is kept for as long as it would be drawn from the same.
	plot     *image.RGBA
	madeFrom plotKey
}

type plotKey struct {
	size   image.Point
	picked engine.SeatID
}

// curve is one guest's line, in units.
type curve struct {
	guest  castle.Figure
	points []mgl32.Vec2
	score  float64
	color  ui.Color
	dashed bool
}

func (c curve) end() mgl32.Vec2 { return c.points[len(c.points)-1] }

func (c *suspicionChart) show(u *ui.UI, r ui.Rect, view *castle.View) {
	if len(view.Suspicions) == 0 {
		u.Text(r.CutTop(22), locale.Text("journal.empty"), ui.Body)
		return
	}
	labels := r.CutRight(curveLabelWidth)
	field := r.Inset(0, curveLabelHeight/2)
	field.CutRight(leaderWidth)
	showAxes(u, &field, view.Suspicions)
	curves := c.curvesOf(view, field)
	var ends []float32
	for _, line := range curves {
		ends = append(ends, line.end().Y())
	}
	levels := chart.Spread(ends, curveLabelHeight, field.Y, field.Y+field.H)
	c.showPlot(u, r, curves, levels)
	for i, line := range curves {
		showEnd(u, line)
		c.showLabel(u, ui.Rect{X: labels.X, Y: levels[i] - curveLabelHeight/2, W: labels.W, H: curveLabelHeight}, line)
	}
}

// showAxes cuts the scores from the left of the field and the days from its foot, and rules it.
func showAxes(u *ui.UI, field *ui.Rect, readings []castle.Reading) {
	const step = 25
	scores := field.CutLeft(34)
	days := field.CutBottom(18)
	for score := 0; score <= topScore; score += step {
		y := placeOf(*field, 0, 1, float64(score)).Y()
		u.Fill(ui.Rect{X: field.X, Y: y, W: field.W, H: 1}, 0, ui.Line)
		u.Text(ui.Rect{X: scores.X, Y: y, W: scores.W - ui.Gap}, fmt.Sprint(score), ui.Small.At(ui.Right))
	}
	for i, reading := range readings {
		if i == 0 || readings[i-1].Day != reading.Day {
			x := placeOf(*field, i, len(readings), 0).X()
			u.Fill(ui.Rect{X: x, Y: field.Y, W: 1, H: field.H}, 0, ui.Line)
			u.Text(ui.Rect{X: x - 30, Y: days.Y + 6, W: 60, H: days.H}, dayName(reading.Day), ui.Small.At(ui.Middle))
		}
	}
}

func placeOf(field ui.Rect, reading, readings int, score float64) mgl32.Vec2 {
	across := float32(1)
	if readings > 1 {
		across = float32(reading) / float32(readings-1)
	}
	return mgl32.Vec2{field.X + field.W*across, field.Y + field.H*(1-float32(score)/topScore)}
}

// curvesOf leaves out a guest whom nobody has scored, and puts the traitors last, which is on top.
func (c *suspicionChart) curvesOf(view *castle.View, field ui.Rect) []curve {
	var others, traitors []curve
	for chair, guest := range view.People {
		line := curve{guest: guest, color: curveInks[chair%len(curveInks)], dashed: chair >= len(curveInks)}
		for i, reading := range view.Suspicions {
			if score, given := reading.Scores[guest.ID]; given {
				line.points = append(line.points, placeOf(field, i, len(view.Suspicions), score))
				line.score = score
			}
		}
		if guest.Team == castle.Traitors {
			line.color = screens.TeamColor(castle.Traitors)
			line.dashed = len(traitors) > 0
		}
		if c.picked != "" && c.picked != guest.ID {
			line.color = line.color.Fade(0.25)
		}
		switch {
		case len(line.points) == 0:
		case guest.Team == castle.Traitors:
			traitors = append(traitors, line)
		default:
			others = append(others, line)
		}
	}
	return slices.Concat(others, traitors)
}

// showPlot draws the lines, and a faint leader from the end of each to its name.
func (c *suspicionChart) showPlot(u *ui.UI, r ui.Rect, curves []curve, levels []float32) {
	const leaderStroke, usualStroke, traitorsStroke = 1, 1.8, 3.6
	key := plotKey{size: u.Pixels(r).Size(), picked: c.picked}
	if c.plot == nil || key != c.madeFrom {
		inPixels := func(points ...mgl32.Vec2) []mgl32.Vec2 {
			var pixels []mgl32.Vec2
			for _, point := range points {
				pixels = append(pixels, point.Sub(mgl32.Vec2{r.X, r.Y}).Mul(u.Scale))
			}
			return pixels
		}
		var all []chart.Series
		for i, line := range curves {
			right := r.X + r.W
			leader := inPixels(line.end(), mgl32.Vec2{right - leaderWidth, line.end().Y()}, mgl32.Vec2{right - 2, levels[i]})
			all = append(all, chart.Series{Points: leader, Ink: mesh.Color(line.color.Fade(0.25)), Width: leaderStroke * u.Scale})
			series := chart.Series{Points: inPixels(line.points...), Ink: mesh.Color(line.color), Dashed: line.dashed}
			series.Width = usualStroke * u.Scale
			if line.guest.Team == castle.Traitors {
				series.Width = traitorsStroke * u.Scale
			}
			all = append(all, series)
		}
		c.plot = chart.Plot(key.size, all)
		c.madeFrom = key
	}
	u.Picture(r, c.plot)
}

// showEnd is a dot, a diamond for a traitor, or a cross for a guest who has left.
func showEnd(u *ui.UI, line curve) {
	spot := ui.Rect{X: line.end().X(), Y: line.end().Y()}
	switch {
	case line.guest.Fate != nil:
		u.Fill(spot.Centre(15, 15), 8, ui.Night)
		u.Outline(spot.Centre(15, 15), 8, line.color)
		u.Text(spot.Centre(16, 16), "×", ui.Strong.In(line.color).At(ui.Middle))
	case line.guest.Team == castle.Traitors:
		u.Diamond(spot.Centre(15, 15), line.color)
	default:
		u.Fill(spot.Centre(8, 8), 4, line.color)
	}
}

func (c *suspicionChart) showLabel(u *ui.UI, r ui.Rect, line curve) {
	guest := line.guest
	if u.Row(ui.Sub("curve", guest.ID), r.Inset(6, 0), guest.ID == c.picked, true) {
		c.picked = toggled(c.picked, guest.ID)
	}
	u.Text(r.CutLeft(28), fmt.Sprintf("%.0f", line.score), ui.Small.At(ui.Middle))
	if guest.Team == castle.Traitors {
		screens.ShowBadge(u, r.CutLeft(18), guest.Team)
	}
	name := ui.Strong.In(line.color)
	u.Text(r.CutLeft(u.Width(guest.Name, name)+ui.Gap), guest.Name, name)
	if fate := describeFate(guest); u.Width(fate, ui.Small) <= r.W {
		u.Text(r, fate, ui.Small)
	}
}

// toggled is the guest who is picked after a click: nobody, if the click was on the one who was.
func toggled(picked, clicked engine.SeatID) engine.SeatID {
	if picked == clicked {
		return ""
	}
	return clicked
}
