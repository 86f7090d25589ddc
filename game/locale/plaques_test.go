package locale

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"stiny/engine"
	"stiny/tools/testenv"
)

// plaquesIn finds the titles and texts of the plaques in a decoded file.
func plaquesIn(value any) (texts []string) {
	switch value := value.(type) {
	case []any:
		for _, child := range value {
			texts = append(texts, plaquesIn(child)...)
		}
	case map[string]any:
		title, hasTitle := value["title"].(string)
		if text, hasText := value["text"].(string); hasTitle && hasText {
			return []string{title, text}
		}
		for _, child := range value {
			texts = append(texts, plaquesIn(child)...)
		}
	}
	return texts
}

func TestEveryPlaqueOfTheGameCanBeReadInCzech(t *testing.T) {
	Use(engine.Czech)
	defer Use(engine.English)
	var texts []string
	for _, path := range append(testenv.Must(filepath.Glob("../../assets/builtin/*.toml")), "../../assets/survey/plaques.toml") {
		var file map[string]any
		if err := toml.Unmarshal(testenv.Must(os.ReadFile(path)), &file); err != nil {
			t.Fatal(err)
		}
		texts = append(texts, plaquesIn(file)...)
	}
	englishWord := regexp.MustCompile(`(?i)(^| )(the|was|of|in|at) `)
	for _, text := range texts {
		english := strings.ReplaceAll(text, "{place}", "Kampa")
		czech := Plaque(english)
		if czech == english || englishWord.MatchString(czech) || strings.Contains(czech, "Kampa") != strings.Contains(english, "Kampa") {
			t.Errorf("%q is %q", english, czech)
		}
	}
	if len(texts) < 40 {
		t.Errorf("only %d texts were found", len(texts))
	}
	got := Plaque("Rails were promised to Sv. Jan for forty years. ")
	if got != "Koleje k místu zvanému Sv. Jan se slibovaly čtyřicet let." {
		t.Errorf("got %q", got)
	}
}
