package osm

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"
	"github.com/paulmach/osm"

	"stiny/tools/testenv"
)

// A made-up city is a square of plots, each with a street, a tree and a few houses.
const (
	plotSide      = 0.001
	housesPerPlot = 5
	nodesPerPlot  = 3 + 4*housesPerPlot
	waysPerPlot   = 1 + housesPerPlot
)

var cityCentre = orb.Point{14, 50}

func tagged(pairs ...string) osm.Tags {
	var tags osm.Tags
	for pair := range slices.Chunk(pairs, 2) {
		tags = append(tags, osm.Tag{Key: pair[0], Value: pair[1]})
	}
	return tags
}

// city yields the nodes, the ways and the relations of so many plots a side. Plots with neighbouring ids lie far apart,
// which is the hardest case for the cutter.
func city(side int) iter.Seq[element] {
	plots := side * side
	far := farReaching(int64(plots * nodesPerPlot))
	return func(yield func(element) bool) {
		dice := rand.New(rand.NewPCG(1, 2))
		for kind := nodeType; kind != noType; kind++ {
			for plot := range plots {
				for _, e := range elementsOfPlot(kind, plot, side, dice) {
					if !yield(e) {
						return
					}
				}
			}
			for _, e := range far {
				if e.kind == kind && !yield(e) {
					return
				}
			}
		}
	}
}

func elementsOfPlot(kind elementType, plot, side int, dice *rand.Rand) []element {
	var elements []element
	firstNode := int64(1 + plot*nodesPerPlot)
	switch kind {
	case nodeType:
		const largePrime = 1_000_003
		place := plot * largePrime % (side * side)
		west := cityCentre.Lon() + plotSide*float64(place%side-side/2)
		south := cityCentre.Lat() + plotSide*float64(place/side-side/2)
		for i := range int64(nodesPerPlot) {
			point := pointAt(west+plotSide*dice.Float64(), south+plotSide*dice.Float64())
			elements = append(elements, element{kind: nodeType, id: firstNode + i, point: point})
		}
		elements[2].tags = tagged("natural", "tree")
	case wayType:
		firstWay := int64(1 + plot*waysPerPlot)
		street := tagged("highway", "residential", "name", fmt.Sprint("Street ", plot))
		elements = append(elements, element{kind: wayType, id: firstWay, nodes: []int64{firstNode, firstNode + 1}, tags: street})
		for house := range int64(housesPerPlot) {
			corner := firstNode + 3 + 4*house
			nodes := []int64{corner, corner + 1, corner + 2, corner + 3, corner}
			elements = append(elements, element{kind: wayType, id: firstWay + 1 + house, nodes: nodes, tags: tagged("building", "yes")})
		}
	}
	return elements
}

// farReaching is what touches the middle of the city with no node near it: a motorway and a coast that run through,
// and a forest all around, none of whose four sides comes near. Its ids begin after one that is given.
func farReaching(after int64) []element {
	var elements []element
	for i, corner := range []orb.Point{{-3, -3}, {3, -3}, {3, 3}, {-3, 3}} {
		point := orb.Point{cityCentre.Lon() + corner[0], cityCentre.Lat() + corner[1]}
		elements = append(elements, element{kind: nodeType, id: after + 1 + int64(i), point: point})
	}
	forest := element{kind: relationType, id: 1, tags: tagged("type", "multipolygon", "landuse", "forest")}
	for i := range int64(4) {
		elements = append(elements, element{kind: wayType, id: after + 1 + i, nodes: []int64{after + 1 + i, after + 1 + (i+1)%4}})
		forest.members = append(forest.members, member{kind: wayType, role: "outer", ref: after + 1 + i})
	}
	motorway := element{kind: wayType, id: after + 5, nodes: []int64{after + 1, after + 3}, tags: tagged("highway", "motorway")}
	coast := element{kind: wayType, id: after + 6, nodes: []int64{after + 2, after + 4}, tags: tagged("natural", "coastline")}
	return append(elements, motorway, coast, forest)
}

// formsOf writes elements as files of each form, by name.
func formsOf(elements []element) map[string][]byte {
	var text, packed bytes.Buffer
	writeXML(&text, slices.Values(elements))
	writePBF(&packed, slices.Values(elements), 200)
	return map[string][]byte{"city.osm": text.Bytes(), "city.osm.gz": gzipped(text.Bytes()), "city.osm.pbf": packed.Bytes()}
}

// touching returns what a map has whose bounds touch a box.
func touching(m *Map, box orb.Bound) Map {
	return Map{
		Spots:  slices.DeleteFunc(slices.Clone(m.Spots), func(spot Spot) bool { return !box.Contains(spot.Point) }),
		Lines:  slices.DeleteFunc(slices.Clone(m.Lines), func(line Line) bool { return !box.Intersects(line.Points.Bound()) }),
		Areas:  slices.DeleteFunc(slices.Clone(m.Areas), func(area Area) bool { return !box.Intersects(area.Polygon.Bound()) }),
		Extent: m.Extent,
	}
}

func TestACutHasAllThatTouchesItsBoxInAnyFormAndOrder(t *testing.T) {
	inOrder := slices.Collect(city(10))
	backward := slices.Clone(inOrder)
	slices.Reverse(backward)
	shuffled := slices.Clone(inOrder)
	rand.New(rand.NewPCG(3, 4)).Shuffle(len(shuffled), reflect.Swapper(shuffled))
	box := cityCentre.Bound().Pad(1.5 * plotSide)

	whole := testenv.Must(Decode(t.Context(), "city.osm", formsOf(inOrder)["city.osm"], Reading{}))
	want := touching(whole, box)
	hasForest := slices.ContainsFunc(want.Areas, func(area Area) bool { return area.Tags.Is("landuse", "forest") })
	hasCoast := slices.ContainsFunc(want.Lines, func(line Line) bool { return line.Tags.Is("natural", "coastline") })
	if !hasForest || !hasCoast || len(want.Spots) == 0 {
		t.Fatal("the box lacks what it is meant to try")
	}
	for order, elements := range map[string][]element{"in order": inOrder, "backward": backward, "shuffled": shuffled} {
		for name, data := range formsOf(elements) {
			// A file on a disk can seek, and one in memory cannot.
			path := testenv.Write(t, filepath.Join(t.TempDir(), name), data)
			fromDisk := testenv.Must(Read(t.Context(), path, Reading{Within: &box}))
			fromMemory := testenv.Must(Decode(t.Context(), name, data, Reading{Within: &box}))
			if !reflect.DeepEqual(touching(fromDisk, box), want) || !reflect.DeepEqual(fromDisk, fromMemory) {
				t.Errorf("%s, %s: the cut differs from the whole", name, order)
			}
			if len(fromDisk.Areas) > 2*len(want.Areas) || len(fromDisk.Flaws) > 0 {
				t.Errorf("%s, %s: %d areas kept for %d, and %v", name, order, len(fromDisk.Areas), len(want.Areas), fromDisk.Warnings())
			}
		}
	}
}

func TestACutOutsideTheFileIsEmptyAndKnowsTheExtent(t *testing.T) {
	box := orb.Point{50, 14}.Bound().Pad(plotSide)
	m := testenv.Must(Decode(t.Context(), "city.osm", formsOf(slices.Collect(city(2)))["city.osm"], Reading{Within: &box}))
	if len(m.Lines) > 0 || !m.Covers(cityCentre) || m.Covers(box.Center()) {
		t.Errorf("%+v", m)
	}
}

func TestProgressRisesToOneAndCancellingStopsAtOnce(t *testing.T) {
	box := cityCentre.Bound().Pad(plotSide)
	for name, data := range formsOf(slices.Collect(city(30))) {
		var reports []float64
		record := func(done float64) { reports = append(reports, done) }
		testenv.Must(Decode(t.Context(), name, data, Reading{Within: &box, OnProgress: record}))
		if len(reports) < 4 || !slices.IsSorted(reports) || reports[len(reports)-1] != 1 {
			t.Errorf("%s: %v", name, reports)
		}
		ctx, cancel := context.WithCancel(t.Context())
		reports = nil
		_, err := Decode(ctx, name, data, Reading{Within: &box, OnProgress: func(done float64) {
			record(done)
			cancel()
		}})
		cancel()
		if !errors.Is(err, context.Canceled) || len(reports) != 1 {
			t.Errorf("%s: %v, after %v", name, err, reports)
		}
	}
}

func TestAFileThatIsCutShortIsRefused(t *testing.T) {
	box := cityCentre.Bound().Pad(plotSide)
	forms := formsOf(slices.Collect(city(4)))
	forms["city.json"] = []byte(`{"elements":[{"type":"way","id":1,"geometry":[{"lat":50,"lon":14},{"lat":51,"lon":14}]}]}`)
	for name, data := range forms {
		for _, length := range []int{len(data) / 3, len(data) - 2, len(data) - 1} {
			for _, how := range []Reading{{}, {Within: &box}} {
				if _, err := Decode(t.Context(), name, data[:length], how); err == nil || !strings.Contains(err.Error(), "cut short") {
					t.Errorf("%d bytes of %s: %v", length, name, err)
				}
			}
		}
	}
}

func TestSizesBeyondTheLimitsAreRefusedUnread(t *testing.T) {
	box := cityCentre.Bound().Pad(plotSide)
	readBlank := func(size int64, how Reading) error {
		path := testenv.Write(t, filepath.Join(t.TempDir(), "blank.osm.pbf"), "")
		testenv.Must(0, os.Truncate(path, size))
		_, err := Read(t.Context(), path, how)
		return err
	}
	if err := readBlank(MaxPBFSize+1, Reading{}); !errors.Is(err, ErrNeedsCentre) || !strings.Contains(err.Error(), "--center") {
		t.Errorf("too large to read whole: %v", err)
	}
	if err := readBlank(maxExtractSize, Reading{Within: &box}); !strings.Contains(err.Error(), "damaged") {
		t.Errorf("small enough to cut: %v", err)
	}
	for _, how := range []Reading{{}, {Within: &box}} {
		if err := readBlank(maxExtractSize+1, how); !errors.Is(err, errTooLarge) {
			t.Errorf("too large to cut: %v", err)
		}
	}
}

func TestWhatWouldFillTheMemoryIsRefused(t *testing.T) {
	usual := limitsOfPart
	t.Cleanup(func() { limitsOfPart = usual })
	limitsOfPart.object = 1 << 20
	limitsOfPart.held = 100 << 10
	box := cityCentre.Bound().Pad(1)
	files := map[error][]byte{
		errHugeObject: []byte("<osm><way id='1'>" + strings.Repeat("<nd/>", 1<<18) + "</way></osm>"),
		errTooDense:   formsOf(slices.Collect(city(10)))["city.osm"],
	}
	for want, data := range files {
		if _, err := Decode(t.Context(), "city.osm", data, Reading{Within: &box}); !errors.Is(err, want) {
			t.Errorf("%v, not %v", err, want)
		}
	}
}

func TestTheTableOfSidesTakesLessThanAByteForANode(t *testing.T) {
	const nodes, nodesPerRun, gap = 100_000, 6, 100
	sidesOfNode := func(node int64) sides { return sides(node/nodesPerRun) % nowhere }
	var table sideTable
	for node := range int64(nodes) {
		testenv.Must(0, table.add(gap*node, sidesOfNode(node)))
	}
	testenv.Must(0, table.add(-5, toNorth))
	testenv.Must(0, table.add(301, toSouth))
	for node := range int64(nodes) {
		if got := table.of(gap * node); got != sidesOfNode(node) {
			t.Fatalf("node %d has the sides %d", node, got)
		}
	}
	for id, want := range map[int64]sides{301: toSouth, -5: toNorth, -6: nowhere, gap * nodes: nowhere} {
		if got := table.of(id); got != want {
			t.Errorf("%d has the sides %d, not %d", id, got, want)
		}
	}
	if size := len(table.pages) * pageSize; size > nodes/2 {
		t.Errorf("%d bytes", size)
	}
}

var extractMegabytes = flag.Int("extract-mb", 100, "the size of the larger file of BenchmarkExtract")

// BenchmarkExtract cuts the same 4.4 km from two made-up cities, one of them ten times as large as the other.
func BenchmarkExtract(b *testing.B) {
	const bytesPerPlot = 125
	box := cityCentre.Bound().Pad(25 * plotSide)
	measure := func(megabytes int) (fileMegabytes, peakMegabytes, seconds float64) {
		path := filepath.Join(b.TempDir(), "city.osm.pbf")
		file := testenv.Must(os.Create(path))
		buffered := bufio.NewWriter(file)
		writePBF(buffered, city(int(math.Sqrt(float64(megabytes)*1e6/bytesPerPlot))), 8000)
		testenv.Must(0, errors.Join(buffered.Flush(), file.Close()))
		began := b.Elapsed()
		peakMegabytes = testenv.PeakMegabytes(func() { testenv.Must(Read(b.Context(), path, Reading{Within: &box})) })
		return float64(testenv.Must(os.Stat(path)).Size()) / 1e6, peakMegabytes, (b.Elapsed() - began).Seconds()
	}
	for b.Loop() {
		_, smallPeak, smallSeconds := measure(*extractMegabytes / 10)
		size, largePeak, largeSeconds := measure(*extractMegabytes)
		b.ReportMetric(size, "file-MB")
		b.ReportMetric(largePeak, "peak-MB")
		b.ReportMetric(largePeak/smallPeak, "memory-ratio")
		b.ReportMetric(largeSeconds/smallSeconds, "time-ratio")
	}
}
