package content

import (
	"crypto/md5"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"strings"
)

// catalogue is what Poly Haven lists for one scan. Each key is a kind of map, such as "Diffuse".
// The entries are read one at a time, since those that are no maps have other shapes.
type catalogue map[string]json.RawMessage

// source is where a file is downloaded from.
type source struct {
	URL string `json:"url"`
	// MD5 is Poly Haven's own word on the file, and empty for any other host.
	MD5 string `json:"md5"`
}

func (s source) vouchesFor(data []byte) bool {
	return strings.EqualFold(fmt.Sprintf("%x", md5.Sum(data)), s.MD5)
}

// catalogueEntries says where the catalogue lists a pinned file, by how the file's name ends.
var catalogueEntries = []struct{ suffix, kind, format string }{
	{"_diff_1k.jpg", "Diffuse", "jpg"},
	{"_nor_gl_1k.jpg", "nor_gl", "jpg"},
	{"_rough_1k.jpg", "Rough", "jpg"},
	{"_arm_1k.jpg", "arm", "jpg"},
	{"_1k.hdr", "hdri", "hdr"},
}

// scanOf returns the id at Poly Haven of the scan that a pinned file belongs to.
func scanOf(p pin) string {
	folder := path.Base(path.Dir(p.path))
	if folder == "hdri" {
		return skyScan
	}
	return folder
}

// find looks a file up by its name, or else by what it is, since the publisher's names vary.
func (c catalogue) find(name string) (source, error) {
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
	return source{}, errors.New("the catalogue of Poly Haven does not list it")
}

// formats returns the 1k files of a kind of map. An entry of another shape has none.
func (c catalogue) formats(kind string) map[string]source {
	var resolutions map[string]map[string]source
	_ = json.Unmarshal(c[kind], &resolutions)
	return resolutions["1k"]
}
