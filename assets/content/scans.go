package content

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"slices"

	"stiny/assets/builtin"
	"stiny/assets/material"
	"stiny/assets/model"
	"stiny/engine/fault"
)

// A scan is a photographed material from Poly Haven. It is stored unpacked, so that it loads at once:
// scanHeader, then the pixels of the colour map, then those of the normal map.
const (
	scanSide       = 1024
	scanNormalSide = scanSide / 2
	bytesPerPixel  = 4

	scanColorBytes  = bytesPerPixel * scanSide * scanSide
	scanNormalBytes = bytesPerPixel * scanNormalSide * scanNormalSide
	scanBytes       = scanColorBytes + scanNormalBytes
)

var scanHeader = fmt.Appendf(nil, "stiny material %d\n", Format)

func (h Home) scanPath(scan string) string { return h.Path("content", "materials", scan) }

func (h Home) scanItem(scan string, pins []pin) item {
	return item{
		group:       MaterialGroup,
		name:        scan,
		pins:        pins,
		isInstalled: func() bool { return h.hasScan(scan) },
		install:     func(open opener) error { return h.installScan(scan, open) },
	}
}

func (h Home) hasScan(scan string) bool {
	info, err := os.Stat(h.scanPath(scan))
	return err == nil && info.Size() == int64(len(scanHeader)+scanBytes)
}

func (h Home) installScan(scan string, open opener) error {
	color, err := readScanImage(scan+colorSuffix, open)
	if err != nil {
		return err
	}
	normal, err := readScanImage(scan+normalSuffix, open)
	if err != nil {
		return err
	}
	roughness, err := readScanImage(roughnessFile(scan), open)
	if err != nil {
		return err
	}
	packed := material.Pack(color, normal, roughness)
	smallNormal := model.Shrink(packed.Normal, scanNormalSide, true)
	return Store(h.scanPath(scan), slices.Concat(scanHeader, packed.Color.Pix, smallNormal.Pix))
}

// roughnessFile names whichever of its two forms is pinned for a scan.
func roughnessFile(scan string) string {
	combined := scan + combinedRoughnessSuffix
	if slices.ContainsFunc(publishedPins(), func(file pin) bool { return file.name() == combined }) {
		return combined
	}
	return scan + roughnessSuffix
}

func readScanImage(name string, open opener) (*image.RGBA, error) {
	data, err := open(name)
	if err != nil {
		return nil, err
	}
	img, err := model.Image(data).Decode(scanSide, false)
	if err != nil {
		return nil, fault.New("%s: %w", name, err)
	}
	if img.Rect.Size() != image.Pt(scanSide, scanSide) {
		return nil, fault.New("%s: it is not %d pixels square", name, scanSide)
	}
	return img, nil
}

// Material returns a material's scan if that is installed and whole, and else
// the generated one.
func (h Home) Material(id material.ID) material.Maps {
	pixels := readPixels(h.scanPath(material.Kinds[id].Scan), scanHeader, scanBytes)
	if pixels == nil {
		return builtin.Material(id)
	}
	return material.Maps{
		Color:  squareImage(pixels[:scanColorBytes], scanSide),
		Normal: squareImage(pixels[scanColorBytes:], scanNormalSide),
	}
}

// readPixels returns nil unless a file has a header, and then so many bytes.
func readPixels(path string, header []byte, size int) []byte {
	data, _ := os.ReadFile(path)
	pixels, hasHeader := bytes.CutPrefix(data, header)
	if !hasHeader || len(pixels) != size {
		return nil
	}
	return pixels
}

func squareImage(pixels []byte, side int) *image.RGBA {
	return &image.RGBA{Pix: pixels, Stride: bytesPerPixel * side, Rect: image.Rect(0, 0, side, side)}
}
