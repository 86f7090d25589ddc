package locale

import (
	"fmt"
	"go/ast"
	"go/types"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"stiny/engine"
	"stiny/tools/testenv"
)

// textsOf has every text of a language under its id, with all its plural forms.
func textsOf(t *testing.T, language string) map[string]string {
	texts := map[string]string{}
	for _, path := range testenv.Must(filepath.Glob("*" + language + ".toml")) {
		var groups map[string]map[string]any
		if err := toml.Unmarshal(testenv.Must(os.ReadFile(path)), &groups); err != nil {
			t.Fatal(err)
		}
		for group, entries := range groups {
			for name, text := range entries {
				texts[group+"."+name] = fmt.Sprint(text)
			}
		}
	}
	return texts
}

func forbid(t *testing.T, texts map[string]string, pattern, why string) {
	t.Helper()
	forbidden := regexp.MustCompile(pattern)
	for id, text := range texts {
		if found := forbidden.FindString(text); found != "" {
			t.Errorf("%s has %q: %s", id, found, why)
		}
	}
}

func TestTheCzechKeepsToItsGlossary(t *testing.T) {
	texts := textsOf(t, "cs")
	maps.Copy(texts, czechFaults())
	maps.Copy(texts, czechPlaques())
	glossary := string(testenv.Must(os.ReadFile("../../docs/czech.md")))
	rows := regexp.MustCompile(`(?m)^\| [a-z].* \| .* \| (.*) \|$`).FindAllStringSubmatch(glossary, -1)
	if len(rows) < 20 {
		t.Fatalf("the glossary has only %d rows", len(rows))
	}
	var stems []string
	for _, row := range rows {
		stems = append(stems, strings.Split(row[1], ", ")...)
	}
	forbid(t, texts, `(?i)(?:^|[^\pL{])(?:`+strings.Join(stems, "|")+`)`, "see the glossary in docs/czech.md")
}

func TestTheCzechHasItsOwnQuotesAndFitsItsPrepositions(t *testing.T) {
	texts := textsOf(t, "cs")
	forbid(t, texts, `["”]`, "Czech quotes are „ and “")
	forbid(t, texts, `(?:^|\PL)[zvZV]e? (?:{{\.(?:Count|Last|Turn)}}|{(?:turn|day|count)})`, "write z(e) or v(e) before a number")
	for open, want := range map[string]string{
		"z(e) 1, z(e) 2, z(e) 5, z(e) 7, z(e) 10, z(e) 17, z(e) 28, z(e) 50": "z 1, ze 2, z 5, ze 7, z 10, ze 17, ze 28, z 50",
		"Z(e) 100, z(e) 500, z(e) 1000, z(e) 4000":                           "Ze 100, z 500, z 1000, ze 4000",
		"v(e) 3. a v(e) 7. tahu, v(e) 14, v(e) 15, v(e) 30, v(e) {turn}":     "ve 3. a v 7. tahu, ve 14, v 15, ve 30, v(e) {turn}",
	} {
		if got := FitPrepositions(open); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAMapsCreditIsInCzech(t *testing.T) {
	Use(engine.Czech)
	defer Use(engine.English)
	if got := Credit("© OpenStreetMap contributors · heights from SRTM"); got != "© přispěvatelé OpenStreetMap · výšky ze zdroje SRTM" {
		t.Errorf("got %q", got)
	}
}

func TestBothLanguagesFillTheSameNamedBlanks(t *testing.T) {
	// Czech needs the gender of people whom English does not name, and both may write a count or leave it to the form.
	named := regexp.MustCompile(`{(place|places|target|names|metres|day|turn|record|time|clause|cost|code|gold)[:}]`)
	czech := textsOf(t, "cs")
	for id, english := range textsOf(t, "en") {
		for _, blank := range named.FindAllStringSubmatch(english, -1) {
			if !strings.Contains(czech[id], "{"+blank[1]) {
				t.Errorf("the Czech of %s lacks %s", id, blank[0])
			}
		}
	}
}

func TestNoTextNamesAKeyThatCanBeRebound(t *testing.T) {
	for _, language := range Languages {
		texts := textsOf(t, string(language))
		// These tell of the keys that work the widgets, or use the word in another sense.
		for _, id := range []string{"keys.help", "settings.keyboard", "key_name.space", "ask_action.submit"} {
			delete(texts, id)
		}
		forbid(t, texts, `\b(?:Enter|Space|[Mm]ezerník|F\d+\b)|\([A-Z]\)|(?:Press|[Kk]láves[a-z]*) [A-Z]\b`, "name its action with .Key")
	}
}

// worded are the calls and the fields that put a text on the screen.
var worded = regexp.MustCompile(`^(?:.*\.(?:Text|Paragraph|TwoLines|Tip|FormRow|Sheet|Confirm|Tell|Report)|Label|Tip|Hint)$`)

func TestNoScreenShowsALiteralWordOrARawErrorOrAsksForAKey(t *testing.T) {
	word := regexp.MustCompile(`[A-Za-z]{3}`)
	checked := 0
	check := func(path, receiver string, values ...ast.Expr) {
		if !worded.MatchString(receiver) || strings.HasPrefix(receiver, "locale.") {
			return
		}
		for _, value := range values {
			checked++
			text, _ := constantOf(value)
			if word.MatchString(text) || strings.Contains(types.ExprString(value), ".Error()") {
				t.Errorf("%s gives %s to %s", path, types.ExprString(value), receiver)
			}
		}
	}
	inspect(t, sourceFiles(t, ".."), `"stiny/game/ui"`, func(path string, node ast.Node) {
		switch node := node.(type) {
		case *ast.CallExpr:
			check(path, types.ExprString(node.Fun), node.Args...)
		case *ast.KeyValueExpr:
			check(path, types.ExprString(node.Key), node.Value)
		case *ast.SelectorExpr:
			if strings.HasPrefix(types.ExprString(node), "ebiten.Key") {
				t.Errorf("%s asks for %s, and not for an action", path, types.ExprString(node))
			}
		}
	})
	if checked < 500 {
		t.Errorf("only %d values were checked", checked)
	}
}
