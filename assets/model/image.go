package model

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"

	"golang.org/x/image/draw"

	"stiny/engine/fault"
)

// The longest sides of images, in pixels.
const (
	// MaxImageSide is the most that is read.
	MaxImageSide = 4096
	// ColorSide is what a figure's colours are drawn with, and DataSide its other textures.
	ColorSide = 1024
	DataSide  = 512
)

const jpegQuality = 92

// Image is a PNG, JPEG or WebP file.
type Image []byte

// Config returns the size and the format, "png", "jpeg" or "webp".
func (i Image) Config() (image.Point, string, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(i))
	size := image.Pt(config.Width, config.Height)
	if err != nil || (format != "png" && format != "jpeg" && format != "webp") {
		return size, format, fault.New("it is not a whole PNG, JPEG or WebP")
	}
	if min(size.X, size.Y) < 1 || max(size.X, size.Y) > MaxImageSide {
		return size, format, fault.New("it is %d×%d, and the limit is %d a side", size.X, size.Y, MaxImageSide)
	}
	return size, format, nil
}

// Decode returns the pixels as [Shrink] leaves them.
func (i Image) Decode(maxSide int, keepAlpha bool) (*image.RGBA, error) {
	if _, _, err := i.Config(); err != nil {
		return nil, err
	}
	img, format, err := image.Decode(bytes.NewReader(i))
	if err != nil {
		return nil, fault.New("it is damaged (%w)", err)
	}
	if format == "webp" {
		img = trueWebPColors(img)
	}
	return Shrink(img, maxSide, keepAlpha), nil
}

// Pixels is [Image.Decode] for one of a model's images, and a side of at most [ColorSide]. They are the caller's to change.
func (m *Model) Pixels(number, maxSide int, keepAlpha bool) (*image.RGBA, error) {
	if decoded := m.Decoded[number]; decoded != nil && !keepAlpha {
		return Shrink(decoded, maxSide, false), nil
	}
	return m.Images[number].Decode(maxSide, keepAlpha)
}

// Shrink halves an image until no side is longer than maxSide. Without keepAlpha
// every pixel is made opaque, and keeps the colour that it had. It may change img.
func Shrink(img image.Image, maxSide int, keepAlpha bool) *image.RGBA {
	if straight, ok := img.(*image.NRGBA); ok && !keepAlpha {
		makeOpaque(straight)
	}
	shrunk := image.NewRGBA(image.Rectangle{Max: img.Bounds().Size()})
	draw.Draw(shrunk, shrunk.Rect, img, img.Bounds().Min, draw.Src)
	for max(shrunk.Rect.Dx(), shrunk.Rect.Dy()) > maxSide {
		shrunk = Halve(shrunk)
	}
	return shrunk
}

func makeOpaque(img *image.NRGBA) {
	for alpha := 3; alpha < len(img.Pix); alpha += 4 {
		img.Pix[alpha] = 255
	}
}

// Halve makes each pixel the exact average of four, which is what a bilinear filter does at this scale.
func Halve(img *image.RGBA) *image.RGBA {
	size := img.Rect.Size()
	half := image.NewRGBA(image.Rect(0, 0, max(size.X/2, 1), max(size.Y/2, 1)))
	if size.X%2 != 0 || size.Y%2 != 0 {
		draw.ApproxBiLinear.Scale(half, half.Rect, img, img.Rect, draw.Src, nil)
		return half
	}
	// This is several times as quick, and rounds alike: the filter widens each byte to 16 bits, and keeps the upper half of the average.
	const widening, bytesPerPixel = 0x101, 4
	for y := range half.Rect.Dy() {
		upper, lower := img.Pix[2*y*img.Stride:], img.Pix[(2*y+1)*img.Stride:]
		row := half.Pix[y*half.Stride:][:half.Stride]
		for i := range row {
			left := 2*i - i%bytesPerPixel
			right := left + bytesPerPixel
			sum := uint(upper[left]) + uint(upper[right]) + uint(lower[left]) + uint(lower[right])
			row[i] = uint8(sum * widening / 4 >> 8)
		}
	}
	return half
}

// EncodeImage writes a PNG if the image must be lossless or has alpha, and else a JPEG.
func EncodeImage(img *image.RGBA, lossless bool) (Image, error) {
	var file bytes.Buffer
	var err error
	if lossless || !img.Opaque() {
		err = png.Encode(&file, img)
	} else {
		err = jpeg.Encode(&file, img, &jpeg.Options{Quality: jpegQuality})
	}
	return file.Bytes(), err
}

// ShrinkImages leaves out the pixels that would never be drawn.
func (m *Model) ShrinkImages() error {
	for i := range m.Images {
		if err := m.shrinkImage(i); err != nil {
			return fault.New("image %d: %w", i, err)
		}
	}
	return nil
}

func (m *Model) shrinkImage(index int) error {
	maxSide := DataSide
	keepAlpha := false
	for _, material := range m.Materials {
		if material.ColorMap != nil && material.ColorMap.Image == index {
			maxSide = ColorSide
			keepAlpha = keepAlpha || material.Alpha != Opaque
		}
	}
	size, _, _ := m.Images[index].Config()
	if max(size.X, size.Y) <= maxSide {
		return nil
	}
	pixels, err := m.Images[index].Decode(maxSide, keepAlpha)
	if err != nil {
		return err
	}
	m.Images[index], err = EncodeImage(pixels, false)
	return err
}
