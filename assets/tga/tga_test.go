package tga_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"stiny/assets/tga"
	"stiny/tools/testenv"
)

func TestImageMagicksFilesAreReadAsItWroteThem(t *testing.T) {
	want := image.NewNRGBA(image.Rect(0, 0, 37, 20))
	for i := range want.Pix {
		want.Pix[i] = uint8(i/12*7 + i%4*60 | 1)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, want); err != nil {
		t.Fatal(err)
	}
	source := testenv.Write(t, filepath.Join(t.TempDir(), "in.png"), file.Bytes())
	converted := filepath.Join(t.TempDir(), "out.tga")
	optionSets := []string{
		"-orient TopLeft",
		"-orient TopLeft -compress RLE",
		"-flip -orient BottomLeft",
		"-flip -orient BottomLeft -compress RLE -alpha off",
	}
	for _, options := range optionSets {
		args := slices.Concat([]string{source}, strings.Fields(options), []string{converted})
		testenv.Run(t, "convert", args...)
		data := testenv.Must(os.ReadFile(converted))
		got := testenv.Must(tga.Decode(data))
		for i, value := range want.Pix {
			isAlpha := i%4 == 3
			if isAlpha && strings.Contains(options, "alpha off") {
				value = 255
			}
			if got.Pix[i] != value {
				t.Fatalf("%s: byte %d is %d, not %d", options, i, got.Pix[i], value)
			}
		}
	}
}

// twoByTwo is a run-length coded image of one colour.
var twoByTwo = []byte("\x00\x00\x0a\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\x02\x00\x18\x20\x83abc")

func TestACutOrHugeFileIsRefusedCheaply(t *testing.T) {
	testenv.Must(tga.Decode(twoByTwo))
	filesByError := map[string][]byte{
		"cut short":         twoByTwo[:20],
		"the limit is 4096": bytes.Replace(twoByTwo, []byte{2, 0, 2, 0}, []byte{255, 255, 255, 255}, 1),
	}
	for words, file := range filesByError {
		var err error
		allocated := testenv.Allocated(func() { _, err = tga.Decode(file) })
		if err == nil || !strings.Contains(err.Error(), words) || allocated > 1<<20 {
			t.Errorf("%v, after %d bytes", err, allocated)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(twoByTwo)
	f.Fuzz(func(t *testing.T, data []byte) {
		if img, err := tga.Decode(data); err == nil && img.Rect.Empty() {
			t.Error("an empty image")
		}
	})
}
