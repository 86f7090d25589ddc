package content

import (
	"os"

	"stiny/assets/hdr"
)

// skyScan is the id of the panorama at Poly Haven. It is stored among the materials, as it was published.
const skyScan = "venice_sunset"

func (h Home) skyItem(pins []pin) item {
	return item{
		group:       MaterialGroup,
		name:        skyScan,
		pins:        pins,
		isInstalled: func() bool { return h.Sky() != nil },
		install:     h.installSky,
	}
}

func (h Home) installSky(open opener) error {
	data, err := open(skyScan + skySuffix)
	if err != nil {
		return err
	}
	if _, err := hdr.Decode(data); err != nil {
		return err
	}
	return Store(h.scanPath(skyScan), data)
}

// Sky returns the installed panorama, or nil.
func (h Home) Sky() *hdr.Picture {
	data, _ := os.ReadFile(h.scanPath(skyScan))
	picture, _ := hdr.Decode(data)
	return picture
}
