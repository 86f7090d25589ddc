package model

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"

	"golang.org/x/image/draw"
)

// LargestImage is the longest side of an image, in pixels.
const LargestImage = 4096

// Image is a PNG or a JPEG file.
type Image []byte

// Config returns the size and the format, "png" or "jpeg".
func (i Image) Config() (image.Point, string, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(i))
	switch size := image.Pt(config.Width, config.Height); {
	case err != nil || format != "png" && format != "jpeg":
		return size, format, errors.New("it is not a whole PNG or JPEG")
	case min(size.X, size.Y) < 1 || max(size.X, size.Y) > LargestImage:
		return size, format, fmt.Errorf("it is %d×%d, and the limit is %d a side", size.X, size.Y, LargestImage)
	default:
		return size, format, nil
	}
}

// Decode returns the pixels, shrunk if need be to a longest side. Without alpha
// every pixel is made opaque, and keeps the colour that it had.
func (i Image) Decode(side int, alpha bool) (*image.RGBA, error) {
	if _, _, err := i.Config(); err != nil {
		return nil, err
	}
	img, _, err := image.Decode(bytes.NewReader(i))
	if err != nil {
		return nil, fmt.Errorf("it is damaged (%w)", err)
	}
	return Shrink(img, side, alpha), nil
}

// Shrink is [Image.Decode] for pixels, which it may change.
func Shrink(img image.Image, side int, alpha bool) *image.RGBA {
	if straight, ok := img.(*image.NRGBA); ok && !alpha {
		for i := 3; i < len(straight.Pix); i += 4 {
			straight.Pix[i] = 255
		}
	}
	out := image.NewRGBA(image.Rectangle{Max: img.Bounds().Size()})
	draw.Draw(out, out.Rect, img, img.Bounds().Min, draw.Src)
	// Each halving is an exact average of four pixels.
	for max(out.Rect.Dx(), out.Rect.Dy()) > side {
		half := image.NewRGBA(image.Rect(0, 0, max(out.Rect.Dx()/2, 1), max(out.Rect.Dy()/2, 1)))
		draw.ApproxBiLinear.Scale(half, half.Rect, out, out.Rect, draw.Src, nil)
		out = half
	}
	return out
}

// EncodeImage writes a PNG if the image must be exact or has alpha, and else a
// JPEG.
func EncodeImage(img *image.RGBA, exact bool) (Image, error) {
	var file bytes.Buffer
	var err error
	if exact || !img.Opaque() {
		err = png.Encode(&file, img)
	} else {
		err = jpeg.Encode(&file, img, &jpeg.Options{Quality: 92})
	}
	return file.Bytes(), err
}

// The longest sides that a figure's textures are drawn with.
const (
	ColorSide = 1024
	DataSide  = 512
)

// ShrinkImages leaves out the pixels that would never be drawn.
func (m *Model) ShrinkImages() error {
	for i, file := range m.Images {
		side, alpha := DataSide, false
		for _, material := range m.Materials {
			if material.ColorMap != nil && material.ColorMap.Image == i {
				side, alpha = ColorSide, alpha || material.Alpha != Opaque
			}
		}
		if size, _, _ := file.Config(); max(size.X, size.Y) <= side {
			continue
		}
		img, err := file.Decode(side, alpha)
		if err == nil {
			m.Images[i], err = EncodeImage(img, false)
		}
		if err != nil {
			return fmt.Errorf("image %d: %w", i, err)
		}
	}
	return nil
}
