package content

import (
	"cmp"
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
)

// scanPath keeps a scan's files as they were published.
func (h Home) scanPath(name string) string { return h.Path("content", "materials", name) }

func (h Home) openScan(name string) ([]byte, error) { return os.ReadFile(h.scanPath(name)) }

func (h Home) scanItem(scan string, pins []pin) item {
	return item{
		group: MaterialGroup, name: scan, pins: pins,
		installed: func() bool {
			return !slices.ContainsFunc(pins, func(p pin) bool { return !exists(h.scanPath(p.name())) })
		},
		install: func(open opener) (err error) {
			if scan == skyScan {
				_, err = readSky(open)
			} else {
				_, err = readScan(scan, open)
			}
			for _, p := range pins {
				var data []byte
				if err == nil {
					data, err = open(p.name())
				}
				if err == nil {
					err = Store(h.scanPath(p.name()), data)
				}
			}
			return err
		},
	}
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
		if images[i], err = model.Image(data).Decode(scanSide, false); err != nil || images[i].Rect != images[0].Rect {
			return material.Maps{}, fmt.Errorf("%s: %w", name, cmp.Or(err, fmt.Errorf("it is not the size of the colour map")))
		}
	}
	return material.Pack(images[0], images[1], images[2]), nil
}

func readSky(open opener) (*hdr.Picture, error) {
	data, err := open(skyScan + "_1k.hdr")
	if err != nil {
		return nil, err
	}
	return hdr.Decode(data)
}

// Material returns a material's scan if that is installed and whole, and else
// the generated one.
func (h Home) Material(id material.ID) material.Maps {
	if maps, err := readScan(material.Kinds[id].Scan, h.openScan); err == nil {
		return maps
	}
	return builtin.Material(id)
}

// Sky returns the installed panorama, or nil.
func (h Home) Sky() *hdr.Picture {
	picture, _ := readSky(h.openScan)
	return picture
}
