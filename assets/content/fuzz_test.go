package content

import (
	"encoding/json"
	"testing"

	"stiny/tools/testenv"
)

// A file that a catalogue is found to list has an address.
func FuzzCatalogueOfPolyHaven(f *testing.F) {
	const seed = `{"Diffuse": {"1k": {"jpg": {"url": "http://127.0.0.1/wall_diffuse_1k.jpg", "md5": "ab"}}}, "tonemapped": {"url": "a"},
		"gltf": {"1k": {"gltf": {"url": "http://127.0.0.1/bin.gltf", "include": {"a/bin.bin": {"url": "http://127.0.0.1/bin.bin"}}}}}}`
	const withoutAddress = `{"gltf": {"1k": {"gltf": {"include": {"bin.bin": {"md5": "ab"}}}}}}`
	testenv.Fuzz(f, []string{seed, withoutAddress}, func(t *testing.T, data []byte) {
		var listed catalogue
		if json.Unmarshal(data, &listed) != nil {
			return
		}
		for _, name := range []string{"wall" + colorSuffix, "bin.gltf", "bin.bin"} {
			file, err := listed.find(name)
			if err == nil && file.URL == "" || err != nil && string(data) == seed {
				t.Errorf("%s is at %q, %v", name, file.URL, err)
			}
		}
	})
}
