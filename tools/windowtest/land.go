package windowtest

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"stiny/assets/content"
	"stiny/assets/survey"
	"stiny/engine/district"
)

// Land stands for Overpass and for a server of heights. It knows one town, on rolling hills.
type Land struct {
	// MapStatus and HeightsStatus, unless zero, are answered in place of the data.
	MapStatus, HeightsStatus atomic.Int32
	// Stall has Overpass never answer.
	Stall atomic.Bool
	// Asked counts all requests, and Abandoned the stalled ones that their client gave up.
	Asked, Abandoned atomic.Int32

	server *httptest.Server
	town   []byte
}

// NewLand serves a town that [Town] has made.
func NewLand(t testing.TB, town []byte) *Land {
	land := &Land{town: town}
	routes := http.NewServeMux()
	routes.HandleFunc("/overpass", land.serveMap)
	routes.HandleFunc("/tiles/{z}/{x}/{y}/mapterhorn.png", land.serveHeights)
	land.server = httptest.NewServer(routes)
	t.Cleanup(land.server.Close)
	return land
}

// Hosts names the server for everything. Its mirror has nothing.
func (l *Land) Hosts() content.Hosts {
	address := l.server.URL
	return content.Hosts{Mirror: address, Overpass: address + "/overpass", Terrain: address + "/tiles/{z}/{x}/{y}/mapterhorn.png"}
}

// Host is its name and port.
func (l *Land) Host() string { return l.server.Listener.Addr().String() }

// Close takes the server off the network.
func (l *Land) Close() { l.server.Close() }

func (l *Land) serveMap(w http.ResponseWriter, r *http.Request) {
	// A server notices that its client has gone only once it has read the request.
	_ = r.ParseForm()
	l.Asked.Add(1)
	switch status := int(l.MapStatus.Load()); {
	case l.Stall.Load():
		<-r.Context().Done()
		l.Abandoned.Add(1)
	case status == http.StatusServiceUnavailable:
		// This is longer than anyone is kept waiting.
		w.Header().Set("Retry-After", "3600")
		w.WriteHeader(status)
	case status != 0:
		w.WriteHeader(status)
	default:
		_, _ = w.Write(l.town)
	}
}

func (l *Land) serveHeights(w http.ResponseWriter, r *http.Request) {
	const side, terrariumZero, meanAltitude, hillHeight, pixelsPerRadian = 256, 32768, 300, 20, 30
	l.Asked.Add(1)
	if status := int(l.HeightsStatus.Load()); status != 0 {
		w.WriteHeader(status)
		return
	}
	tileRow, _ := strconv.Atoi(r.PathValue("y"))
	tile := image.NewRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		metres := meanAltitude + hillHeight*math.Sin(float64(tileRow*side+y)/pixelsPerRadian)
		encoded := int((metres + terrariumZero) * 256)
		for x := range side {
			tile.SetRGBA(x, y, color.RGBA{R: uint8(encoded >> 16), G: uint8(encoded >> 8), B: uint8(encoded), A: 255})
		}
	}
	_ = png.Encode(w, tile)
}

// Town is an OpenStreetMap file in XML: a grid of so many streets each way, 100 m apart, with a house in each block.
func Town(centre district.LatLon, streets int) []byte {
	const block = 100 * district.Metre
	var nodes, ways strings.Builder
	projection := survey.Project(centre)
	lastID := 0
	addNode := func(p district.Point) string {
		lastID++
		at := projection.LatLonOf(p)
		fmt.Fprintf(&nodes, `<node id="%d" lat="%.7f" lon="%.7f"/>`, lastID, at.Lat, at.Lon)
		return fmt.Sprintf(`<nd ref="%d"/>`, lastID)
	}
	addWay := func(references, key, value string) {
		lastID++
		fmt.Fprintf(&ways, `<way id="%d">%s<tag k="%s" v="%s"/></way>`, lastID, references, key, value)
	}

	rows := make([]string, streets)
	columns := make([]string, streets)
	for row := range streets {
		for column := range streets {
			x := district.Length(2*column-streets+1) * block / 2
			y := district.Length(2*row-streets+1) * block / 2
			junction := addNode(district.Point{X: x, Y: y})
			rows[row] += junction
			columns[column] += junction
			const near, far = block / 5, block / 2
			first := addNode(district.Point{X: x + near, Y: y + near})
			second := addNode(district.Point{X: x + far, Y: y + near})
			third := addNode(district.Point{X: x + far, Y: y + far})
			fourth := addNode(district.Point{X: x + near, Y: y + far})
			addWay(first+second+third+fourth+first, "building", "house")
		}
	}
	for i := range streets {
		addWay(rows[i], "highway", "residential")
		addWay(columns[i], "highway", "residential")
	}
	return []byte("<osm>" + nodes.String() + ways.String() + "</osm>")
}
