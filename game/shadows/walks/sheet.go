package walks

import (
	"encoding/xml"
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/engine/harmless"
)

// The measures of a sheet, in its own units. The key is a strip under the map.
const (
	sheetWidth = 420
	keyHeight  = 34
)

const (
	paperInk = "#f3efe6"
	textInk  = "#26231e"
)

// sheet is a map in SVG while it is being drawn, north up.
type sheet struct {
	svg strings.Builder
	// area is the ground that it shows, and height that of the map without the key.
	area   district.Rect
	height float32
	// taken is the room that signs and names have.
	taken []box
}

type box struct {
	middle, half mgl32.Vec2
}

func (b box) overlaps(other box) bool {
	apart := b.middle.Sub(other.middle)
	reach := b.half.Add(other.half)
	return mgl32.Abs(apart.X()) < reach.X() && mgl32.Abs(apart.Y()) < reach.Y()
}

// newSheet draws a district's greens, water, houses and streets.
func newSheet(d *district.District) *sheet {
	const marginShare = 20
	s := &sheet{area: d.Area.Grow(max(d.Area.Width(), d.Area.Height()) / marginShare)}
	s.height = s.unitsIn(s.area.Height())
	s.write(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %.0f" font-family="Helvetica, Arial, sans-serif" `+
		`stroke-linejoin="round" stroke-linecap="round">`, sheetWidth, s.height+keyHeight)
	s.write(`<rect width="100%%" height="100%%" fill="%s"/>`, paperInk)
	for _, ground := range d.Grounds {
		if ground.Cover == district.Forest || ground.Cover == district.Park {
			s.fill(ground.Outline, "#dde3cf")
		}
	}
	for _, ground := range d.Grounds {
		if ground.Cover.IsWater() {
			s.fill(ground.Outline, "#c5d9e4")
		}
	}
	var houses, streets strings.Builder
	for _, building := range d.Buildings {
		houses.WriteString(s.outline(building.Outline[:1]))
	}
	for _, edge := range d.Edges {
		streets.WriteString(s.line([]district.Point{d.Nodes[edge.A], d.Nodes[edge.B]}))
	}
	s.write(`<path d="%s" fill="#ded7c9"/>`, houses.String())
	s.write(`<path d="%s" fill="none" stroke="#bfb7a6" stroke-width="1"/>`, streets.String())
	return s
}

func (s *sheet) write(format string, values ...any) { fmt.Fprintf(&s.svg, format+"\n", values...) }

func (s *sheet) unitsIn(length district.Length) float32 {
	return sheetWidth * float32(length) / float32(s.area.Width())
}

func (s *sheet) place(p district.Point) mgl32.Vec2 {
	return mgl32.Vec2{s.unitsIn(p.X - s.area.Min.X), s.unitsIn(s.area.Max.Y - p.Y)}
}

// line returns the commands of a path.
func (s *sheet) line(points []district.Point) string {
	var pairs []string
	for _, point := range points {
		at := s.place(point)
		pairs = append(pairs, fmt.Sprintf("%.1f %.1f", at.X(), at.Y()))
	}
	return "M" + strings.Join(pairs, " ")
}

// outline leaves out the rings that are off the sheet.
func (s *sheet) outline(polygon district.Polygon) string {
	var commands string
	for _, ring := range polygon {
		if district.Bounds(ring...).Overlaps(s.area) {
			commands += s.line(ring) + "z"
		}
	}
	return commands
}

func (s *sheet) fill(polygon district.Polygon, ink string) {
	if commands := s.outline(polygon); commands != "" {
		s.write(`<path d="%s" fill="%s" fill-rule="evenodd"/>`, commands, ink)
	}
}

// reserve finds free room as near to a point as it can, within some steps. The room is half as large each way as given.
func (s *sheet) reserve(near, half mgl32.Vec2, steps int) (middle mgl32.Vec2, found bool) {
	directions := []mgl32.Vec2{{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}
	for step := range steps + 1 {
		for _, direction := range directions {
			middle = near.Add(direction.Mul(float32(step) * half.Y()))
			middle[0] = mgl32.Clamp(middle.X(), half.X(), sheetWidth-half.X())
			middle[1] = mgl32.Clamp(middle.Y(), half.Y(), s.height-half.Y())
			if wanted := (box{middle: middle, half: half}); !slices.ContainsFunc(s.taken, wanted.overlaps) {
				s.taken = append(s.taken, wanted)
				return middle, true
			}
		}
	}
	return near, false
}

// text writes any words as text, around a point.
func (s *sheet) text(at mgl32.Vec2, words, attributes string) {
	s.write(`<text x="%.1f" y="%.1f" dy=".35em" %s>`, at.X(), at.Y(), attributes)
	// Writing to a builder cannot fail.
	_ = xml.EscapeText(&s.svg, []byte(harmless.Line(words)))
	s.write(`</text>`)
}

func (s *sheet) finish() string { return s.svg.String() + "</svg>\n" }
