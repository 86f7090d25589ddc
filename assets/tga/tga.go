// Package tga reads Truevision TGA images: true colour or grey, plain or
// run-length coded, from any corner. A file's bytes go in, and an image comes out.
package tga

import (
	"encoding/binary"
	"image"
	"image/color"

	"stiny/assets/model"
	"stiny/engine/fault"
)

// header begins every file.
type header struct {
	// IDLength is the length of a free text between the header and the pixels.
	IDLength     uint8
	HasPalette   uint8
	ImageType    uint8
	_            [9]byte // The palette's layout, and a position on the screen.
	Width        uint16
	Height       uint16
	BitsPerPixel uint8
	Descriptor   uint8
}

// The image types, and the bit that either may have added.
const (
	trueColourType = 2
	greyType       = 3
	runLengthBit   = 8
)

// The bits of the descriptor that say which corner the pixels begin in. With neither it is the bottom left.
const (
	fromRightBit = 0x10
	fromTopBit   = 0x20
)

var errCutShort = fault.New("the TGA file is cut short; copy or download it again")

// Decode reads an image of up to [model.MaxImageSide] a side.
func Decode(data []byte) (*image.NRGBA, error) {
	var head header
	headerSize, err := binary.Decode(data, binary.LittleEndian, &head)
	if err != nil {
		return nil, errCutShort
	}
	if err := head.check(); err != nil {
		return nil, err
	}
	pixelsStart := min(headerSize+int(head.IDLength), len(data))
	pixels := data[pixelsStart:]
	length := int(head.Width) * int(head.Height) * head.pixelSize()
	if head.ImageType&runLengthBit != 0 {
		pixels = expandRuns(pixels, head.pixelSize(), length)
	}
	if len(pixels) < length {
		return nil, errCutShort
	}
	return head.imageOf(pixels), nil
}

func (h header) pixelSize() int { return int(h.BitsPerPixel) / 8 }

func (h header) check() error {
	plainType := h.ImageType &^ runLengthBit
	isTrueColour := plainType == trueColourType && (h.BitsPerPixel == 24 || h.BitsPerPixel == 32)
	isGrey := plainType == greyType && h.BitsPerPixel == 8
	if h.HasPalette != 0 || (!isTrueColour && !isGrey) {
		return fault.New("it is a TGA of type %d with %d bits; save it with 24 or 32 bits and no palette", h.ImageType, h.BitsPerPixel)
	}
	if min(h.Width, h.Height) < 1 || max(h.Width, h.Height) > model.MaxImageSide {
		return fault.New("the TGA is %d×%d, and the limit is %d a side", h.Width, h.Height, model.MaxImageSide)
	}
	return nil
}

func (h header) imageOf(pixels []byte) *image.NRGBA {
	width, height := int(h.Width), int(h.Height)
	pixelSize := h.pixelSize()
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for row := range height {
		y := height - 1 - row
		if h.Descriptor&fromTopBit != 0 {
			y = row
		}
		for column := range width {
			x := column
			if h.Descriptor&fromRightBit != 0 {
				x = width - 1 - column
			}
			img.SetNRGBA(x, y, colourOf(pixels[:pixelSize]))
			pixels = pixels[pixelSize:]
		}
	}
	return img
}

func colourOf(pixel []byte) color.NRGBA {
	switch len(pixel) {
	case 1:
		return color.NRGBA{R: pixel[0], G: pixel[0], B: pixel[0], A: 255}
	case 3:
		return color.NRGBA{B: pixel[0], G: pixel[1], R: pixel[2], A: 255}
	default:
		return color.NRGBA{B: pixel[0], G: pixel[1], R: pixel[2], A: pixel[3]}
	}
}

// expandRuns undoes run-length coding, up to a length or as far as the data goes.
func expandRuns(data []byte, pixelSize, length int) []byte {
	const repeatBit = 0x80
	var pixels []byte
	for len(pixels) < length && len(data) > pixelSize {
		repeats := data[0]&repeatBit != 0
		count := int(data[0]&^repeatBit) + 1
		data = data[1:]
		if repeats {
			for range count {
				pixels = append(pixels, data[:pixelSize]...)
			}
			data = data[pixelSize:]
		} else {
			size := min(count*pixelSize, len(data))
			pixels = append(pixels, data[:size]...)
			data = data[size:]
		}
	}
	return pixels
}
