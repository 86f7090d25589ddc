// Package edges smooths pictures that were drawn with one sample a pixel. Their pixels go in, and are changed in place.
//
// It finds the steps of each slanting edge, and turns them into ramps (steps.go). An edge that has no steps moves by a whole pixel at a
// time, so in a stream of pictures each such move is spread over a few of them (easing.go). Either way a pixel is only ever mixed with
// its neighbour in the same picture, so nothing can leave a trail.
package edges

import (
	"encoding/binary"
	"image"
	"sync"
)

// bandCount is how many cores can share a picture. An edge is not followed from one band into the next.
const bandCount = 4

// Smoother keeps its room from one picture to the next. The zero value is ready for use.
type Smoother struct {
	bands [bandCount]band
}

// Smooth changes a picture that stands alone. Its rows must have no gaps between them.
func (s *Smoother) Smooth(picture *image.RGBA) { s.inBands(picture, (*band).smoothSteps) }

// SmoothNext is Smooth for a picture that follows the last one that it was given.
func (s *Smoother) SmoothNext(picture *image.RGBA) {
	s.inBands(picture, func(b *band) {
		b.smoothSteps()
		b.ease()
	})
}

// Forget makes the next picture the first of its stream.
func (s *Smoother) Forget() {
	for i := range s.bands {
		s.bands[i].shown = s.bands[i].shown[:0]
	}
}

func (s *Smoother) inBands(picture *image.RGBA, job func(*band)) {
	size := picture.Rect.Size()
	var working sync.WaitGroup
	for i := range s.bands {
		b := &s.bands[i]
		top, bottom := size.Y*i/bandCount, size.Y*(i+1)/bandCount
		b.take(picture.Pix[top*picture.Stride:bottom*picture.Stride], image.Pt(size.X, bottom-top))
		working.Go(func() {
			b.measure()
			job(b)
			b.pixels = nil
		})
	}
	working.Wait()
}

// band is some rows of a picture. A pixel is named by its index, which counts along the rows.
type band struct {
	size   image.Point
	pixels []byte
	// brightness is that of the pixels as they were drawn.
	brightness plane
	// shown is that of the last picture as it was smoothed. It is empty if there was none of this size.
	shown plane
	// mixed lists the pixels that have been changed since they were measured.
	mixed []int32
}

const bytesPerPixel = 4

func (b *band) take(pixels []byte, size image.Point) {
	if size != b.size {
		b.shown = b.shown[:0]
	}
	b.pixels = pixels
	b.size = size
	b.mixed = b.mixed[:0]
}

// wholeShare is all of a pixel.
const wholeShare = 256

// mix gives a pixel a share of another's colour.
func (b *band) mix(to, from, share int) {
	target := b.pixels[to*bytesPerPixel:]
	own, other := spread(target), spread(b.pixels[from*bytesPerPixel:])
	mixed := (own*uint64(wholeShare-share) + other*uint64(share)) / wholeShare & alternateBytes
	binary.LittleEndian.PutUint32(target, uint32(mixed|mixed>>24))
	b.mixed = append(b.mixed, int32(to))
}

const alternateBytes = 0x00ff00ff00ff00ff

// spread gives each channel of a pixel 16 bits, so that all can be multiplied at once.
func spread(pixel []byte) uint64 {
	channels := uint64(binary.LittleEndian.Uint32(pixel))
	return (channels | channels<<24) & alternateBytes
}
