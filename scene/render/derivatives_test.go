package render

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"stiny/tools/testenv"
)

// A derivative is a difference between neighbouring pixels, and a texture read with no explicit level takes one to choose its
// mipmap. GLSL leaves both undefined unless all the neighbours run the same statement. This file finds the places where they may not.

// syntaxNode is a line of the tree that glslangValidator prints, with the lines indented under it.
type syntaxNode struct {
	text       string
	sourceLine int
	children   []*syntaxNode
}

const mainFunction = "main("

var (
	// treeLine matches the source line or "? ", the indent and the text.
	treeLine         = regexp.MustCompile(`^\d+:(\d+|\? )( *)(.*)`)
	takesDerivatives = regexp.MustCompile(`^(dPdx|dPdy|fwidth|texture|textureOffset|textureProj|textureProjOffset) `)
)

// parseFunctions returns the functions of a tree, by the names that calls use.
func parseFunctions(tree string) map[string]*syntaxNode {
	functions := map[string]*syntaxNode{}
	var ancestors []*syntaxNode
	for line := range strings.Lines(tree) {
		match := treeLine.FindStringSubmatch(line)
		if match == nil {
			continue
		}
		// A node that the compiler made has no source line, and gets 0.
		sourceLine, _ := strconv.Atoi(match[1])
		node := &syntaxNode{text: match[3], sourceLine: sourceLine}
		depth := len(match[2]) / 2
		ancestors = ancestors[:min(depth, len(ancestors))]
		if len(ancestors) > 0 {
			parent := ancestors[len(ancestors)-1]
			parent.children = append(parent.children, node)
		}
		ancestors = append(ancestors, node)
		if node.is("Function Definition:") {
			functions[node.functionName()] = node
		}
	}
	return functions
}

func (n *syntaxNode) is(kind string) bool { return strings.HasPrefix(n.text, kind) }

// functionName reads the name in a definition or a call.
func (n *syntaxNode) functionName() string { return strings.Fields(n.text)[2] }

// mayVary reports whether an expression may differ between pixels. Only one made of uniforms and constants is trusted not to.
func (n *syntaxNode) mayVary() bool {
	if n.is("Function Call:") {
		return true
	}
	isVariable := n.is("'")
	if isVariable {
		return !strings.Contains(n.text, " uniform ")
	}
	return slices.ContainsFunc(n.children, (*syntaxNode).mayVary)
}

// flowWalker follows a shader in the order in which it runs.
type flowWalker struct {
	functions map[string]*syntaxNode
	// discarded is set once some pixels may have been discarded, and returned once some may have left the present function.
	discarded, returned bool
	faultyLines         []int
}

// undefinedDerivatives returns the source lines that take a derivative where neighbouring pixels may not run.
func undefinedDerivatives(functions map[string]*syntaxNode) []int {
	walker := flowWalker{functions: functions}
	walker.walk(functions[mainFunction], false)
	return slices.Compact(walker.faultyLines)
}

// walk visits a node. It is branched if it lies in a branch that only some pixels may take.
func (w *flowWalker) walk(node *syntaxNode, branched bool) {
	switch {
	case node.is("Test condition"):
		// The first child is only the label "Condition".
		w.walkChoice(node.children[1], node.children[2:], branched)
	case node.is("logical-and"), node.is("logical-or"):
		w.walkChoice(node.children[0], node.children[1:], branched)
	case node.is("Loop with"), node.is("body"):
		// No loop, and no body of a switch, is trusted to run alike for all pixels.
		w.walkAll(node.children, true)
	default:
		w.walkAll(node.children, branched)
	}
	switch {
	case node.is("Branch: Kill"):
		w.discarded = true
	case node.is("Branch: Return") && branched:
		w.returned = true
	case node.is("Function Call:"):
		returnedFromCaller := w.returned
		w.walk(w.functions[node.functionName()], branched)
		w.returned = returnedFromCaller
	case takesDerivatives.MatchString(node.text) && (branched || w.discarded || w.returned):
		w.faultyLines = append(w.faultyLines, node.sourceLine)
	}
}

func (w *flowWalker) walkChoice(condition *syntaxNode, branches []*syntaxNode, branched bool) {
	w.walk(condition, branched)
	w.walkAll(branches, branched || condition.mayVary())
}

func (w *flowWalker) walkAll(nodes []*syntaxNode, branched bool) {
	for _, node := range nodes {
		w.walk(node, branched)
	}
}

// This also fails if a new glslangValidator words its tree otherwise, which would leave the check of the real shaders blind.
func TestUndefinedDerivativesAreFound(t *testing.T) {
	testenv.Program(t, "glslangValidator")
	const vertex = `#version 330 core
		out vec2 uv;
		void main() { uv = vec2(0.0); gl_Position = vec4(0.0); }`
	const declarations = `#version 330 core
		uniform sampler2D map;
		uniform Block { float setting; };
		in vec2 uv;
		out vec4 pixel;
		vec4 read() { return texture(map, uv); }
		void cut() { if (uv.x < 0.5) discard; }
		bool left() { if (uv.x < 0.5) return true; return false; }
	`
	cases := []struct {
		main      string
		undefined bool
	}{
		{main: "if (uv.x < 0.5) discard; pixel = texture(map, uv);", undefined: true},
		{main: "cut(); pixel = read();", undefined: true},
		{main: "cut(); pixel.x = dFdx(uv.x);", undefined: true},
		{main: "if (uv.x < 0.5) pixel.x = dFdy(uv.x);", undefined: true},
		{main: "if (left()) pixel.x = 0.0; else pixel = read();", undefined: true},
		{main: "if (uv.x < 0.5) return; pixel = textureProj(map, uv.xyy);", undefined: true},
		{main: "pixel.x = uv.x < 0.5 ? fwidth(uv.x) : 0.0;", undefined: true},
		{main: "pixel.x = float(uv.x < 0.5 && fwidth(uv.x) > 0.1);", undefined: true},
		{main: "pixel.x = float(uv.x < 0.5 || fwidth(uv.x) > 0.1);", undefined: true},
		{main: "for (float x = 0.0; x < uv.x; x++) pixel += textureOffset(map, uv, ivec2(1));", undefined: true},
		{main: "switch (int(uv.x)) { case 1: pixel = read(); break; }", undefined: true},
		{main: "pixel = read(); cut();", undefined: false},
		{main: "if (read().a < 0.5) discard;", undefined: false},
		{main: "cut(); pixel = textureLod(map, uv, 0.0);", undefined: false},
		{main: "if (setting > 0.0) pixel = read();", undefined: false},
		{main: "if (setting > 0.0) return; pixel = read();", undefined: false},
		{main: "if (left()) pixel.x = 0.0; pixel += read();", undefined: false},
	}
	for _, c := range cases {
		functions := validateProgram(t, vertex, declarations+"void main() { "+c.main+" }")
		lines := undefinedDerivatives(functions)
		found := len(lines) > 0
		if found != c.undefined {
			t.Errorf("%s: found an undefined derivative: %t, want %t", c.main, found, c.undefined)
		}
	}
}
