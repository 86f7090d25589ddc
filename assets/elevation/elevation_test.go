package elevation

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"stiny/assets/survey"
	"stiny/engine/district"
	"stiny/tools/fakeland"
	"stiny/tools/testenv"
)

var town = district.LatLon{Lat: 50.5, Lon: 14.5}

func square(sideInMetres district.Length) district.Rect {
	return district.Rect{}.Grow(sideInMetres * district.Metre / 2)
}

func metresOf(length district.Length) float64 { return float64(length) / float64(district.Metre) }

// folder has the contents of files by their paths.
type folder map[string][]byte

func (f folder) sample(t *testing.T, centre district.LatLon) (*Land, error) {
	files := fstest.MapFS{}
	for name, data := range f {
		files[name] = &fstest.MapFile{Data: data}
	}
	found, err := OpenFS(t.Context(), files)
	if err != nil {
		return nil, err
	}
	return Sample(t.Context(), found, centre, square(1000), func(float64) {})
}

// addTerrarium adds the four tiles around a corner of theirs. The layout takes the zoom, column and row.
func (f folder) addTerrarium(shape fakeland.Shape, layout string, zoom int, corner district.LatLon, side int) folder {
	const nudge = 0.001
	for _, lat := range []float64{corner.Lat - nudge, corner.Lat + nudge} {
		for _, lon := range []float64{corner.Lon - nudge, corner.Lon + nudge} {
			x, y := fakeland.TileAt(zoom, lat, math.Remainder(lon, 360))
			f[fmt.Sprintf(layout, zoom, x, y)] = shape.Terrarium(zoom, x, y, side)
		}
	}
	return f
}

// worstError is how far, in metres, the heights are from a shape.
func worstError(heights *district.Heights, centre district.LatLon, shape fakeland.Shape) float64 {
	projection := survey.Project(centre)
	var worst float64
	for i, altitude := range heights.Altitudes {
		at := projection.LatLonOf(heights.PointOf(i))
		worst = max(worst, math.Abs(metresOf(altitude)-shape(at.Lat, at.Lon)))
	}
	return worst
}

func gzipped(data []byte) []byte {
	var packed bytes.Buffer
	packer := testenv.Must(gzip.NewWriterLevel(&packed, gzip.BestSpeed))
	testenv.Must(packer.Write(data))
	testenv.Must(0, packer.Close())
	return packed.Bytes()
}

func zipped(files folder) []byte {
	var packed bytes.Buffer
	packer := zip.NewWriter(&packed)
	for name, data := range files {
		testenv.Must(testenv.Must(packer.Create(name)).Write(data))
	}
	testenv.Must(0, packer.Close())
	return packed.Bytes()
}

func TestASlopeRunsOnAcrossEverySeam(t *testing.T) {
	// Tiles of every kind meet where the equator crosses the prime meridian, and the antimeridian.
	nullIsland := district.LatLon{Lat: 0.001, Lon: -0.002}
	dateLine := district.LatLon{Lat: -0.002, Lon: 179.999}
	atZero, at180 := fakeland.Slope(0, 0), fakeland.Slope(0, 180)
	cases := map[string]struct {
		centre    district.LatLon
		shape     fakeland.Shape
		files     folder
		tolerance float64
	}{
		".hgt files of four hemispheres, two sizes and every packing": {nullIsland, atZero, folder{
			"N00E000.hgt":             atZero.HGT(0, 0, 3601),
			"srtm/n00w001.hgt.gz":     gzipped(atZero.HGT(0, -1, 1201)),
			"S01E000.SRTMGL3.hgt.zip": zipped(folder{"S01E000.hgt": atZero.HGT(-1, 0, 1201)}),
			"NASADEM_HGT_s01w001.zip": zipped(folder{"s01w001.num": {1}, "s01w001.hgt": atZero.HGT(-1, -1, 1201)}),
		}, 0.5},
		".hgt files at the antimeridian": {district.LatLon{Lat: -16.5, Lon: -179.999}, fakeland.Slope(-16.5, 180), folder{
			"S17E179.HGT": fakeland.Slope(-16.5, 180).HGT(-17, 179, 1201),
			"S17W180.hgt": fakeland.Slope(-16.5, 180).HGT(-17, -180, 1201),
		}, 0.5},
		"large tiles in folders": {
			nullIsland, atZero, folder{}.addTerrarium(atZero, "tiles/%d/%d/%d.png", 13, district.LatLon{}, 512), 0.02,
		},
		"small tiles at the antimeridian": {
			dateLine, at180, folder{}.addTerrarium(at180, "%d-%d-%d.png", 12, district.LatLon{Lon: 180}, 256), 0.02,
		},
	}
	for name, c := range cases {
		land, err := c.files.sample(t, c.centre)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		last := land.Heights.PointOf(len(land.Heights.Altitudes) - 1)
		covered := district.Bounds(land.Heights.SouthWest, last)
		if scenery := square(2400); !covered.Contains(scenery.Min) || !covered.Contains(scenery.Max) || land.Warnings != nil {
			t.Errorf("%s: it covers %v, with %q", name, covered, land.Warnings)
		}
		if worst := worstError(land.Heights, c.centre, c.shape); worst > c.tolerance {
			t.Errorf("%s: it is off by %.2f m", name, worst)
		}
	}
}

// withPatch gives a square in the town another height.
func withPatch(shape fakeland.Shape, sideInDegrees, metres float64) fakeland.Shape {
	return func(lat, lon float64) float64 {
		if max(math.Abs(lat-town.Lat), math.Abs(lon-town.Lon)) < sideInDegrees/2 {
			return metres
		}
		return shape(lat, lon)
	}
}

func TestAPitATowerAndASmallVoidLeaveNoMark(t *testing.T) {
	slope := fakeland.Slope(town.Lat, town.Lon)
	cases := map[string]struct {
		shape    fakeland.Shape
		warnings string
	}{
		"a pit":   {shape: withPatch(slope, 0.001, 900)},
		"a tower": {shape: withPatch(slope, 0.001, 1100)},
		"a void":  {shape: withPatch(slope, 0.002, fakeland.Void), warnings: "voids in the heights filled from their neighbours: 9"},
	}
	for name, c := range cases {
		land := testenv.Must(folder{"N50E014.hgt": c.shape.HGT(50, 14, 1201)}.sample(t, town))
		if worst := worstError(land.Heights, town, slope); worst > 3 || strings.Join(land.Warnings, "") != c.warnings {
			t.Errorf("%s leaves %.1f m, with %q", name, worst, land.Warnings)
		}
	}
}

func TestACoarseGridGivesNoFacets(t *testing.T) {
	ridge := fakeland.Shape(func(lat, _ float64) float64 { return 500 - min(math.Abs(lat-town.Lat), 0.02)*20_000 })
	heights := testenv.Must(folder{"N50E014.hgt": ridge.HGT(50, 14, 1201)}.sample(t, town)).Heights
	// Straight lines between the samples would turn from 18% up to 18% down within one step. A curve takes four steps at least.
	for i := heights.Columns; i < len(heights.Altitudes)-heights.Columns; i += heights.Columns {
		bend := heights.Altitudes[i-heights.Columns] - 2*heights.Altitudes[i] + heights.Altitudes[i+heights.Columns]
		if change := math.Abs(float64(bend)) / float64(heights.Step); change > 0.36/4 {
			t.Errorf("the slope changes by %.0f%% at %v", 100*change, heights.PointOf(i))
		}
	}
}

func TestTheFinestTilesThatCoverTheWholePlaceAreUsed(t *testing.T) {
	level := func(metres float64) fakeland.Shape { return func(_, _ float64) float64 { return metres } }
	files := folder{}.addTerrarium(level(11), "%d-%d-%d.png", 11, district.LatLon{}, 256)
	files.addTerrarium(level(13), "%d-%d-%d.png", 13, district.LatLon{}, 256)
	for _, want := range []struct{ metres, step district.Length }{{metres: 13, step: 10}, {metres: 11, step: 20}} {
		heights := testenv.Must(files.sample(t, district.LatLon{})).Heights
		lowest, highest := heights.Relief(square(2400))
		if lowest != want.metres*district.Metre || highest != lowest || heights.Step != want.step*district.Metre {
			t.Errorf("from %d to %d cm at a step of %d, for %+v", lowest, highest, heights.Step, want)
		}
		delete(files, "13-4096-4096.png")
	}
}

func TestUnusableHeightsAreRefusedWithTheCause(t *testing.T) {
	slope := fakeland.Slope(town.Lat, town.Lon)
	whole := slope.HGT(50, 14, 1201)
	packed, archive := gzipped(whole), zipped(folder{"N50E014.hgt": whole})
	x, y := fakeland.TileAt(9, town.Lat, town.Lon)
	tileName := fmt.Sprintf("9-%d-%d.png", x, y)
	picture := slope.Terrarium(9, x, y, 256)
	cases := []struct {
		files folder
		words string
	}{
		{folder{"N50E014.hgt": whole[:len(whole)/2]}, "N50E014.hgt: it is cut short"},
		{folder{"N50E014.hgt": nil}, "N50E014.hgt: it is cut short"},
		{folder{"N50E014.hgt.gz": packed[:len(packed)-4]}, "N50E014.hgt.gz: it is cut short"},
		{folder{"N50E014.hgt.zip": archive[:len(archive)/2]}, "N50E014.hgt.zip: it is cut short"},
		{folder{"N50E014.hgt.zip": zipped(folder{"N50E015.hgt": whole})}, "holds no N50E014.hgt"},
		{folder{tileName: picture[:len(picture)/2]}, tileName + ": it is cut short"},
		{folder{tileName: []byte("<html>")}, "cut short or damaged"},
		{folder{tileName: slope.Terrarium(9, x, y, 100)}, "100 by 100 pixels"},
		{folder{tileName: withPatch(slope, 1, -32_000).Terrarium(9, x, y, 256)}, "not in the terrarium encoding"},
		{folder{"N50E014.hgt": withPatch(slope, 0.006, fakeland.Void).HGT(50, 14, 1201)}, "too large to fill"},
		{folder{"N14E050.hgt": whole}, "of another place, or below zoom 8; the map needs tile N50E014"},
		{folder{"heights.hgt": whole, "._N50E014.hgt": whole, "N50E014.osm.gz": packed, "01-02-2024.png": picture}, "holds no heights"},
	}
	for _, c := range cases {
		if _, err := c.files.sample(t, town); err == nil || !strings.Contains(err.Error(), c.words) {
			t.Errorf("%s: %v", c.words, err)
		}
	}
	byTheSeam := district.LatLon{Lat: 50.01, Lon: 14.5}
	if _, err := (folder{"N50E014.hgt": whole}).sample(t, byTheSeam); err == nil || !strings.Contains(err.Error(), "missing tile N49E014") {
		t.Errorf("by the seam: %v", err)
	}
}

func TestAPathMayNameATileAFolderOfAnyDepthOrAnArchive(t *testing.T) {
	slope := fakeland.Slope(town.Lat, town.Lon)
	dir := t.TempDir()
	x, y := fakeland.TileAt(9, town.Lat, town.Lon)
	picture := testenv.Write(t, filepath.Join(dir, "tiles", fmt.Sprintf("9/%d/%d.png", x, y)), slope.Terrarium(9, x, y, 256))
	archive := testenv.Write(t, filepath.Join(dir, "M33.zip"), zipped(folder{"M33/N50E014.hgt": slope.HGT(50, 14, 1201)}))
	for _, path := range []string{picture, filepath.Dir(picture), dir, archive} {
		land, err := Sample(t.Context(), testenv.Must(Open(t.Context(), path)), town, square(1000), func(float64) {})
		if err != nil || worstError(land.Heights, town, slope) > 1 {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func sampleServed(ctx context.Context, handler http.HandlerFunc) (*Land, error) {
	server := httptest.NewServer(handler)
	defer server.Close()
	return Sample(ctx, testenv.Must(TerrariumServer(server.URL)), town, square(1000), func(float64) {})
}

func TestAServerIsAskedForLowerZoomsUntilItHasEveryTile(t *testing.T) {
	slope := fakeland.Slope(town.Lat, town.Lon)
	requestsByZoom := map[string]int{}
	land, err := sampleServed(t.Context(), func(w http.ResponseWriter, r *http.Request) {
		zoom := strings.Split(r.URL.Path, "/")[1]
		requestsByZoom[zoom]++
		if !strings.HasPrefix(r.UserAgent(), "stiny/") {
			t.Errorf("it calls itself %q", r.UserAgent())
		}
		if zoom == "13" && requestsByZoom[zoom] == 1 {
			fakeland.Slope(0, 0).Server(13)(w, r)
			return
		}
		slope.Server(11)(w, r)
	})
	if err != nil || worstError(land.Heights, town, slope) > 0.1 || land.Credit != mapterhornCredit {
		t.Fatal(land, err)
	}
	if requestsByZoom["13"] != 2 || requestsByZoom["12"] != 1 || requestsByZoom["10"] > 4 || requestsByZoom["9"] != 0 {
		t.Errorf("it asked %v", requestsByZoom)
	}
}

func TestAFailingServerGivesNoHeightsAndIsLeftAlone(t *testing.T) {
	tile := fakeland.Slope(0, 0).Terrarium(13, 0, 0, 256)
	handlersByError := map[string]http.HandlerFunc{
		"503":              func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) },
		"cut short":        func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(tile[:1000]) },
		"sent more than 4": func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(make([]byte, 5<<20)) },
	}
	for words, fail := range handlersByError {
		requests := 0
		_, err := sampleServed(t.Context(), func(w http.ResponseWriter, r *http.Request) {
			requests++
			if requests == 1 {
				_, _ = w.Write(tile)
				return
			}
			fail(w, r)
		})
		if err == nil || !strings.Contains(err.Error(), words) || requests != 2 {
			t.Errorf("%s: %v, after %d requests", words, err, requests)
		}
	}
	if _, err := sampleServed(t.Context(), http.NotFound); !errors.Is(err, ErrNotServed) {
		t.Error(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := sampleServed(ctx, func(_ http.ResponseWriter, r *http.Request) {
		cancel()
		<-r.Context().Done()
	})
	if !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestDistantHillsComeFromALowZoomAndAreNoErrorIfItIsMissing(t *testing.T) {
	slope := fakeland.Slope(0, 0)
	files := folder{}.addTerrarium(slope, "%d-%d-%d.png", 13, district.LatLon{}, 256)
	if land, err := files.sample(t, district.LatLon{}); err != nil || land.Heights.Beyond == nil {
		t.Fatal(land, err)
	}
	files.addTerrarium(slope, "%d-%d-%d.png", 10, district.LatLon{}, 256)
	beyond := testenv.Must(files.sample(t, district.LatLon{})).Heights.Beyond
	if worst := worstError(beyond, district.LatLon{}, slope); worst > 1.1 || beyond.SouthWest.X != -district.Horizon {
		t.Errorf("they begin at %v, and are off by %.2f m", beyond.SouthWest, worst)
	}
}
