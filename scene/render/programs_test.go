package render

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"stiny/tools/testenv"
)

// Some drivers refuse any other character, even in a comment.
func TestEveryShaderIsASCII(t *testing.T) {
	paths := testenv.Must(fs.Glob(shaders, "shaders/*"))
	if len(paths) == 0 {
		t.Fatal("no shader is embedded")
	}
	for _, path := range paths {
		text := string(testenv.Must(shaders.ReadFile(path)))
		for i, line := range strings.Split(text, "\n") {
			for _, character := range line {
				if character > unicode.MaxASCII {
					t.Errorf("%s:%d holds %q", path, i+1, character)
				}
			}
		}
	}
}

// The driver that the other tests draw with forgives faults that other drivers do not.
func TestEveryProgramIsValidAndTakesNoUndefinedDerivative(t *testing.T) {
	testenv.Program(t, "glslangValidator")
	for _, key := range everyProgram(true) {
		files := passes[key.pass]
		name := fmt.Sprintf("%s+%s,variant=%s,%s,direct=%t,omitted=%d",
			files.vertex, files.fragment, files.variant, key.shading, key.direct, key.omitted)
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			source := key.source()
			functions := validateProgram(t, source.Vertex, source.Fragment)
			lines := strings.Split(source.Fragment, "\n")
			for _, line := range undefinedDerivatives(functions) {
				t.Errorf("a derivative is taken where neighbouring pixels may not run: %s", strings.TrimSpace(lines[line-1]))
			}
		})
	}
}

// validateProgram has Khronos's reference compiler compile and link two shaders, and returns the functions of the fragment shader.
func validateProgram(t *testing.T, vertex, fragment string) map[string]*syntaxNode {
	t.Helper()
	folder := t.TempDir()
	vertexPath := testenv.Write(t, filepath.Join(folder, "shader.vert"), vertex)
	fragmentPath := testenv.Write(t, filepath.Join(folder, "shader.frag"), fragment)
	// -l links, and -i prints the syntax trees.
	report := string(testenv.Run(t, "glslangValidator", "-l", "-i", vertexPath, fragmentPath))
	// The last tree is that of the linked fragment shader.
	start := strings.LastIndex(report, "Shader version:")
	functions := parseFunctions(report[max(start, 0):])
	if functions[mainFunction] == nil {
		t.Fatalf("the syntax tree has no main function:\n%s", report)
	}
	return functions
}
