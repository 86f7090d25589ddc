package content

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"os"
	"slices"

	"stiny/assets/builtin"
	"stiny/assets/hdr"
	"stiny/assets/material"
	"stiny/assets/model"
)

const (
	skyScan  = "venice_sunset"
	scanSide = 1024

	colorBytes = 4 * scanSide * scanSide
	scanBytes  = colorBytes + colorBytes/4
)

// scanHeader begins a stored material, which is unpacked so that it loads at once.
// The colour map follows, then the normal map, at four bytes a pixel.
var scanHeader = fmt.Appendf(nil, "stiny material %d\n", Format)

func (h Home) scanPath(scan string) string { return h.Path("content", "materials", scan) }

func (h Home) scanItem(scan string, pins []pin) item {
	return item{
		group: MaterialGroup, name: scan, pins: pins,
		installed: func() bool {
			if scan == skyScan {
				return h.Sky() != nil
			}
			info, err := os.Stat(h.scanPath(scan))
			return err == nil && info.Size() == int64(len(scanHeader)+scanBytes)
		},
		install: func(open opener) error {
			data, err := convertScan(scan, open)
			if err != nil {
				return err
			}
			return Store(h.scanPath(scan), data)
		},
	}
}

// convertScan keeps the sky as it was published.
func convertScan(scan string, open opener) ([]byte, error) {
	if scan != skyScan {
		maps, err := readScan(scan, open)
		if err != nil {
			return nil, err
		}
		return slices.Concat(scanHeader, maps.Color.Pix, model.Shrink(maps.Normal, scanSide/2, true).Pix), nil
	}
	data, err := open(skyScan + "_1k.hdr")
	if err == nil {
		_, err = hdr.Decode(data)
	}
	return data, err
}

func readScan(scan string, open opener) (material.Maps, error) {
	rough := "rough"
	if slices.ContainsFunc(published(), func(p pin) bool { return p.name() == scan+"_arm_1k.jpg" }) {
		rough = "arm"
	}
	var images [3]*image.RGBA
	for i, kind := range []string{"diff", "nor_gl", rough} {
		name := scan + "_" + kind + "_1k.jpg"
		data, err := open(name)
		if err != nil {
			return material.Maps{}, err
		}
		if images[i], err = model.Image(data).Decode(scanSide, false); err != nil || images[i].Rect.Size() != image.Pt(scanSide, scanSide) {
			return material.Maps{}, fmt.Errorf("%s: %w", name, cmp.Or(err, errors.New("it is not 1024 pixels square")))
		}
	}
	return material.Pack(images[0], images[1], images[2]), nil
}

// Material returns a material's scan if that is installed and whole, and else
// the generated one.
func (h Home) Material(id material.ID) material.Maps {
	data, _ := os.ReadFile(h.scanPath(material.Kinds[id].Scan))
	pixels, known := bytes.CutPrefix(data, scanHeader)
	if !known || len(pixels) != scanBytes {
		return builtin.Material(id)
	}
	square := func(pixels []byte, side int) *image.RGBA {
		return &image.RGBA{Pix: pixels, Stride: 4 * side, Rect: image.Rect(0, 0, side, side)}
	}
	return material.Maps{Color: square(pixels[:colorBytes], scanSide), Normal: square(pixels[colorBytes:], scanSide/2)}
}

// Sky returns the installed panorama, or nil.
func (h Home) Sky() *hdr.Picture {
	data, _ := os.ReadFile(h.scanPath(skyScan))
	picture, _ := hdr.Decode(data)
	return picture
}
