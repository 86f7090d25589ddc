package elevation

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"image"
	"image/color"
	_ "image/png" // a form of terrarium tiles
	"io"
	"math"
	"path"
	"strings"

	_ "golang.org/x/image/webp" // the other

	"stiny/engine/district"
	"stiny/engine/fault"
)

// The sides of tiles, in samples.
const (
	coarseHGTSide    = 1201
	fineHGTSide      = 3601
	smallPictureSide = 256
	largePictureSide = 512
)

const (
	bytesPerHGTSample = 2
	coarseHGTSize     = coarseHGTSide * coarseHGTSide * bytesPerHGTSample
	maxHGTSize        = fineHGTSide * fineHGTSide * bytesPerHGTSample
	maxPictureSize    = 4 << 20
	// deepestMetres is below the floor of any ocean, and far above the numbers that mark a void.
	deepestMetres = -12_000
)

// Credits, as they follow the word "heights".
const (
	srtmCredit       = "from SRTM"
	mapterhornCredit = "© mapterhorn.com/attribution"
	mapzenCredit     = "from Mapzen"
)

// tile is a square of heights.
type tile struct {
	// side counts the samples each way, but for the last row and column of an .hgt file, which are its neighbours' first.
	side int
	// metresAt counts from the north-west.
	metresAt func(column, row int) float32
	credit   string
}

// at is NaN for a void, or a height that cannot be.
func (t *tile) at(column, row int) float32 {
	metres := t.metresAt(column, row)
	if metres < deepestMetres || metres > float32(district.HighestAltitude/district.Metre) {
		return float32(math.NaN())
	}
	return metres
}

// decodeHGT takes the contents of a file that is plain, or packed as its name says.
func decodeHGT(name string, id tileID, data []byte) (*tile, error) {
	data, err := unpackHGT(name, id, data)
	if err != nil {
		return nil, err
	}
	side := coarseHGTSide
	if len(data) == maxHGTSize {
		side = fineHGTSide
	}
	if len(data) != side*side*bytesPerHGTSample {
		return nil, fault.New("it is cut short or not an .hgt file: %d bytes are not %d² or %d² heights; download it again",
			len(data), coarseHGTSide, fineHGTSide)
	}
	metresAt := func(column, row int) float32 {
		sample := binary.BigEndian.Uint16(data[(row*side+column)*bytesPerHGTSample:])
		return float32(int16(sample))
	}
	return &tile{side: side - 1, metresAt: metresAt, credit: srtmCredit}, nil
}

func unpackHGT(name string, id tileID, data []byte) ([]byte, error) {
	// A browser may unpack a file and keep its name.
	if len(data) == coarseHGTSize || len(data) == maxHGTSize {
		return data, nil
	}
	var unpacker io.Reader
	var err error
	switch extension(name) {
	case ".gz":
		unpacker, err = gzip.NewReader(bytes.NewReader(data))
	case ".zip":
		unpacker, err = openZippedHGT(id, data)
	default:
		return data, nil
	}
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(unpacker, maxHGTSize+1))
	}
	if err != nil {
		return nil, damaged(err)
	}
	return data, nil
}

func openZippedHGT(id tileID, data []byte) (io.Reader, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	for _, file := range archive.File {
		found, isTile := tileNamed(file.Name)
		if isTile && found == id && extension(file.Name) == ".hgt" {
			return file.Open()
		}
	}
	return nil, fault.New("it holds no %s.hgt", id)
}

// decodeTerrarium takes a PNG or a WebP, whatever it is called. The name or address only tells whom to credit.
func decodeTerrarium(name string, data []byte) (*tile, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	}
	if config.Width != config.Height || (config.Width != smallPictureSide && config.Width != largePictureSide) {
		return nil, fault.New("it is %d by %d pixels, and a terrarium tile is a square of %d or %d",
			config.Width, config.Height, smallPictureSide, largePictureSide)
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	}
	switch picture.(type) {
	case *image.YCbCr, *image.NYCbCrA:
		return nil, fault.New("it was saved with lossy compression, which ruins heights; use the tile as it was published")
	}
	metresAt := func(column, row int) float32 {
		pixel := color.NRGBAModel.Convert(picture.At(column, row)).(color.NRGBA)
		if pixel.A == 0 {
			return math.MinInt16
		}
		return float32(pixel.R)*256 + float32(pixel.G) + float32(pixel.B)/256 + math.MinInt16
	}
	return &tile{side: config.Width, metresAt: metresAt, credit: terrariumCredit(name)}, nil
}

// terrariumCredit goes by the form, since a tile does not say whose it is: Mapzen publishes PNG, and Mapterhorn WebP.
func terrariumCredit(name string) string {
	name = strings.ToLower(name)
	if strings.Contains(name, ".png") && !strings.Contains(name, "mapterhorn") {
		return mapzenCredit
	}
	return mapterhornCredit
}

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

func damaged(cause error) error {
	return fault.New("it is cut short or damaged (%w); download it again", cause)
}
