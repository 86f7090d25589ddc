package terrain

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/mesh"
)

// bedDepth is how far the bed is taken to lie under any water.
const bedDepth = 1.5

// The sizes of still water, in square metres. What is larger is taken for a river.
const (
	LargestBasin = 400
	LargestPond  = 8000
)

// Body is a pond, a river or the sea.
type Body struct {
	Sea bool
	// Area is in square metres.
	Area float32

	shapes []*shape
	// shore has points along it, a few metres apart.
	shore []vec
	level float32
	// course is set for a river that runs downhill, and has points of its surface.
	course []vec
}

// LevelAt is the height of its surface.
func (b *Body) LevelAt(at vec) float32 {
	if b.course == nil {
		return b.level
	}
	const softening = 60 * 60
	var weightedHeights, weights float64
	for _, point := range b.course {
		spread := float64(mesh.AtHeight(point.Sub(at), 0).LenSqr() + softening)
		weight := 1 / (spread * spread * spread)
		weightedHeights += weight * float64(point.Y())
		weights += weight
	}
	return float32(weightedHeights / weights)
}

// freeboard is how far a quay stands above it.
func (b *Body) freeboard() float32 {
	switch {
	case b.Sea:
		return 1.8
	case b.Area < LargestBasin:
		return 0.3
	case b.Area < LargestPond:
		return 0.9
	default:
		return 2.6
	}
}

// quayWidth is how far the land is level behind a quay. Coarse heights would have it climb from the very edge.
func (b *Body) quayWidth() float32 {
	const ofHarbour, perMetreOfFreeboard = 22, 2.5
	if b.Sea {
		return ofHarbour
	}
	return perMetreOfFreeboard * b.freeboard()
}

// waters is all the water of a district.
type waters struct {
	*region
	world  district.Rect
	bodies []*Body
	bodyOf map[*shape]*Body
}

func newWaters(world district.Rect, grounds []district.Ground) *waters {
	w := &waters{region: newRegion(world), world: world, bodyOf: map[*shape]*Body{}}
	// The sea comes first, so that it counts where a harbour is mapped over it.
	for _, cover := range []district.Cover{district.Sea, district.Water} {
		for _, ground := range grounds {
			if ground.Cover == cover {
				s := w.add(ground.Outline...)
				w.bodyOf[s] = &Body{Sea: cover == district.Sea, shapes: []*shape{s}}
			}
		}
	}
	for _, s := range w.shapes {
		w.traceShore(s)
	}
	for _, s := range w.shapes {
		body := w.bodyOf[s]
		body.Area += mesh.Metres(s.outline[0].Area()) / float32(district.Metre)
		if body.shapes[0] == s {
			w.bodies = append(w.bodies, body)
		}
	}
	return w
}

// traceShore goes round a shape. Where there is more water outside it the two become one body, and elsewhere there is shore.
func (w *waters) traceShore(s *shape) {
	const spacing, outside = 4, 0.5
	for side := range s.outline.Sides() {
		if side.A == side.B {
			continue
		}
		from := mesh.Ground(side.A)
		to := mesh.Ground(side.B)
		outward := to.Sub(from).Normalize().Cross(mesh.Up).Mul(outside)
		for _, at := range subdivide(from, to, spacing) {
			beyond := pointOf(at.Add(outward))
			body := w.bodyOf[s]
			other := w.bodyOf[w.shapeAt(beyond)]
			switch {
			case other == nil && w.world.Contains(beyond):
				body.shore = append(body.shore, at)
			case other != nil && other != body && other.Sea == body.Sea:
				w.merge(body, other)
			}
		}
	}
}

func (w *waters) merge(into, other *Body) {
	for _, s := range other.shapes {
		w.bodyOf[s] = into
	}
	into.shapes = append(into.shapes, other.shapes...)
	into.shore = append(into.shore, other.shore...)
}

// bodyAt returns nil on land. The sea goes on beyond the edge of the world.
func (w *waters) bodyAt(p district.Point) *Body {
	body := w.bodyOf[w.shapeAt(within(w.world.Grow(-district.Metre), p))]
	if body != nil && !body.Sea && !w.world.Contains(p) {
		return nil
	}
	return body
}

// settle finds each body's level, and returns the banks that hold it.
func (w *waters) settle(land *relief, hasHeights bool, isBuiltUp func(vec) bool) []bank {
	const lowestBank, highestBank = 0.2, 0.5
	var banks []bank
	for _, body := range w.bodies {
		if body.Sea && hasHeights {
			body.level = land.seaLevel
		} else {
			body.findLevel(land)
		}
		for _, at := range body.shore {
			level := body.LevelAt(at)
			lowest, highest := level+lowestBank, level+highestBank
			var levelWidth float32
			if isBuiltUp(at) {
				levelWidth = body.quayWidth()
				lowest = level + body.freeboard()
				highest = level + 2*body.freeboard()
			}
			banks = append(banks, bank{at: at, height: mgl32.Clamp(land.at(at), lowest, highest), levelWidth: levelWidth})
		}
	}
	return banks
}

// findLevel puts the water under most of its shore. Heights are noisy, so it does not go by the lowest of them.
func (b *Body) findLevel(land *relief) {
	const mostSamples, shareBelow = 300, 0.25
	shore := b.shore
	if len(shore) == 0 {
		shore = mesh.GroundLine(b.shapes[0].outline[0])
	}
	var samples []vec
	var heights []float32
	for i := 0; i < len(shore); i += len(shore)/mostSamples + 1 {
		height := land.at(shore[i]) - b.freeboard()
		samples = append(samples, mesh.AtHeight(shore[i], height))
		heights = append(heights, height)
	}
	slices.Sort(heights)
	b.level = heights[int(shareBelow*float32(len(heights)))]
	if runsDownhill(samples) {
		b.course = samples
	}
}

// runsDownhill is true of a long shore that falls far, and steadily, from one end to the other.
func runsDownhill(shore []vec) bool {
	const shortest, leastFall, leastCorrelation = 300, 12, 0.85
	low, high := mesh.Bounds(shore)
	size := high.Sub(low)
	if max(size.X(), size.Z()) < shortest || size.Y() < leastFall {
		return false
	}
	lengthwise := vec.X
	if size.Z() > size.X() {
		lengthwise = vec.Z
	}
	var mean vec
	for _, at := range shore {
		mean = mean.Add(at.Mul(1 / float32(len(shore))))
	}
	var products, alongSquares, heightSquares float64
	for _, at := range shore {
		along := float64(lengthwise(at.Sub(mean)))
		height := float64(at.Y() - mean.Y())
		products += along * height
		alongSquares += along * along
		heightSquares += height * height
	}
	return math.Abs(products) > leastCorrelation*math.Sqrt(alongSquares*heightSquares)
}
