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
	for _, scene := range scenes[:len(scenes)-1] {
		if _, err := scene.Compose(s); err != nil {
			return nil, err
		}
	}
	img, picture, err := s.Photograph(scenes[len(scenes)-1], quality)
	if err != nil {
		return nil, err
	}
	if picture.Problem != nil {
		return nil, picture.Problem
	}
	if !labelled {
		picture.Labels = nil
	}
	return img, caption(img, picture)
}

// Save writes a PNG, whole or not at all.
func Save(path string, img image.Image) error {
	var file bytes.Buffer
	err := png.Encode(&file, img)
	if err == nil {
		err = content.Store(path, file.Bytes())
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

// ScaleOf is the pixels in a unit of the interface, in a picture of a size.
func ScaleOf(size image.Point) float32 {
	return max(min(float32(size.X)/1280, float32(size.Y)/720), 0.75)
}
