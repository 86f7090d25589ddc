package main

import (
	"encoding/csv"
	"fmt"
	"html"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"stiny/game/brief"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

// partOfPage is what a report says of one match, as text.
func partOfPage(out string, match int) string {
	_, part, _ := strings.Cut(read(out, "report.html"), fmt.Sprintf(`id="match-%d"`, match))
	part, _, _ = strings.Cut(part, `id="match-`)
	return html.UnescapeString(part)
}

func TestTenSeedsPlayEveryStartAndEachGivesItsMatchAlone(t *testing.T) {
	const seedColumn, swapColumn, hashColumn = 1, 2, 14
	sh, _ := newShell(t, nil)
	players := []string{"--rules", "classic", "--detectives", "bot:greedy", "--shadows", "bot:random"}
	got := printed[standings](sh, 0, append([]string{"arena", "--matches", "10"}, players...)...)
	for i, start := range got.Starts {
		if start.Matches < 1 || start.Matches > 2 {
			t.Errorf("start %d has %d matches", i+1, start.Matches)
		}
	}
	row := testenv.Must(csv.NewReader(strings.NewReader(read(got.Out, "results.csv"))).ReadAll())[4]
	alone := sh.summary(0, append([]string{"run", "--seed", row[seedColumn], "--swap"}, players...)...)
	if len(got.Starts) != 9 || row[swapColumn] != "true" || string(alone.StateHash) != row[hashColumn] {
		t.Errorf("of %d starts, the fourth match is %v, and alone it ends in %s", len(got.Starts), row, alone.StateHash)
	}
	if !strings.Contains(partOfPage(got.Out, 4), "--seed "+row[seedColumn]+" --swap") {
		t.Error("the report does not give the match's deal")
	}
}

func TestAReportHasTheBriefThatTheMatchsRunGives(t *testing.T) {
	sh, _ := newShell(t, nil)
	for _, game := range []string{"shadows", "castle"} {
		out := printed[standings](sh, 0, "arena", "--game", game, "--matches", "2").Out
		part := partOfPage(out, 2)
		want := printed[brief.Brief](sh, 0, "story", out, "--match", "2", "--brief")
		if !strings.Contains(part, want.Paragraph) || len(want.Moments) == 0 {
			t.Errorf("%s: the report lacks %q", game, want.Paragraph)
		}
		for _, moment := range want.Moments {
			cited := regexp.MustCompile(fmt.Sprintf(`%s <cite>\[records? %d\b`, regexp.QuoteMeta(moment.Text), moment.Records[0]))
			if !cited.MatchString(part) {
				t.Errorf("%s: the report lacks %+v", game, moment)
			}
		}
		if strings.Contains(read(out, "report.html"), "All the planners") {
			t.Errorf("%s: bots were set beside planners", game)
		}
		expectRefusal(sh, "no finished match 3", "story", out, "--match", "3")
	}
}

func TestNoDollarsStandAloneInAReport(t *testing.T) {
	sh, _ := newShell(t, nil)
	ran := sh.run("arena", "--players", flashLite+",bot:random", "--matches", "1", "--out", filepath.Join(sh.home, "t"))
	markdown := strings.ReplaceAll(read(sh.home, "t", "report.md"), `\`, "")
	if !regexp.MustCompile(`Cost per goal .*\$`).MatchString(markdown) {
		t.Errorf("no goal has a cost in %s", markdown)
	}
	shown := ran.stdout + ran.stderr + markdown + read(sh.home, "t", "report.html")
	rest := regexp.MustCompile(`\$[\d.]+ \([\d.]+ CZK\)`).ReplaceAllString(shown, "")
	if alone := regexp.MustCompile(`.{0,30}\$\d.{0,10}`).FindAllString(rest, -1); len(alone) > 0 {
		t.Errorf("these are in dollars only: %q", alone)
	}
}

func TestAReportHasAModelsSurprisesAndItsBillInTwoCurrencies(t *testing.T) {
	sh, _ := newShell(t, func(fake.Request) fake.Reply {
		return fake.Reply{Text: `{"action": {"type": "wait"}, "message": "<b>Idle</b> [on](purpose)"}`}
	})
	writeInHome(sh, "settings.toml", "currency = '<pts>'\ncurrency_per_usd = 1000")
	args := short(sh, "--shadows", flashLite, "--matches", "1")
	got := printed[standings](sh, 0, args...)
	bill := fmt.Sprintf("%s (%.2f <pts>)", got.Cost, 1000*got.Cost.Dollars())
	page, markdown := read(got.Out, "report.html"), read(got.Out, "report.md")
	shown := map[string]string{
		"the terminal": sh.run(args...).stdout,
		"the page":     html.UnescapeString(page),
		"the Markdown": strings.ReplaceAll(markdown, `\`, ""),
	}
	for name, text := range shown {
		// It stands in the summary, and as the cost of the model's one match.
		if got.Cost == 0 || strings.Count(text, bill) < 2 {
			t.Errorf("%s lacks %s", name, bill)
		}
	}
	if strings.Contains(page+markdown, "<pts>") || strings.Contains(page, "<b>Idle") || strings.Contains(markdown, "[on](purpose)") {
		t.Error("a currency's name or a message is markup")
	}
	if !strings.Contains(page, `<a href="#match-1">`) || !strings.Contains(markdown, "(report.html#match-1)") {
		t.Error("no surprise leads to its match")
	}
	surprise := regexp.MustCompile(`(\pL+) stays put\. All the planners choose otherwise: .*?\[record (\d+)\]`)
	found := surprise.FindStringSubmatch(partOfPage(got.Out, 1))
	if found == nil {
		t.Fatalf("standing still is no surprise in %s", markdown)
	}
	told := sh.run("story", got.Out, "--match", "1").stdout
	if cited := fmt.Sprintf("[record %s] **%s says** · stays put", found[2], found[1]); !strings.Contains(told, cited) {
		t.Errorf("the story lacks %q", cited)
	}
}
