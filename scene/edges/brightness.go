package edges

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// plane has the brightness of each pixel of a band, from 0 to 63. A word can be read from any of them.
type plane []byte

// leastContrast is the difference in brightness that makes an edge.
const leastContrast = 5

// word is the brightness of eight pixels in a row, which are compared at once.
type word uint64

const wordPixels = 8

func (p plane) word(first int) word { return word(binary.LittleEndian.Uint64(p[first:])) }

// flags marks some pixels of a word, by the top bits of their bytes.
type flags uint64

// brighterThan marks those that are brighter by at least leastContrast.
func (w word) brighterThan(other word) flags { return w.brighterBy(leastContrast, other) }

// brighterBy marks those that are brighter by at least a contrast.
func (w word) brighterBy(contrast, other word) flags {
	const everyByte, topBit = 0x0101010101010101, 0x80
	return flags(w+(topBit-contrast)*everyByte-other) & (topBit * everyByte)
}

// first is the place in the word of the first that is marked.
func (f flags) first() int { return bits.TrailingZeros64(uint64(f)) / 8 }

func (f flags) withoutFirst() flags { return f & (f - 1) }

// measure fills in the brightness, four pixels at a time.
func (b *band) measure() {
	count := b.size.X * b.size.Y
	b.brightness = slices.Grow(b.brightness[:0], count+wordPixels)[:count+wordPixels]
	pixels, rest := b.pixels, b.brightness
	for len(pixels) >= 4*bytesPerPixel && len(rest) >= 4 {
		rest[0], rest[1] = brightnessOfTwo(binary.LittleEndian.Uint64(pixels))
		rest[2], rest[3] = brightnessOfTwo(binary.LittleEndian.Uint64(pixels[2*bytesPerPixel:]))
		pixels, rest = pixels[4*bytesPerPixel:], rest[4:]
	}
	for i := count - count%4; i < count; i++ {
		b.measureOne(i)
	}
}

func (b *band) measureOne(i int) {
	b.brightness[i], _ = brightnessOfTwo(uint64(binary.LittleEndian.Uint32(b.pixels[i*bytesPerPixel:])))
}

// brightnessOfTwo counts green twice as much as red or blue.
func brightnessOfTwo(pixels uint64) (first, second byte) {
	const doubledGreens = 0x000001fe000001fe
	redsAndBlues := pixels & alternateBytes
	sums := redsAndBlues + redsAndBlues>>16 + pixels>>7&doubledGreens
	return byte(sums >> 4), byte(sums >> 36)
}
