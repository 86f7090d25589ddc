// Package fakeland makes tiles of heights for tests. A formula goes in; .hgt files, terrarium tiles and a server of them come out.
// It shares no code with the reader, so that a mistake in either shows.
package fakeland

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"net/http"

	"stiny/tools/testenv"
)

// Void is the height of a sample that is unknown.
const Void = math.MinInt16

// Shape gives the altitude in metres.
type Shape func(lat, lon float64) float64

// Slope is 1,000 m high at a spot, and rises by 1 m in 0.0002° to the north and in 0.0005° to the east: about 4.5% and 3% in Prague.
// It is level from 0.1° away.
func Slope(atLat, atLon float64) Shape {
	const reach = 0.1
	return func(lat, lon float64) float64 {
		north := min(max(lat-atLat, -reach), reach)
		east := min(max(math.Remainder(lon-atLon, 360), -reach), reach)
		return 1000 + north/0.0002 + east/0.0005
	}
}

// HGT is the file of the square degree with a south-west corner. Its side is 1201 or 3601.
func (s Shape) HGT(south, west, side int) []byte {
	data := make([]byte, 0, 2*side*side)
	for row := range side {
		lat := float64(south+1) - float64(row)/float64(side-1)
		for column := range side {
			lon := float64(west) + float64(column)/float64(side-1)
			data = binary.BigEndian.AppendUint16(data, uint16(int16(math.Round(s(lat, lon)))))
		}
	}
	return data
}

// TileAt returns the column and row of the web map's tile that has a spot.
func TileAt(zoom int, lat, lon float64) (x, y int) {
	tiles := math.Exp2(float64(zoom))
	mercator := math.Log(math.Tan(math.Pi/4 + lat*math.Pi/360))
	return int(tiles * (lon + 180) / 360), int(tiles * (0.5 - mercator/(2*math.Pi)))
}

// Terrarium is a tile as PNG.
func (s Shape) Terrarium(zoom, x, y, side int) []byte {
	pixelsAround := math.Exp2(float64(zoom)) * float64(side)
	picture := image.NewNRGBA(image.Rect(0, 0, side, side))
	for row := range side {
		mercator := math.Pi * (1 - 2*(float64(y*side+row)+0.5)/pixelsAround)
		lat := math.Atan(math.Sinh(mercator)) * 180 / math.Pi
		for column := range side {
			lon := 360*(float64(x*side+column)+0.5)/pixelsAround - 180
			code := int(math.Round((s(lat, lon) - Void) * 256))
			picture.SetNRGBA(column, row, color.NRGBA{R: uint8(code >> 16), G: uint8(code >> 8), B: uint8(code), A: math.MaxUint8})
		}
	}
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.NoCompression}
	testenv.Must(0, encoder.Encode(&file, picture))
	return file.Bytes()
}

// Server answers /Z/X/Y.webp with a tile of 256 pixels, and with 404 above a zoom.
func (s Shape) Server(topZoom int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var zoom, x, y int
		_, err := fmt.Sscanf(r.URL.Path, "/%d/%d/%d.webp", &zoom, &x, &y)
		if err != nil || zoom > topZoom {
			http.NotFound(w, r)
			return
		}
		_, _ = w.Write(s.Terrarium(zoom, x, y, 256))
	}
}
