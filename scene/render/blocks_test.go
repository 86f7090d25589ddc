package render

import (
	"maps"
	"path/filepath"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"stiny/assets/face"
	"stiny/tools/testenv"
)

// A uniform block is sent as bytes, so a field that moves in only one language is silently read as another.
func TestEachUniformBlockIsLaidOutAsItsTwin(t *testing.T) {
	testenv.Program(t, "glslangValidator")
	figure := programKey{pass: nearFigurePass}.source().Fragment
	// Only a block that is read is reported, and no fragment shader reads that of the copies.
	source := strings.Replace(figure, "void main() {", "void main() {\n    pixel.r = treeReach;", 1)
	path := testenv.Write(t, filepath.Join(t.TempDir(), "shader.frag"), source)
	// -q prints the reflection.
	report := testenv.Run(t, "glslangValidator", "-l", "-q", "--reflect-all-block-variables", path)
	// Only the members of blocks match: a sampler's offset is -1, and the pipeline's inputs and outputs are listed after the blocks.
	member := regexp.MustCompile(`(?m)^(\S+): offset (\d+), type [0-9a-f]+, size \d+, index \d`)
	uniforms, _, _ := strings.Cut(string(report), "Uniform block reflection:")
	inShader := map[string]uintptr{}
	for _, match := range member.FindAllStringSubmatch(uniforms, -1) {
		// The first struct of an array that is read in a loop is listed again, without its index.
		if strings.Contains(match[1], ".") && !strings.Contains(match[1], "[") {
			continue
		}
		inShader[strings.ToLower(match[1])] = uintptr(testenv.Must(strconv.Atoi(match[2])))
	}

	inGo := map[string]uintptr{}
	addOffsets(inGo, reflect.TypeFor[viewBlock](), "", 0)
	addOffsets(inGo, reflect.TypeFor[partBlock](), "", 0)
	addOffsets(inGo, reflect.TypeFor[face.Pose](), "", 0)
	addOffsets(inGo, reflect.TypeFor[copiesBlock](), "", 0)
	if !maps.Equal(inGo, inShader) {
		t.Errorf("Go has the offsets\n%v\nand the shaders have\n%v", inGo, inShader)
	}
}

// addOffsets lists a struct's fields under the names that GLSL's reflection gives them, in lower case.
func addOffsets(offsets map[string]uintptr, layout reflect.Type, prefix string, start uintptr) {
	for field := range layout.Fields() {
		name := prefix + strings.ToLower(field.Name)
		offset := start + field.Offset
		switch {
		case field.Name == "_":
		case field.Anonymous:
			addOffsets(offsets, field.Type, prefix, offset)
		case field.Type.Kind() == reflect.Array && field.Type.Elem().Kind() == reflect.Struct:
			element := field.Type.Elem()
			for i := range field.Type.Len() {
				addOffsets(offsets, element, name+"["+strconv.Itoa(i)+"].", offset+uintptr(i)*element.Size())
			}
		default:
			offsets[name] = offset
		}
	}
}
