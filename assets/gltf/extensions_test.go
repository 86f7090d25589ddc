package gltf_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/gltf"
	"stiny/assets/model"
	"stiny/tools/testenv"
)

const onePixel = "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg=="

// paintedTriangle has a material, and a second set of texture coordinates that equal its corners' X and Y.
func paintedTriangle(material, rootFields string) []byte {
	return []byte(strings.NewReplacer(
		`{"POSITION": 0}}`, `{"POSITION": 0, "TEXCOORD_1": 1}, "material": 0}`,
		`"VEC3"}`, `"VEC3"}, {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC2"}`,
		`{"buffer": 0,`, `{"buffer": 0, "byteStride": 12,`,
		`"asset"`, rootFields+`"materials": [`+material+`], "textures": [{"source": 0}], "images": [{"uri": "`+onePixel+`"}], "asset"`,
	).Replace(string(triangleFile(triangleDataURI, 3))))
}

func TestATextureTransformIsWorkedIntoTheVertices(t *testing.T) {
	const material = `{"normalTexture": {"index": 0}, "pbrMetallicRoughness": {"baseColorTexture": {"index": 0, "extensions":
		{"KHR_texture_transform": {"offset": [0, 1], "rotation": 1.5707963, "scale": [0.5, 0.25], "texCoord": 1}}}}}`
	m := testenv.Must(gltf.Decode(paintedTriangle(material, ""), nil))
	for i, want := range []mgl32.Vec2{{0, 1}, {0, 0.5}, {0.25, 1}} {
		if got := m.Nodes[0].Primitives[0].Vertices[i].UV; got.Sub(want).Len() > 1e-5 {
			t.Errorf("corner %d has %v, not %v", i, got, want)
		}
	}
	if m.Materials[0].ColorMap == nil || m.Materials[0].NormalMap != nil || len(m.Warnings) != 1 {
		t.Errorf("%+v, with %q", m.Materials[0], m.Warnings)
	}
}

func TestOtherKindsOfMaterialAreRestated(t *testing.T) {
	cases := []struct {
		extension           string
		red, metal, rough   float32
		isReportedAsChanged bool
	}{
		{`"KHR_materials_unlit": {}`, 1, 0, 1, true},
		{`"KHR_materials_pbrSpecularGlossiness": {"diffuseFactor": [0.5, 0, 0, 1], "glossinessFactor": 0.25}`, 0.5, 0, 0.75, false},
		{`"KHR_materials_pbrSpecularGlossiness": {"diffuseFactor": [0, 0, 0, 1], "specularFactor": [0.75, 0.5, 0]}`, 0.75, 1, 0, false},
		{`"KHR_materials_pbrSpecularGlossiness": {"specularGlossinessTexture": {"index": 0}}`, 1, 0, 0.7, true},
	}
	for _, c := range cases {
		m := testenv.Must(gltf.Decode(paintedTriangle(`{"extensions": {`+c.extension+`}}`, ""), nil))
		got := m.Materials[0]
		if got.Color[0] != c.red || got.Metallic != c.metal || got.Roughness != c.rough || (m.Warnings != nil) != c.isReportedAsChanged {
			t.Errorf("%s gives %+v, with %q", c.extension, got, m.Warnings)
		}
	}
}

func TestAnExtensionIsReadReportedOrRefusedByName(t *testing.T) {
	const used = `"extensionsRequired": ["KHR_materials_sheen"],
		"extensionsUsed": ["KHR_texture_transform", "KHR_materials_sheen", "KHR_texture_basisu", "KHR_lights_punctual", "OWN_\u001b"],`
	m := testenv.Must(gltf.Decode(paintedTriangle("{}", used), nil))
	if want := []string{"KHR_materials_sheen is ignored (the sheen of cloth)", `OWN_\x1b is ignored`}; !slices.Equal(m.Warnings, want) {
		t.Errorf("%q", m.Warnings)
	}
	_, err := gltf.Decode(paintedTriangle("{}", `"extensionsRequired": ["KHR_draco_mesh_compression"],`), nil)
	if err == nil || !strings.Contains(err.Error(), "KHR_draco_mesh_compression") {
		t.Error(err)
	}
}

func TestTheBonesOfEitherVRMAreKeptWhenWritten(t *testing.T) {
	for _, extension := range []string{
		`"VRM": {"humanoid": {"humanBones": [{"bone": "leftThumbProximal", "node": 0}, {"bone": "head", "node": -1}]}}`,
		`"VRMC_vrm": {"humanoid": {"humanBones": {"leftThumbMetacarpal": {"node": 0}, "head": {"node": 9}}}}`,
	} {
		m := testenv.Must(gltf.Decode(paintedTriangle("{}", `"extensions": {`+extension+`},`), nil))
		again := testenv.Must(gltf.Decode(testenv.Must(gltf.Encode(m)), nil))
		if again.Nodes[0].Bone != "leftThumbMetacarpal" {
			t.Errorf("%.10s gives %q", extension, again.Nodes[0].Bone)
		}
	}
}

func TestACompressedAvatarHasTheShapeOfItsPlainCopy(t *testing.T) {
	packed := testenv.Must(gltf.Read(testenv.Content(t, "gltf-samples/needs-meshopt.glb")))
	plain := testenv.Must(gltf.Read(testenv.Content(t, "avatars/White_M_3_Busi.glb")))
	low, high := restBounds(packed)
	wantLow, wantHigh := restBounds(plain)
	hasFace := slices.ContainsFunc(packed.Nodes, func(node model.Node) bool { return len(node.MorphNames()) > 50 })
	if low.Sub(wantLow).Len() > 0.01 || high.Sub(wantHigh).Len() > 0.01 || !hasFace || packed.Warnings != nil {
		t.Errorf("it reaches from %v to %v, with %q", low, high, packed.Warnings)
	}
}

func TestJointsBeyondTheFourthAreNamedAsLeftOut(t *testing.T) {
	file := strings.Replace(string(triangleFile(triangleDataURI, 3)), `"POSITION": 0`, `"POSITION": 0, "WEIGHTS_1": 0`, 1)
	m := testenv.Must(gltf.Decode([]byte(file), nil))
	if !slices.Equal(m.Warnings, []string{"each vertex follows only its first four joints"}) {
		t.Error(m.Warnings)
	}
}
