package render

import (
	"embed"
	"fmt"
	"maps"
	"slices"
	"strings"

	"stiny/assets/face"
	"stiny/assets/flora"
	"stiny/assets/material"
	"stiny/assets/model"
	"stiny/engine/fault"
	"stiny/scene/gl"
)

//go:embed shaders
var shaders embed.FS

// The binding points of the uniform blocks.
const (
	viewBinding = iota
	partBinding
	faceBinding
	swarmBinding
	copiesBinding
)

var blockNames = []string{viewBinding: "View", partBinding: "Part", faceBinding: "Face", swarmBinding: "Swarm", copiesBinding: "Copies"}

// The texture units.
const (
	wideShadowUnit = iota
	nearShadowUnit
	lightMapUnit
	heightMapUnit
	cloudsUnit
	colorMapsUnit
	normalMapsUnit
	lampTableUnit
	canvasSamplesUnit
	// pictureUnit holds whatever image the present pass needs, such as the crowns, the mirror or a figure's colour map.
	pictureUnit
	secondPictureUnit
	normalMapUnit
	metalRoughMapUnit
	emissiveMapUnit
	morphTableUnit
	lampShadowUnit
)

var samplerNames = []string{
	wideShadowUnit:    "wideShadowMap",
	nearShadowUnit:    "nearShadowMap",
	lightMapUnit:      "lightMap",
	heightMapUnit:     "heightMap",
	cloudsUnit:        "clouds",
	colorMapsUnit:     "colorMaps",
	normalMapsUnit:    "normalMaps",
	lampTableUnit:     "lampTable",
	canvasSamplesUnit: "canvasSamples",
	secondPictureUnit: "secondPicture",
	pictureUnit:       "picture",
	normalMapUnit:     "normalMap",
	metalRoughMapUnit: "metalRoughMap",
	emissiveMapUnit:   "emissiveMap",
	morphTableUnit:    "morphTable",
	lampShadowUnit:    "lampShadowMap",
}

// shading is what a frame switches on in every pass that is shaded.
type shading string

const (
	// plain is for the lowest quality, and for mirrors.
	plain shading = "plain"
	// plainLit adds the macro LIGHTS, for the first few of a frame's own.
	plainLit shading = "plain with lights"
	// fine adds the macro FINE too: normal maps, reflections, soft shadows and every lamp.
	fine shading = "fine"
)

// plainLights is how many of a frame's lights plain shading has.
const plainLights = 3

// programKey is all that decides the text of a program.
type programKey struct {
	pass    pass
	shading shading
	// direct is the macro DIRECT, which tone maps in the pass itself. See [Renderer.drawsDirectly].
	direct  bool
	omitted omission
}

// keyOf names the program that a pass uses for a shading. Shadings that it does not tell apart share one.
func keyOf(p pass, s shading, direct bool) programKey {
	heeds := passes[p].heeds
	if heeds == noShading || heeds == fineness && s == plainLit {
		s = plain
	}
	return programKey{pass: p, shading: s, direct: direct && p.drawsOnCanvas()}
}

// everyProgram lists each that a renderer can need, once.
func everyProgram(software bool) []programKey {
	var keys []programKey
	for p := range passCount {
		if p.isOnlyForSoftware() && !software {
			continue
		}
		for _, s := range []shading{plain, plainLit, fine} {
			for _, direct := range []bool{false, software && s != fine} {
				if key := keyOf(p, s, direct); !slices.Contains(keys, key) {
					keys = append(keys, key)
				}
			}
		}
		for _, omitted := range []omission{noLights, noCloseLight} {
			if key := keyOf(p, fine, false).without(omitted); software && !slices.Contains(keys, key) {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// BuildPrograms compiles those that it has not yet, so that no frame waits for one. [Renderer.Load] does so too, but this can go on
// while a world is being built.
func (r *Renderer) BuildPrograms() error { return r.context.Do(r.buildPrograms) }

// buildPrograms leaves a software driver to build each as it first draws: it compiles at the first draw in any case, and keeps every
// program in this process's memory.
func (r *Renderer) buildPrograms() error {
	if !r.Software() {
		for _, key := range everyProgram(false) {
			r.program(key)
		}
	}
	return r.refused
}

// program builds one if it has to. If the driver refuses that, nothing is drawn with it and r.refused says why.
func (r *Renderer) program(key programKey) gl.Program {
	program, built := r.programs[key]
	if built || r.refused != nil {
		return program
	}
	r.tidyBeforeBuilding()
	gl.ExpectPrograms()
	r.isBuilding = true
	program, err := r.pipeline.NewProgram(key.source())
	if err != nil {
		r.refused = fault.New("%s: %w; update the graphics driver", passes[key.pass].fragment, err)
	}
	r.programs[key] = program
	return program
}

// endBuilding comes after a program's first draw, in which a software driver does the rest of the work.
func (r *Renderer) endBuilding() {
	if r.isBuilding {
		r.isBuilding = false
		gl.ExpectDraws()
	}
}

// use chooses the pass of the draws that follow. The driver hears of it only if there is one.
func (r *Renderer) use(p pass, state gl.State) {
	state.TestsLate = r.testsLate(p)
	r.pass = p
	r.state = state
	r.key = keyOf(p, r.shading, r.direct).without(r.omitted)
}

// beforeDraw must come before each draw call. It builds the program of the pass in use, so that one which draws nothing never has one.
func (r *Renderer) beforeDraw() {
	r.endBuilding()
	r.pipeline.Use(r.program(r.key), r.state)
}

// Briefly does a job whose kind of picture is seldom drawn. If memory is being saved, the programs that it has built are then deleted.
func (r *Renderer) Briefly(job func() error) error {
	if !r.saveMemory {
		return job()
	}
	var before map[programKey]gl.Program
	_ = r.run(func() { before = maps.Clone(r.programs) })
	err := job()
	_ = r.run(func() {
		r.deletePrograms(func(key programKey) bool { return before[key] == gl.Program{} })
		r.nearShadow.free()
		gl.ReturnDriverMemory()
	})
	return err
}

func (r *Renderer) deletePrograms(isUnwanted func(programKey) bool) {
	for key, program := range r.programs {
		if isUnwanted(key) {
			r.pipeline.Delete(program)
			delete(r.programs, key)
		}
	}
}

// source assembles the two shaders of a program. Each file may use those before it.
func (k programKey) source() gl.ProgramSource {
	own := passes[k.pass]
	common := k.header() + joinShaders("view", "part", "face", "heights", "copies")
	vertex := joinShaders("vertex", "paints", "daylight", "air", "clouds", "lamps") + joinShaders(own.shared...)
	fragment := joinShaders("fragment", "paints", "daylight", "air", "clouds", "lamps", "light", "rain", "depths")
	fragment += joinShaders(own.shared...)
	return gl.ProgramSource{
		Vertex:   common + vertex + joinShaders(own.vertex+".vert", "surroundings"),
		Fragment: common + fragment + joinShaders(own.helpers...) + joinShaders(own.fragment+".frag"),
		Samplers: samplerNames,
		Blocks:   blockNames,
		Recorded: own.recorded,
	}
}

// header gives the version, and defines the macros that the shaders read.
func (k programKey) header() string {
	header := "#version 330 core\n"
	header += fmt.Sprintf("#define MATERIAL_COUNT %d\n", material.Count)
	header += fmt.Sprintf("#define MOST_JOINTS %d\n", mostJoints)
	header += fmt.Sprintf("#define MOST_MORPHS %d\n", face.MostMorphs)
	header += fmt.Sprintf("#define CLOTH_SIDE %v\n", model.ClothSide)
	header += fmt.Sprintf("#define FABRIC_STRIDE %d.0\n", model.FabricStride)
	header += fmt.Sprintf("#define MOST_LIGHTS %d\n", MostLights)
	header += fmt.Sprintf("#define PLAIN_LIGHTS %d\n", plainLights)
	header += fmt.Sprintf("#define MOST_SHADOWED_LAMPS %d\n", mostShadowedLamps)
	header += fmt.Sprintf("#define FACE_FILL %v\n", faceFill)
	header += fmt.Sprintf("#define MOST_GLOWING %d\n", mostGlowing)
	header += fmt.Sprintf("#define MOST_SHADES %d\n", mostShades)
	header += fmt.Sprintf("#define SLABS %d\n", slabCount)
	header += fmt.Sprintf("#define TABLE_WIDTH %d\n", gl.TableWidth)
	header += fmt.Sprintf("#define SAMPLES %d\n", smoothSamples)
	header += fmt.Sprintf("#define SIGHT_BLOCK %d\n", sightBlock)
	header += fmt.Sprintf("#define CLOCK_PERIOD %d.0\n", clockPeriod)
	header += fmt.Sprintf("#define CROWN_PICTURES %d.0\n", flora.SpeciesCount)
	header += fmt.Sprintf("#define SPRAY_PICTURES %d.0\n", flora.SprayCount)
	header += fmt.Sprintf("#define MOST_COPIES %d\n", mostCopies)
	header += fmt.Sprintf("#define FARTHEST_MIRRORED_WINDOW %d.0\n", farthestMirroredWindow)
	header += fmt.Sprintf("#define FARTHEST_SHADED %d.0\n", farthestShaded)
	header += fmt.Sprintf("#define FADE_SHARE %v\n", fadeShare)
	header += fmt.Sprintf("#define BRIGHTEST_MAPPED %f\n", brightestMapped)
	header += defineSwitch("FINE", k.shading == fine)
	header += defineSwitch("OUTLYING", k.omitted == noCloseLight)
	header += defineSwitch("DIRECT", k.direct)
	header += defineSwitch("LIT_AT_VERTICES", k.direct && k.shading == plain)
	header += defineSwitch("SURVEYED", k.readsSurvey())
	header += defineSwitch("LIGHTS", k.shading != plain && k.omitted == noOmission)
	for _, v := range variants {
		header += defineSwitch(string(v), v == passes[k.pass].variant)
	}
	return header
}

func defineSwitch(name string, on bool) string {
	return fmt.Sprintf("#define %s %d\n", name, oneIf[int](on))
}

func joinShaders(names ...string) string {
	var text strings.Builder
	for _, name := range names {
		// The files are embedded, and a missing one fails to link.
		data, _ := shaders.ReadFile("shaders/" + name + ".glsl")
		text.Write(data)
	}
	return text.String()
}
