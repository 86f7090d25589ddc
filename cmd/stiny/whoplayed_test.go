package main

import (
	"html"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"stiny/game/brief"
	"stiny/tools/fake"
)

func TestARatingSaysWhatItsServerAnsweredAsAndOnlyPlayedStartsAreListed(t *testing.T) {
	sh, _ := newShell(t, nil)
	out := filepath.Join(sh.home, "t")
	terminal := sh.run(short(sh, "--players", flashLite+",bot:random", "--matches", "1", "--out", out)...).stdout
	page, markdown := read(out, "report.html"), strings.ReplaceAll(read(out, "report.md"), `\`, "")
	for name, text := range map[string]string{"the terminal": terminal, "the page": page, "the Markdown": markdown} {
		inVerdict := strings.Contains(text, "The server of "+flashLite+" answered as "+fake.Version)
		inTable := strings.Contains(text, flashLite+" (answered as "+fake.Version+")")
		if !inVerdict || !inTable || strings.Contains(text, "bot:random (answered") {
			t.Errorf("%s has it in the verdict: %t, and in the table: %t", name, inVerdict, inTable)
		}
	}
	_, starts, _ := strings.Cut(page, "<h2>By start</h2>")
	starts, _, _ = strings.Cut(starts, "</table>")
	if strings.Count(starts, "<tr>") != 2 || strings.Count(starts, "<circle") != 1 || strings.Contains(markdown, "| 0 | – |") {
		t.Errorf("the starts are %s", starts)
	}
}

func TestAForkTellsWhoDecidedEachTurnWhoAnsweredAndWhoPaid(t *testing.T) {
	sh, server := newShell(t, nil)
	original := sh.cutShort(server, 12, fake.Play, "run", "--rules", "classic", "--shadows", flashLite)
	fork := sh.summary(0, from(original, 3)...).Run
	forkOfFork := sh.summary(0, from(fork, 4)...).Run
	for run, firstOwnTurn := range map[string]string{fork: "3", forkOfFork: "4"} {
		out := t.TempDir()
		sh.run("dossier", run, "--out", out, "--no-photos", "--no-chances")
		for name, text := range map[string]string{
			"the brief":   sh.run("story", run, "--brief").stdout,
			"the story":   sh.run("story", run).stdout,
			"the dossier": html.UnescapeString(read(out, "dossier.html")),
		} {
			for _, want := range []string{
				"In turns 1 to 2, the detectives were played by the built-in bot “planner”, " +
					"and the Shadows by the model " + flashLite + ".",
				"From turn 3, every seat",
				"answered as " + fake.Version,
				"No model was called from turn " + firstOwnTurn + " on. The calls of the repeated turns are on the original run's bill.",
			} {
				if !strings.Contains(strings.ReplaceAll(text, `\`, ""), want) {
					t.Errorf("%s from turn %s lacks %q", name, firstOwnTurn, want)
				}
			}
			if strings.Contains(text, "mind=") {
				t.Errorf("%s has a model's options", name)
			}
		}
	}
	afresh := printed[brief.Brief](sh, 0, "story", sh.summary(0, from(fork, 1)...).Run, "--brief").Paragraph
	if strings.Contains(afresh, fake.Version) || strings.Contains(afresh, "original") {
		t.Errorf("with no turn repeated: %s", afresh)
	}
}

func TestEveryCommandOnARunSaysHowToNameATournamentsMatch(t *testing.T) {
	sh, _ := newShell(t, nil)
	dir := printed[standings](sh, 0, short(sh, "--game", "pursuit", "--matches", "1")...).Out
	out := filepath.Join(sh.home, "out")
	for _, args := range [][]string{
		{"story", dir}, {"chances", dir}, {"film", dir}, {"replay", dir}, {"verify", dir}, {"dossier", dir, "--out", out},
		{"prompt", dir, "--turn", "1", "--seat", "ada"},
		{"ask", dir, "--turn", "1", "--seat", "ada", "--players", "bot:random"},
		{"shot", "--run", dir, "--moments", "--out", out},
	} {
		expectRefusal(sh, "with --match N", args...)
		expectRefusal(sh, "no finished match 9", append(args, "--match", "9")...)
	}
	if got := sh.run("prompt", dir, "--match", "1", "--turn", "1", "--seat", "ada"); !strings.Contains(got.stdout, "in turn 1") {
		t.Errorf("got %+v", got)
	}
	expectRefusal(sh, "leave out --match", "story", matchDir(dir, 1), "--match", "1")
	expectRefusal(sh, "not castle", "story", dir, "--match", "1", "--game", "castle")
}

func TestACastlesBriefGivesEachMomentsTurn(t *testing.T) {
	sh, _ := newShell(t, nil)
	run := sh.summary(0, "run", "--game", "castle", "--seed", "3").Run
	moments := printed[brief.Brief](sh, 0, "story", run, "--brief").Moments
	headings := regexp.MustCompile(`(?m)^\*\*.* · Turns? [\d–]+\.\*\*`).FindAllString(sh.run("story", run, "--brief").stdout, -1)
	if len(moments) == 0 || len(headings) != len(moments) {
		t.Errorf("%d moments have the headings %q", len(moments), headings)
	}
}
