package content

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing/fstest"

	"stiny/assets/flora"
	"stiny/assets/gltf"
	"stiny/assets/model"
	"stiny/assets/prop"
	"stiny/engine/fault"
)

// Where a mirror has the models and the twigs.
const (
	propsFolder  = "polyhaven/models/"
	leavesFolder = "leaves/"
)

func (h Home) propPath(name prop.Name) string { return h.Path("content", "props", string(name)+".glb") }

func (h Home) propItems(pins []pin) []item {
	var items []item
	for _, kind := range prop.Kinds {
		files := pinsMatching(pins, propsFolder+kind.Scan+"/")
		items = append(items, item{
			group:       PropGroup,
			name:        kind.Scan,
			pins:        files,
			isInstalled: func() bool { return isWholeModel(h.propPath(kind.Name)) },
			install:     func(open opener) error { return h.installProp(kind, files, open) },
		})
	}
	return items
}

func (h Home) installProp(kind prop.Kind, files []pin, open opener) error {
	// A model names its files by their paths, and may name no others.
	folder := fstest.MapFS{}
	for _, file := range files {
		data, err := open(file.name())
		if err != nil {
			return err
		}
		folder[strings.TrimPrefix(file.path, propsFolder+kind.Scan+"/")] = &fstest.MapFile{Data: data}
	}
	scan, err := gltf.ReadFS(folder, kind.Scan+"_1k.gltf")
	if err != nil {
		return err
	}
	converted, err := kind.Convert(scan)
	if err != nil {
		return err
	}
	converted.Origin = model.Origin{Kind: string(PropGroup), Source: kind.Scan, Copyright: PropGroup.Licence()}
	return storeModel(h.propPath(kind.Name), converted)
}

// Prop returns a prop's scan as [prop.Kind.Convert] made it, or nil unless that is installed and whole.
func (h Home) Prop(name prop.Name) *model.Model {
	m, err := ReadModel(h.propPath(name))
	if err != nil || len(m.Nodes) != prop.NodeCount {
		return nil
	}
	return m
}

var twigHeader = fmt.Appendf(nil, "stiny twig %d\n", Format)

func (h Home) twigPath(twig flora.Twig) string { return h.Path("content", "leaves", string(twig)) }

func (h Home) twigItems(pins []pin) []item {
	var items []item
	for _, twig := range flora.Twigs {
		file := string(twig) + "_color.png"
		items = append(items, item{
			group:       LeafGroup,
			name:        string(twig),
			pins:        pinsMatching(pins, leavesFolder+file),
			isInstalled: func() bool { return h.Twig(twig) != nil },
			install:     func(open opener) error { return h.installTwig(twig, file, open) },
		})
	}
	return items
}

func (h Home) installTwig(twig flora.Twig, file string, open opener) error {
	data, err := open(file)
	if err != nil {
		return err
	}
	img, err := model.Image(data).Decode(flora.TwigSide, true)
	if err != nil {
		return fault.New("%s: %w", file, err)
	}
	if img.Rect.Size() != image.Pt(flora.TwigSide, flora.TwigSide) || img.Opaque() {
		return fault.New("%s: it is not a picture of 1024 pixels square with a clear background", file)
	}
	return Store(h.twigPath(twig), slices.Concat(twigHeader, img.Pix))
}

// Twig returns the photograph of a twig, or nil unless that is installed and whole.
func (h Home) Twig(twig flora.Twig) *image.RGBA {
	pixels := readPixels(h.twigPath(twig), twigHeader, bytesPerPixel*flora.TwigSide*flora.TwigSide)
	if pixels == nil {
		return nil
	}
	return squareImage(pixels, flora.TwigSide)
}
