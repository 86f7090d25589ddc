package elevation

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image/png"
	"math"
	"slices"
	"testing"

	"stiny/engine/district"
	"stiny/tools/fakeland"
	"stiny/tools/testenv"
)

func checkPossible(t *testing.T, land *Land) {
	for grid := land.Heights; grid != nil; grid = grid.Beyond {
		lowest, highest := slices.Min(grid.Altitudes), slices.Max(grid.Altitudes)
		if lowest < district.LowestAltitude || highest > district.HighestAltitude {
			t.Errorf("the land is from %d to %d cm", lowest, highest)
		}
	}
}

func FuzzTerrariumTile(f *testing.F) {
	x, y := fakeland.TileAt(int(lowestZoom), town.Lat, town.Lon)
	level := fakeland.Shape(func(_, _ float64) float64 { return 300 })
	picture := testenv.Must(png.Decode(bytes.NewReader(level.Terrarium(int(lowestZoom), x, y, smallPictureSide))))
	var small bytes.Buffer
	testenv.Must(0, png.Encode(&small, picture))
	testenv.Fuzz(f, [][]byte{small.Bytes()}, func(t *testing.T, data []byte) {
		land, err := folder{fmt.Sprintf("%d/%d/%d.png", lowestZoom, x, y): data}.sample(t, town)
		if err == nil {
			checkPossible(t, land)
		} else if bytes.Equal(data, small.Bytes()) {
			t.Error(err)
		}
	})
}

func FuzzPackedHGT(f *testing.F) {
	level := make([]byte, coarseHGTSize)
	testenv.Fuzz(f, [][]byte{gzipped(level), zipped(folder{"N50E014.hgt": level})}, func(t *testing.T, data []byte) {
		for _, name := range []string{"N50E014.hgt.gz", "N50E014.hgt.zip"} {
			if land, err := (folder{name: data}).sample(t, town); err == nil {
				checkPossible(t, land)
			}
		}
	})
}

// The heights are repeated over a tile, and the district is anywhere in the degree that the tile is named for.
func FuzzHeightsAnywhere(f *testing.F) {
	withVoid := binary.BigEndian.AppendUint16(bytes.Repeat([]byte{1, 2}, 40), math.MaxInt16+1)
	f.Add(withVoid, 50.5, 14.5)
	f.Add([]byte{0x23, 0x28, 0xd1, 0x20}, -84.5, -179.5)
	f.Fuzz(func(t *testing.T, heights []byte, lat, lon float64) {
		if isOnMap := math.Abs(lat) <= 85 && math.Abs(lon) <= 180; !isOnMap || len(heights) == 0 {
			return
		}
		centre := district.LatLon{Lat: lat, Lon: lon}
		corner := byDegrees.positionOf(centre)
		id := tileID{tiling: byDegrees, x: floor(corner.x), y: floor(corner.y)}
		name := id.String() + ".hgt"
		if named, isTile := tileNamed(name); !isTile || named != id {
			t.Fatalf("%s is taken for %v", name, named)
		}
		file := bytes.Repeat(heights, coarseHGTSize/len(heights)+1)[:coarseHGTSize]
		if land, err := (folder{name: file}).sample(t, centre); err == nil {
			checkPossible(t, land)
		}
	})
}

func TestATileThatWasUnpackedUnderItsOldNameIsRead(t *testing.T) {
	land, err := folder{"N50E014.hgt.gz": bytes.Repeat([]byte{1, 44}, coarseHGTSize/bytesPerHGTSample)}.sample(t, town)
	if err != nil || land.Heights.Altitudes[0] != 300*district.Metre {
		t.Errorf("got %+v, %v", land, err)
	}
}
