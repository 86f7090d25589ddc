package locale

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"stiny/engine"
	"stiny/tools/testenv"
)

var blank = regexp.MustCompile(`{{.*?}}`)

// blanksOf returns the blanks of each text of a language.
func blanksOf(t *testing.T, language engine.Language) map[string][]string {
	texts := map[string][]string{}
	for _, path := range testenv.Must(filepath.Glob("*" + string(language) + ".toml")) {
		maps.Copy(texts, blanksIn(t, path))
	}
	return texts
}

func blanksIn(t *testing.T, path string) map[string][]string {
	file := testenv.Must(os.ReadFile(path))
	var groups map[string]map[string]any
	if err := toml.Unmarshal(file, &groups); err != nil {
		t.Fatal(err)
	}
	texts := map[string][]string{}
	for group, entries := range groups {
		for name, text := range entries {
			blanks := blank.FindAllString(fmt.Sprint(text), -1)
			slices.Sort(blanks)
			texts[group+"."+name] = slices.Compact(blanks)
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
		inEither := maps.Clone(english)
		maps.Copy(inEither, texts)
		for id := range inEither {
			blanks, translated := texts[id]
			originalBlanks, hasOriginal := english[id]
			if !translated || !hasOriginal || !slices.Equal(blanks, originalBlanks) {
				t.Errorf("%s has %v in English, and %v in %s", id, originalBlanks, blanks, language)
			}
			for _, count := range []int{0, 1, 3, 7} {
				if Fill(ID(id), Args{Count: count, Text: "x", Place: "x"}) == id {
					t.Errorf("%s has no form for %d in %s", id, count, language)
				}
			}
		}
	}
}

// sourceFiles lists the Go files under some folders, but for tests.
func sourceFiles(t *testing.T, folders ...string) []string {
	var paths []string
	for _, folder := range folders {
		err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
			if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
				paths = append(paths, path)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return paths
}

func TestEveryIdInTheSourceHasAText(t *testing.T) {
	// A game may have texts in its own folder, beside this one.
	english := map[string][]string{}
	for _, path := range testenv.Must(filepath.Glob("../*/*en.toml")) {
		maps.Copy(english, blanksIn(t, path))
	}
	// An id is known by what stands before it, since a widget's id or a file's name looks the same.
	const before = `locale\.(?:Text|Fill|ID|Switch)\((?:"[a-z_.]+", )?|near\(|&r, |&left, |&right, |return |true: |false: |id :?= `
	usedID := regexp.MustCompile(`(?:` + before + `)"([a-z]+\.[a-z_]+)"`)
	found := 0
	for _, path := range sourceFiles(t, "..") {
		source := string(testenv.Must(os.ReadFile(path)))
		for _, match := range usedID.FindAllStringSubmatch(source, -1) {
			id := match[1]
			if _, written := english[id]; !written {
				t.Errorf("%s uses %s, which has no text", path, id)
			}
			found++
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

func TestAGameCannotReplaceAnothersText(t *testing.T) {
	bundle := i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	rival := fstest.MapFS{"en.toml": {Data: []byte("[ending]\ntime_up = 'Mine.'")}}
	if err := load(bundle, engine.English, []fs.FS{files, rival}); err == nil || !strings.Contains(err.Error(), "ending.time_up") {
		t.Errorf("got %v", err)
	}
}
