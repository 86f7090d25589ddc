package elevation

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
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

// A changed PNG fails its checksum, so here the input is the pixels, which are repeated over the tile.
func FuzzTerrariumPixels(f *testing.F) {
	x, y := fakeland.TileAt(int(lowestZoom), town.Lat, town.Lon)
	encoder := png.Encoder{CompressionLevel: png.NoCompression}
	testenv.Fuzz(f, []string{"\x81\x2c\x00\xff", "\x81\x2c\x00\xff\xa3\x28\x80\xff\x00\x00\x00\x00"}, func(t *testing.T, pixels []byte) {
		if len(pixels) == 0 {
			return
		}
		picture := image.NewNRGBA(image.Rect(0, 0, smallPictureSide, smallPictureSide))
		copy(picture.Pix, bytes.Repeat(pixels, len(picture.Pix)/len(pixels)+1))
		var file bytes.Buffer
		testenv.Must(0, encoder.Encode(&file, picture))
		if land, err := (folder{fmt.Sprintf("%d/%d/%d.png", lowestZoom, x, y): file.Bytes()}).sample(t, town); err == nil {
			checkPossible(t, land)
		}
	})
}

// A message about a tile names it so that a file of that name is the tile.
func FuzzNameOfATile(f *testing.F) {
	seeds := []string{"s34w071.SRTMGL1.hgt.zip", "a/N50E014 (1).hgt.gz", "NASADEM_HGT_n50e014.zip", "13/4424/2777@2x.webp", "m-9-1-2.png"}
	testenv.Fuzz(f, seeds, func(t *testing.T, name []byte) {
		id, isTile := tileNamed(string(name))
		if !isTile {
			return
		}
		extension := ".png"
		if id.tiling == byDegrees {
			extension = ".hgt"
		}
		if again, _ := tileNamed(id.String() + extension); again != id {
			t.Errorf("%#v is named %s, which is %#v", id, id, again)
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
