package prop_test

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"testing"

	"stiny/assets/gltf"
	"stiny/assets/prop"
	"stiny/tools/testenv"
)

// Any scan that is converted can be stored and read again.
func FuzzConvert(f *testing.F) {
	corners := []float32{0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0}
	seed := fmt.Sprintf(`{"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
		"nodes": [{"mesh": 0, "scale": [1, 2, 3], "translation": [1, 0, 0], "rotation": [0, 0, 0, 1]}],
		"meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 4}]}],
		"accessors": [{"bufferView": 0, "componentType": 5126, "count": 6, "type": "VEC3"}],
		"bufferViews": [{"buffer": 0, "byteLength": 72}],
		"buffers": [{"byteLength": 72, "uri": "data:application/octet-stream;base64,%s"}]}`,
		base64.StdEncoding.EncodeToString(testenv.Must(binary.Append(nil, binary.LittleEndian, corners))))
	kind := prop.Kinds[0]
	kind.Node = ""
	testenv.Fuzz(f, []string{seed}, func(t *testing.T, data []byte) {
		scan, err := gltf.Decode(data, nil)
		if err == nil {
			scan, err = kind.Convert(scan)
		}
		if err != nil && string(data) != seed {
			return
		}
		if _, err := gltf.Decode(testenv.Must(gltf.Encode(testenv.Must(scan, err))), nil); err != nil {
			t.Errorf("the prop cannot be read back: %v", err)
		}
	})
}
