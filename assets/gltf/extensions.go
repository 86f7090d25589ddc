package gltf

import (
	"fmt"
	"slices"
	"strings"

	"stiny/engine/fault"
)

// extension is the name of an extension of glTF.
type extension string

const (
	vrm0Extension    extension = "VRM"
	vrm1Extension    extension = "VRMC_vrm"
	meshoptExtension extension = "EXT_meshopt_compression"
	webPExtension    extension = "EXT_texture_webp"
)

// readExtensions are those that this reader knows. Quantised attributes need nothing that accessors do not already do.
var readExtensions = []extension{
	vrm0Extension, vrm1Extension, meshoptExtension, webPExtension,
	"KHR_mesh_quantization", "KHR_texture_transform", "KHR_materials_pbrSpecularGlossiness", "KHR_materials_unlit",
}

// harmlessExtensions say nothing about how a model looks as it is first shown.
var harmlessExtensions = []extension{"KHR_lights_punctual", "KHR_materials_variants", "KHR_xmp", "KHR_xmp_json_ld"}

// packingExtensions store data in another way. A file that does not require one has the same data in the plain way too.
var packingExtensions = []extension{
	"KHR_draco_mesh_compression", "KHR_meshopt_compression", "KHR_texture_basisu", "EXT_texture_avif", "MSFT_texture_dds",
}

// lossesOfExtensions says what is lost with each of the commoner extensions that are ignored.
var lossesOfExtensions = map[extension]string{
	"KHR_materials_anisotropy":        "brushed highlights",
	"KHR_materials_clearcoat":         "a clear coat",
	"KHR_materials_emissive_strength": "a stronger glow",
	"KHR_materials_ior":               "the strength of reflections",
	"KHR_materials_iridescence":       "iridescence",
	"KHR_materials_sheen":             "the sheen of cloth",
	"KHR_materials_specular":          "the strength and colour of highlights",
	"KHR_materials_transmission":      "glass",
	"KHR_materials_volume":            "the thickness of glass",
	"EXT_mesh_gpu_instancing":         "the copies of a mesh",
	"VRMC_materials_mtoon":            "toon shading and outlines",
	"VRMC_node_constraint":            "bones that follow others",
	"VRMC_springBone":                 "the swing of hair and clothes",
}

// maxNamedExtensions keeps a file from filling the screen with warnings.
const maxNamedExtensions = 12

func (e extension) losesNothing() bool {
	return slices.Contains(readExtensions, e) || slices.Contains(harmlessExtensions, e)
}

// onlyAddsFinish is true of an extension without which a model still has its shape and colours, even if its file requires it.
func (e extension) onlyAddsFinish() bool {
	return strings.HasPrefix(string(e), "KHR_materials_") || strings.HasPrefix(string(e), "VRMC_")
}

// String is safe to print, whatever the file holds.
func (e extension) String() string { return strings.Trim(fmt.Sprintf("%+.60q", string(e)), `"`) }

// checkExtensions refuses a file that needs more than this reader has, and warns of each extension that it ignores.
func (r *reader) checkExtensions() error {
	var lacking []string
	for _, name := range r.ExtensionsRequired {
		if !name.losesNothing() && !name.onlyAddsFinish() && len(lacking) < maxNamedExtensions {
			lacking = append(lacking, name.String())
		}
	}
	if len(lacking) > 0 {
		return fault.New("it requires %s, which this version cannot read; export it without", strings.Join(lacking, " and "))
	}
	for _, name := range slices.Concat(r.ExtensionsUsed, r.ExtensionsRequired) {
		if name.losesNothing() || slices.Contains(packingExtensions, name) || len(r.model.Warnings) >= maxNamedExtensions {
			continue
		}
		if loss, known := lossesOfExtensions[name]; known {
			r.warn(fmt.Sprintf("%s is ignored (%s)", name, loss))
		} else {
			r.warn(fmt.Sprintf("%s is ignored", name))
		}
	}
	return nil
}

// require notes an extension that the file being written cannot be read without.
func (w *writer) require(name extension) {
	if !slices.Contains(w.ExtensionsRequired, name) {
		w.ExtensionsUsed = append(w.ExtensionsUsed, name)
		w.ExtensionsRequired = append(w.ExtensionsRequired, name)
	}
}
