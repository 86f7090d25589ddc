// Package shot takes pictures with no window. A scene goes in, and a captioned
// image comes out.
package shot

import (
	"bytes"
	"fmt"
	"image"
	"image/png"

	"stiny/assets/content"
	"stiny/game/stage"
	"stiny/scene/render"
)

// Take renders the last of some scenes. Those before it set the people moving.
func Take(s *stage.Stage, scenes []stage.Scene, quality render.Quality, labelled bool) (*image.RGBA, error) {
	last := len(scenes) - 1
	for _, scene := range scenes[:last] {
		if _, err := scene.Compose(s); err != nil {
			return nil, err
		}
	}
	img, picture, err := s.Photograph(scenes[last], quality)
	if err != nil {
		return nil, err
	}
	if picture.Problem != nil {
		return nil, picture.Problem
	}
	if !labelled {
		picture.Labels = nil
	}
	WriteLabels(img, picture)
	return img, nil
}

// Save writes a PNG, whole or not at all.
func Save(path string, img image.Image) error {
	if err := save(path, img); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func save(path string, img image.Image) error {
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		return err
	}
	return content.Store(path, file.Bytes())
}

// ScaleOf is the pixels in a unit of the interface, in a picture of a size.
func ScaleOf(size image.Point) float32 {
	// The interface is laid out for this many units, and below the least scale its text cannot be read.
	const width, height, leastScale = 1280, 720, 0.75
	fitting := min(float32(size.X)/width, float32(size.Y)/height)
	return max(fitting, leastScale)
}
