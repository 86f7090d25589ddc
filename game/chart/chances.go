package chart

import (
	"fmt"
	"html"
	"image"
	"image/color"
	"image/draw"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/ai/chances"
	"stiny/engine/harmless"
	"stiny/scene/mesh"
)

// Chances is a graph of the first team's chance. It is filled toward the middle in the colour of the team that is ahead.
type Chances struct {
	Points []chances.Point
	// Turns is how many the width stands for.
	Turns int
	// Inks are those of the two teams.
	Inks [2]mesh.Color
}

// areaOpacity is that of a team's ink under the line.
const areaOpacity = 0.5

// Place is where a chance after a turn lies, from 0 to 1 rightward and downward.
func (g Chances) Place(turn int, chance float64) mgl32.Vec2 {
	return mgl32.Vec2{float32(turn) / float32(max(g.Turns, 1)), 1 - float32(chance)}
}

// outline returns the line, and the area between it and the middle, in a box of a size.
func (g Chances) outline(width, height float32) (line, area []mgl32.Vec2) {
	for _, point := range g.Points {
		place := g.Place(point.Turn, point.Chance)
		line = append(line, mgl32.Vec2{place.X() * width, place.Y() * height})
	}
	if len(line) == 0 {
		return nil, nil
	}
	area = append(area, mgl32.Vec2{line[0].X(), height / 2})
	area = append(area, line...)
	return line, append(area, mgl32.Vec2{line[len(line)-1].X(), height / 2})
}

// Image draws the graph on a clear ground.
func (g Chances) Image(size image.Point, lineInk mesh.Color, lineWidth float32) *image.RGBA {
	c := &Chart{Image: image.NewRGBA(image.Rectangle{Max: size})}
	line, area := g.outline(float32(size.X), float32(size.Y))
	if len(line) < 2 {
		return c.Image
	}
	shapes := c.newShapes()
	addPolygon(shapes, area...)
	mask := image.NewAlpha(c.Image.Rect)
	shapes.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	halves := [2]image.Rectangle{image.Rect(0, 0, size.X, size.Y/2), image.Rect(0, size.Y/2, size.X, size.Y)}
	for team, half := range halves {
		ink := g.Inks[team]
		paint := image.NewUniform(color.NRGBA{R: ink[0], G: ink[1], B: ink[2], A: uint8(float32(ink[3]) * areaOpacity)})
		draw.DrawMask(c.Image, half, paint, image.Point{}, mask, half.Min, draw.Over)
	}
	c.plot(Series{Points: line, Ink: lineInk, Width: lineWidth})
	return c.Image
}

// ChancesLabels are the words of a graph. Each stays text, whatever is in it.
type ChancesLabels struct {
	Title string
	Teams [2]string
	// Turn names the axis.
	Turn string
}

// The measures of an SVG, in its own units.
const (
	svgWidth, svgHeight     = 720, 270
	svgLeft, svgTop         = 96, 44
	plotWidth, plotHeight   = 604, 180
	markRadius, mostNumbers = 9, 10
)

// SVG returns an element that can stand alone or inside a page, whose text colour it takes. It numbers the turning points in their order.
func (g Chances) SVG(turningPoints []chances.TurningPoint, labels ChancesLabels) string {
	var svg strings.Builder
	write := func(format string, values ...any) { fmt.Fprintf(&svg, format+"\n", values...) }
	const lettering = `font-family="sans-serif" font-size="12" fill="currentColor"`
	write(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" role="img" %s>`, svgWidth, svgHeight, lettering)
	write(`<title>%s</title>`, asText(labels.Title))
	write(`<text x="%d" y="20" font-size="15" font-weight="bold">%s</text>`, svgLeft, asText(labels.Title))
	write(`<g transform="translate(%d %d)">`, svgLeft, svgTop)

	line, area := g.outline(plotWidth, plotHeight)
	for team, ink := range g.Inks {
		// An inner svg clips, and unlike a clip path needs no id that could clash with another graph's.
		top := team * plotHeight / 2
		write(`<svg y="%d" width="%d" height="%d" viewBox="0 %[1]d %[2]d %[3]d">`, top, plotWidth, plotHeight/2)
		write(`<polygon points="%s" fill="%s" opacity="%v"/></svg>`, pointList(area), hexOf(ink), areaOpacity)
	}
	for level, share := range []string{"100%", "50%", "100%"} {
		y := level * plotHeight / 2
		write(`<path d="M0 %dh%d" stroke="currentColor" opacity="0.25"/>`, y, plotWidth)
		write(`<text x="-12" y="%d" text-anchor="end">%s</text>`, y+4, share)
	}
	// The names stand beside the plot, where neither the line nor a mark can reach them.
	for team, y := range []int{20, plotHeight - 12} {
		write(`<text x="-12" y="%d" text-anchor="end" font-weight="bold">%s</text>`, y, asText(labels.Teams[team]))
	}
	for _, turn := range g.NumberedTurns() {
		write(`<text x="%.1f" y="%d" text-anchor="middle">%d</text>`, g.Place(turn, 0).X()*plotWidth, plotHeight+22, turn)
	}
	write(`<text x="%d" y="%d" text-anchor="middle">%s</text>`, plotWidth/2, plotHeight+40, asText(labels.Turn))
	write(`<polyline points="%s" fill="none" stroke="currentColor" stroke-width="2" stroke-linejoin="round"/>`, pointList(line))
	for i, point := range turningPoints {
		place := g.Place(point.Last, point.After)
		x, y := place.X()*plotWidth, place.Y()*plotHeight
		write(`<circle cx="%.1f" cy="%.1f" r="%d" fill="%s"/>`, x, y, markRadius, hexOf(g.Inks[point.Gainer()]))
		write(`<text x="%.1f" y="%.1f" text-anchor="middle" font-weight="bold" fill="#000">%d</text>`, x, y+4, i+1)
	}
	write(`</g></svg>`)
	return svg.String()
}

// NumberedTurns are those that the axis names.
func (g Chances) NumberedTurns() []int {
	var turns []int
	for turn := 0; turn <= g.Turns; turn += roundStep(g.Turns) {
		turns = append(turns, turn)
	}
	return turns
}

// roundStep is the least of 1, 2, 5, 10, 20 and so on that leaves few numbers on an axis.
func roundStep(turns int) int {
	for power := 1; ; power *= 10 {
		for _, step := range []int{power, 2 * power, 5 * power} {
			if turns <= mostNumbers*step {
				return step
			}
		}
	}
}

func asText(words string) string { return html.EscapeString(harmless.Line(words)) }

func hexOf(ink mesh.Color) string { return fmt.Sprintf("#%02x%02x%02x", ink[0], ink[1], ink[2]) }

func pointList(points []mgl32.Vec2) string {
	var pairs []string
	for _, point := range points {
		pairs = append(pairs, fmt.Sprintf("%.1f,%.1f", point.X(), point.Y()))
	}
	return strings.Join(pairs, " ")
}
