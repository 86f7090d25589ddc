package locale

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/fault"
	"stiny/tools/testenv"
)

// constantOf works out a string that is made of literals and of the constants of its own file.
func constantOf(expression ast.Expr) (text string, isConstant bool) {
	switch e := expression.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(e.Value)
		return text, err == nil
	case *ast.BinaryExpr:
		first, firstIsConstant := constantOf(e.X)
		second, secondIsConstant := constantOf(e.Y)
		return first + second, firstIsConstant && secondIsConstant
	case *ast.Ident:
		if e.Obj != nil && e.Obj.Kind == ast.Con {
			if spec, isValue := e.Obj.Decl.(*ast.ValueSpec); isValue && len(spec.Values) == 1 {
				return constantOf(spec.Values[0])
			}
		}
	}
	return "", false
}

// inspect visits each node of the source files that contain some text.
func inspect(t *testing.T, paths []string, containing string, visit func(path string, node ast.Node)) {
	for _, path := range paths {
		source := string(testenv.Must(os.ReadFile(path)))
		if !strings.Contains(source, containing) {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, source, 0)
		if err != nil {
			t.Fatal(err)
		}
		ast.Inspect(file, func(node ast.Node) bool {
			visit(path, node)
			return true
		})
	}
}

// probe is a fact that notes that it was written.
type probe struct {
	index int
	used  map[int]bool
}

func (p probe) Format(fmt.State, rune) { p.used[p.index] = true }

// factsUsedBy says which of so many facts a format writes, and whether it fits them.
func factsUsedBy(format string, count int) (used map[int]bool, fits bool) {
	used = map[int]bool{}
	var facts []any
	for index := range count {
		facts = append(facts, probe{index: index, used: used})
	}
	return used, !strings.Contains(fmt.Sprintf(strings.ReplaceAll(format, "%w", "%s"), facts...), "%!")
}

func TestEveryFaultHasCzechWithTheSameFactsAndNoCzechIsLeftOver(t *testing.T) {
	paths := sourceFiles(t, "../../ai", "../../assets", "../../engine", "..", "../../scene")
	unused := maps.Clone(czechFaults())
	inspect(t, paths, "fault.New(", func(path string, node ast.Node) {
		call, isCall := node.(*ast.CallExpr)
		if !isCall || types.ExprString(call.Fun) != "fault.New" {
			return
		}
		english, isConstant := constantOf(call.Args[0])
		czech, isTranslated := czechFaults()[english]
		delete(unused, english)
		wanted, _ := factsUsedBy(english, len(call.Args)-1)
		got, fits := factsUsedBy(czech, len(call.Args)-1)
		switch {
		case !isConstant:
			t.Errorf("%s makes a fault of a format that is no constant of that file", path)
		case !hasWords(english):
		case !isTranslated:
			t.Errorf("%s: add %q to faults/cs.toml", path, english)
		case !fits || !maps.Equal(got, wanted) || strings.Contains(czech, "%w"):
			t.Errorf("%q has other facts than %q, or a %%w", czech, english)
		}
	})
	// What is left must be the warnings.
	for _, path := range sourceFiles(t, "../../assets") {
		source := string(testenv.Must(os.ReadFile(path)))
		maps.DeleteFunc(unused, func(english, _ string) bool { return strings.Contains(source, `"`+english) })
	}
	if len(unused) > 0 {
		t.Errorf("nothing says these: %q", unused)
	}
}

func TestAnErrorIsToldInCzechLayerByLayer(t *testing.T) {
	defer Use(engine.English)
	path := filepath.Join(t.TempDir(), "x")
	_, missing := os.Open(path)
	damaged := fault.New("%s is damaged (%w)", "state.json", io.ErrUnexpectedEOF)
	unreadable := fault.New("cannot read the run %s: %w", "r", damaged)
	overCap := fault.New("%s of the %s budget is used and the next call could cost %s", engine.Dollar/2, engine.Dollar, engine.Dollar)
	for err, want := range map[error]string{
		unreadable: "záznam r nelze načíst: soubor state.json je poškozený (data předčasně končí)",
		fault.New("%s: %w", "a", errors.New("odd")): "a: anglicky „odd“",
		&engine.Pause{Cause: overCap}:               "utraceno je 0,50 USD, strop je 1,00 USD a další volání může stát 1,00 USD",
		errors.Join(missing, Error("Hotovo.")):      path + ": takový soubor ani složka není\nHotovo.",
		errors.New("odd"):                           "Něco se nepodařilo. Podrobnosti jsou jen anglicky: odd",
	} {
		Use(engine.Czech)
		if got := Explain(err); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		Use(engine.English)
		if got := Explain(err); got != err.Error() {
			t.Errorf("in English it is %q", got)
		}
	}
	if !errors.Is(damaged, io.ErrUnexpectedEOF) {
		t.Error("a fault hides its cause")
	}
}
