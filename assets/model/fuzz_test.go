package model_test

import (
	"encoding/base64"
	"image"
	"testing"

	"stiny/assets/model"
	"stiny/tools/testenv"
)

// An image has the size that it declares, which is the one that the limits are held against.
func FuzzImage(f *testing.F) {
	const losslessWebP = "UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA=="
	seeds := [][]byte{testenv.Must(model.EncodeImage(image.NewRGBA(image.Rect(0, 0, 3, 2)), true))}
	for _, text := range append([]string{losslessWebP}, lossyWebPs...) {
		seeds = append(seeds, testenv.Must(base64.StdEncoding.DecodeString(text)))
	}
	testenv.Fuzz(f, seeds, func(t *testing.T, data []byte) {
		pixels, err := model.Image(data).Decode(model.MaxImageSide, len(data)%2 == 0)
		if err != nil {
			return
		}
		if declared, _, _ := model.Image(data).Config(); pixels.Rect.Size() != declared {
			t.Errorf("it declares %v, and is %v", declared, pixels.Rect.Size())
		}
	})
}
