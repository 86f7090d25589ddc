package locale

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"stiny/engine"
	"stiny/tools/testenv"
)

// blanksOf returns the blanks of each text of a language.
func blanksOf(t *testing.T, language engine.Language) map[string][]string {
	var groups map[string]map[string]any
	if err := toml.Unmarshal(testenv.Must(files.ReadFile(string(language)+".toml")), &groups); err != nil {
		t.Fatal(err)
	}
	texts := map[string][]string{}
	for group, entries := range groups {
		for name, text := range entries {
			texts[group+"."+name] = slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`{{.*?}}`).FindAllString(fmt.Sprint(text), -1))))
		}
	}
	return texts
}

func TestEveryTextIsInEveryLanguageWithTheSameBlanks(t *testing.T) {
	defer Use(engine.English)
	english := blanksOf(t, engine.English)
	for _, language := range Languages {
		Use(language)
		texts := blanksOf(t, language)
		for _, id := range slices.Concat(slices.Collect(maps.Keys(english)), slices.Collect(maps.Keys(texts))) {
			blanks, translated := texts[id]
			if _, original := english[id]; !translated || !original || !slices.Equal(blanks, english[id]) {
				t.Errorf("%s has %v in English, and %v in %s", id, english[id], blanks, language)
			}
			for _, count := range []int{0, 1, 3, 7} {
				if Fill(ID(id), Args{Count: count, Text: "x", Place: "x"}) == id {
					t.Errorf("%s has no form for %d in %s", id, count, language)
				}
			}
		}
	}
}

func TestEveryIdInTheSourceHasAText(t *testing.T) {
	english, found := blanksOf(t, engine.English), 0
	named := regexp.MustCompile(`(?:locale\.(?:Text|Fill)\(|near\(|&r, |&left, |return |true: |false: |id = )"([a-z]+\.[a-z_]+)"`)
	for _, pattern := range []string{"../*.go", "../*/*.go", "../*/*/*.go"} {
		for _, path := range testenv.Must(filepath.Glob(pattern)) {
			for _, match := range named.FindAllStringSubmatch(string(testenv.Must(os.ReadFile(path))), -1) {
				if _, written := english[match[1]]; !written {
					t.Errorf("%s uses %s, which has no text", path, match[1])
				}
				found++
			}
		}
	}
	if found < 150 {
		t.Errorf("only %d ids were found", found)
	}
}

func TestCzechPlurals(t *testing.T) {
	Use(engine.Czech)
	defer Use(engine.English)
	for count, want := range map[int]string{1: "1 trojúhelník", 4: "4 trojúhelníky", 5: "5 trojúhelníků"} {
		if got := Fill("atelier.triangles", Args{Count: count}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
