// Package tga reads Truevision TGA images: true colour or grey, plain or
// run-length coded, from any corner.
package tga

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"

	"stiny/assets/model"
)

const (
	headerSize = 18
	trueColour = 2
	grey       = 3
	runLength  = 8
	fromRight  = 0x10
	fromTop    = 0x20
)

var errCut = errors.New("the TGA file is cut short; copy or download it again")

// Decode reads an image of up to [model.LargestImage] a side.
func Decode(data []byte) (*image.NRGBA, error) {
	if len(data) < headerSize {
		return nil, errCut
	}
	kind, depth, descriptor := data[2], int(data[16]), data[17]
	width, height := int(binary.LittleEndian.Uint16(data[12:])), int(binary.LittleEndian.Uint16(data[14:]))
	if data[1] != 0 || (kind&^runLength != trueColour || depth != 24 && depth != 32) && (kind&^runLength != grey || depth != 8) {
		return nil, fmt.Errorf("it is a TGA of type %d with %d bits; save it with 24 or 32 bits and no palette", kind, depth)
	}
	if min(width, height) < 1 || max(width, height) > model.LargestImage {
		return nil, fmt.Errorf("the TGA is %d×%d, and the limit is %d a side", width, height, model.LargestImage)
	}
	size, pixels := depth/8, data[min(headerSize+int(data[0]), len(data)):]
	if kind&runLength != 0 {
		pixels = expand(pixels, size, width*height*size)
	}
	if len(pixels) < width*height*size {
		return nil, errCut
	}
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		x, y := i%width, height-1-i/width
		if descriptor&fromRight != 0 {
			x = width - 1 - x
		}
		if descriptor&fromTop != 0 {
			y = height - 1 - y
		}
		in, out := pixels[i*size:][:size], img.Pix[img.PixOffset(x, y):]
		out[0], out[1], out[2], out[3] = in[min(2, size-1)], in[min(1, size-1)], in[0], 255
		if size == 4 {
			out[3] = in[3]
		}
	}
	return img, nil
}

// expand undoes run-length coding, up to a length or as far as the data goes.
func expand(data []byte, size, length int) []byte {
	var out []byte
	for len(out) < length && len(data) > size {
		count, repeated := int(data[0]&0x7f)+1, data[0]&0x80 != 0
		for data = data[1:]; count > 0 && len(data) >= size; count-- {
			if out = append(out, data[:size]...); !repeated || count == 1 {
				data = data[size:]
			}
		}
	}
	return out
}
