package tga_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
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
	source, out := testenv.Write(t, filepath.Join(t.TempDir(), "in.png"), file.Bytes()), filepath.Join(t.TempDir(), "out.tga")
	for _, options := range []string{"-orient TopLeft", "-orient TopLeft -compress RLE", "-flip -orient BottomLeft", "-flip -orient BottomLeft -compress RLE -alpha off"} {
		testenv.Run(t, "convert", append(append([]string{source}, strings.Fields(options)...), out)...)
		got := testenv.Must(tga.Decode(testenv.Must(os.ReadFile(out))))
		for i, value := range want.Pix {
			if i%4 == 3 && strings.Contains(options, "alpha off") {
				value = 255
			}
			if got.Pix[i] != value {
				t.Fatalf("%s: byte %d is %d, not %d", options, i, got.Pix[i], value)
			}
		}
	}
}

var small = []byte("\x00\x00\x0a\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\x02\x00\x18\x20\x83abc")

func TestACutOrHugeFileIsRefusedCheaply(t *testing.T) {
	testenv.Must(tga.Decode(small))
	for words, file := range map[string][]byte{"cut short": small[:20], "the limit is 4096": bytes.Replace(small, []byte{2, 0, 2, 0}, []byte{255, 255, 255, 255}, 1)} {
		var err error
		if spent := testenv.Allocated(func() { _, err = tga.Decode(file) }); err == nil || !strings.Contains(err.Error(), words) || spent > 1<<20 {
			t.Errorf("%v, after %d bytes", err, spent)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(small)
	f.Fuzz(func(t *testing.T, data []byte) {
		if img, err := tga.Decode(data); err == nil && img.Rect.Empty() {
			t.Error("an empty image")
		}
	})
}
