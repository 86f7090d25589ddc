package content

import (
	"cmp"
	"encoding/json"
	"path"
	"strings"

	"stiny/assets/web"
	"stiny/engine/fault"
)

// catalogue is what Poly Haven lists for one scan. Each key is a kind of map, such as "Diffuse".
// The entries are read one at a time, since those that are no maps have other shapes.
type catalogue map[string]json.RawMessage

const maxCatalogueSize = 4e6

// How the names of the pinned files end.
const (
	colorSuffix     = "_diff_1k.jpg"
	normalSuffix    = "_nor_gl_1k.jpg"
	roughnessSuffix = "_rough_1k.jpg"
	// combinedRoughnessSuffix is for a map of occlusion, roughness and metal.
	combinedRoughnessSuffix = "_arm_1k.jpg"
	skySuffix               = "_1k.hdr"
)

// catalogueEntries says where the catalogue lists a pinned file, by how the file's name ends.
var catalogueEntries = []struct{ suffix, kind, format string }{
	{suffix: colorSuffix, kind: "Diffuse", format: "jpg"},
	{suffix: normalSuffix, kind: "nor_gl", format: "jpg"},
	{suffix: roughnessSuffix, kind: "Rough", format: "jpg"},
	{suffix: combinedRoughnessSuffix, kind: "arm", format: "jpg"},
	{suffix: skySuffix, kind: "hdri", format: "hdr"},
}

// catalogueOf asks Poly Haven once for each scan.
func (i *installer) catalogueOf(scan string) (catalogue, error) {
	if listed, known := i.catalogues[scan]; known {
		return listed, nil
	}
	address := cmp.Or(i.hosts.polyHaven, polyHavenHost) + scan
	answer, err := web.Get(i.ctx, address, maxCatalogueSize)
	if err != nil {
		return nil, err
	}
	var listed catalogue
	if err := json.Unmarshal(answer, &listed); err != nil {
		return nil, fault.New("the catalogue of Poly Haven cannot be read: %w", err)
	}
	i.catalogues[scan] = listed
	return listed, nil
}

// scanOf returns the id at Poly Haven of the scan that a pinned file belongs to.
func scanOf(file pin) string {
	if inModels, isProp := strings.CutPrefix(file.path, propsFolder); isProp {
		scan, _, _ := strings.Cut(inModels, "/")
		return scan
	}
	folder := path.Base(path.Dir(file.path))
	if folder == "hdri" {
		return skyScan
	}
	return folder
}

// find looks a file up by its name, or else by what it is, since the publisher's names vary.
func (c catalogue) find(name string) (source, error) {
	for included, file := range c.formats("gltf")["gltf"].Include {
		if path.Base(included) == name && file.URL != "" {
			return file, nil
		}
	}
	for kind := range c {
		for _, file := range c.formats(kind) {
			if path.Base(file.URL) == name {
				return file, nil
			}
		}
	}
	for _, entry := range catalogueEntries {
		file := c.formats(entry.kind)[entry.format]
		if strings.HasSuffix(name, entry.suffix) && file.URL != "" {
			return file, nil
		}
	}
	return source{}, fault.New("the catalogue of Poly Haven does not list it")
}

// formats returns the 1k files of a kind of map. An entry of another shape has none.
func (c catalogue) formats(kind string) map[string]source {
	var resolutions map[string]map[string]source
	_ = json.Unmarshal(c[kind], &resolutions)
	return resolutions["1k"]
}
