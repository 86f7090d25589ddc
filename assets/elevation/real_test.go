package elevation

import (
	"math"
	"os"
	"testing"

	"stiny/assets/survey"
	"stiny/engine/district"
	"stiny/tools/testenv"
)

func sampleReal(t *testing.T, file string, centre district.LatLon, area district.Rect) *Land {
	t.Helper()
	files := testenv.Must(Open(t.Context(), testenv.Content(t, "elevation/"+file)))
	land, err := Sample(t.Context(), files, centre, area, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	return land
}

// The known ranges are those of the raw samples in an area. Smoothing narrows them by the depth of a pit or the height of a roof,
// and a slope widens them a little, since the area's corners lie beyond its samples.
func TestRealHeightsKeepToTheKnownRanges(t *testing.T) {
	cases := map[string]struct {
		centre          district.LatLon
		side, measured  district.Length
		lowest, highest int
		// lowSlack and highSlack are how much higher and lower the ends may be. Prague's 161 m is a pit in a river that lies at 185 m.
		lowSlack, highSlack int
	}{
		"Lhotka": {
			centre: district.LatLon{Lat: 50.025, Lon: 14.446}, side: 1000, measured: 1000,
			lowest: 241, highest: 293, lowSlack: 2, highSlack: 2,
		},
		"Prague": {
			centre: district.LatLon{Lat: 50.0868, Lon: 14.4125}, side: 1400, measured: 2800,
			lowest: 161, highest: 332, lowSlack: 15, highSlack: 3,
		},
	}
	for name, c := range cases {
		land := sampleReal(t, "N50E014.hgt", c.centre, square(c.side))
		lowest, highest := land.Heights.Relief(square(c.measured))
		t.Logf("%s: %d to %d cm", name, lowest, highest)
		low, high := lowest.Metres(), highest.Metres()
		const cornerSlack = 2
		if low < c.lowest-cornerSlack || low > c.lowest+c.lowSlack || high > c.highest+cornerSlack || high < c.highest-c.highSlack {
			t.Errorf("%s lies from %d to %d m", name, low, high)
		}
	}
}

func TestMapterhornsTilesHaveTheKnownRanges(t *testing.T) {
	highestByFile := map[string]float64{"mapterhorn-10-552-343.webp": 723, "mapterhorn-11-1104-686.webp": 560}
	for file, want := range highestByFile {
		read := testenv.Must(decodeTerrarium(file, testenv.Must(os.ReadFile(testenv.Content(t, "elevation/"+file)))))
		lowest, highest := math.Inf(1), math.Inf(-1)
		for i := range read.side * read.side {
			metres := float64(read.at(i%read.side, i/read.side))
			lowest, highest = min(lowest, metres), max(highest, metres)
		}
		if math.Abs(lowest-113) > 1 || math.Abs(highest-want) > 1 || read.credit != mapterhornCredit {
			t.Errorf("%s goes from %v to %v m", file, lowest, highest)
		}
	}
}

func TestBothOfMapterhornsZoomsPutTheElbeInItsValley(t *testing.T) {
	badSchandau := district.LatLon{Lat: 50.917, Lon: 14.155}
	fine := sampleReal(t, "mapterhorn-11-1104-686.webp", badSchandau, square(1000)).Heights
	coarse := sampleReal(t, "mapterhorn-10-552-343.webp", badSchandau, square(1000)).Heights
	srtm := sampleReal(t, "N50E014.hgt", badSchandau, square(1000)).Heights
	lowest, highest := fine.Relief(square(2400))
	if lowest.Metres() < 113 || lowest.Metres() > 120 || highest.Metres() < 250 || highest.Metres() > 560 {
		t.Errorf("the town lies from %d to %d m", lowest.Metres(), highest.Metres())
	}
	// SRTM is of another source, and has the forest on top.
	if ofZooms, ofSources := meanDifference(fine, coarse), meanDifference(fine, srtm); ofZooms > 3 || ofSources > 12 {
		t.Errorf("the zooms differ by %.1f m, and SRTM by %.1f m", ofZooms, ofSources)
	}
}

// meanDifference is in metres, over the points of b that a has too.
func meanDifference(a, b *district.Heights) float64 {
	altitudes := map[district.Point]district.Length{}
	for i, altitude := range a.Altitudes {
		altitudes[a.PointOf(i)] = altitude
	}
	var sum, count float64
	for i, altitude := range b.Altitudes {
		if other, found := altitudes[b.PointOf(i)]; found {
			sum += math.Abs(metresOf(altitude - other))
			count++
		}
	}
	return sum / count
}

func TestBayreuthHasNoCreaseAlongTheSeamOfItsTiles(t *testing.T) {
	centre := district.LatLon{Lat: 50.001, Lon: 11.55}
	heights := sampleReal(t, ".", centre, square(3000)).Heights
	seam := survey.Project(centre).PointOf(district.LatLon{Lat: 50, Lon: centre.Lon}).Y
	var atSeam, elsewhere float64
	for i := heights.Columns; i < len(heights.Altitudes)-heights.Columns; i++ {
		bend := math.Abs(metresOf(heights.Altitudes[i-heights.Columns] - 2*heights.Altitudes[i] + heights.Altitudes[i+heights.Columns]))
		if distance := heights.PointOf(i).Y - seam; max(distance, -distance) < 50*district.Metre {
			atSeam = max(atSeam, bend)
		} else {
			elsewhere = max(elsewhere, bend)
		}
	}
	lowest, highest := heights.Relief(square(3000))
	if atSeam == 0 || atSeam > elsewhere || elsewhere > 2 || lowest.Metres() < 290 || highest.Metres() > 480 {
		t.Errorf("it bends by %.2f m at the seam and %.2f m elsewhere, from %d to %d cm", atSeam, elsewhere, lowest, highest)
	}
}

func TestMonacosVoidsAreFilled(t *testing.T) {
	land := sampleReal(t, "N43E007.hgt.zip", district.LatLon{Lat: 43.737, Lon: 7.423}, square(3000))
	lowest, highest := land.Heights.Relief(square(4400))
	if len(land.Warnings) != 1 || lowest.Metres() < -2 || lowest.Metres() > 0 || highest.Metres() < 500 {
		t.Errorf("from %d to %d m, with %q", lowest.Metres(), highest.Metres(), land.Warnings)
	}
}
