package osm

import "stiny/engine/fault"

// Limits of a map file that is read whole. MaxTextSize holds for XML and JSON, once unpacked too.
const (
	MaxTextSize = 128 << 20
	MaxPBFSize  = 32 << 20
	maxGzipSize = 16 << 20
	maxBzipSize = 8 << 20
)

// Limits of a map file of which only a part is wanted.
const (
	maxExtractSize     = 1 << 30
	maxExtractTextSize = 16 << 30
)

// maxSizes has every extension that can be read, with its limit if the file is read whole.
var maxSizes = map[string]int64{
	".pbf":     MaxPBFSize,
	".gz":      maxGzipSize,
	".bz2":     maxBzipSize,
	".osm":     MaxTextSize,
	".xml":     MaxTextSize,
	".json":    MaxTextSize,
	".geojson": MaxTextSize,
}

// ErrNeedsCentre refuses a file that is too large to read whole, though a part of it could be read.
var ErrNeedsCentre = fault.New("it is over the limit of %d MiB for PBF, %d for .gz, %d for .bz2, or %d for XML and JSON once unpacked; "+
	"with --center LAT,LON a district is cut from a file of up to %d GiB",
	MaxPBFSize>>20, maxGzipSize>>20, maxBzipSize>>20, MaxTextSize>>20, maxExtractSize>>30)

var (
	errTooLarge = fault.New("it is over the limit of %d GiB, or %d GiB once unpacked; export a smaller area",
		maxExtractSize>>30, maxExtractTextSize>>30)
	errTooDense     = fault.New("what it has around the centre is over the limit of memory; choose a smaller --size")
	errTooScattered = fault.New("its objects are too many and too scattered to cut in memory; export a smaller area")
	errHugeObject   = fault.New("one of its objects is over the limit of size, so it may be damaged; download it again")
)

// limits bound the work on one file, in bytes.
type limits struct {
	// text is the size of XML or JSON once unpacked, and object that of one element in it.
	text, object int64
	errTooLong   error
	// held is the memory of the elements that are kept.
	held       int64
	errTooMuch error
}

var (
	limitsOfWhole = limits{text: MaxTextSize, object: MaxTextSize, errTooLong: ErrNeedsCentre, held: 1 << 30, errTooMuch: ErrNeedsCentre}
	limitsOfPart  = limits{text: maxExtractTextSize, object: 32 << 20, errTooLong: errTooLarge, held: 384 << 20, errTooMuch: errTooDense}
)

// limitsFor refuses a file that is too large before any of it is read.
func limitsFor(name string, size int64, how Reading) (limits, error) {
	switch {
	case size > maxExtractSize:
		return limits{}, errTooLarge
	case how.Within != nil:
		return limitsOfPart, nil
	case size > maxSizes[extension(name)]:
		return limits{}, ErrNeedsCentre
	default:
		return limitsOfWhole, nil
	}
}
