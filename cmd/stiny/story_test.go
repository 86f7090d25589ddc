package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"stiny/game/brief"
	"stiny/game/story"
	"stiny/tools/testenv"
)

func TestAStoryIsReadFromTheEventsWithNoSimulation(t *testing.T) {
	sh, _ := newShell(t, nil)
	run := sh.summary(0, "run", "--seed", "2").Run
	path := filepath.Join(run, "events.jsonl")
	events := string(testenv.Must(os.ReadFile(path)))
	testenv.Write(t, path, regexp.MustCompile(`"area":"[^"]*"`).ReplaceAllString(events, `"area":"atlantis"`))

	if r := sh.run("story", run); r.status != 0 || !strings.Contains(r.stdout, "Atlantis") {
		t.Errorf("story: %+v", r)
	}
	if r := sh.run("verify", run); r.status != exitFailed {
		t.Errorf("verify: %+v", r)
	}
}

func TestAStoryIsToldInTheLanguageOfItsRun(t *testing.T) {
	sh, _ := newShell(t, nil)
	for language, want := range map[string]string{"cs": "## Den 1 · Kulatý stůl", "en": "## Day 1 · Round table"} {
		run := sh.summary(0, "run", "--game", "castle", "--seed", "2", "--lang", language).Run
		if r := sh.run("story", run); r.status != 0 || !strings.Contains(r.stdout, want) || strings.Contains(r.stdout, `\: `) {
			t.Errorf("story: %+v", r)
		}
	}
}

func TestEveryEntryOfAStoryHasTheNumberOfItsEvent(t *testing.T) {
	sh, _ := newShell(t, nil)
	for game, want := range map[string]string{"shadows": " · plan: ", "castle": "'s suspicions, from 0 to 100: "} {
		run := sh.summary(0, "run", "--game", game, "--seed", "2").Run
		events := storedEvents(t, run)
		page := printed[story.Page](sh, 0, "story", run)
		for _, entry := range page.Entries {
			event := events[entry.Record]
			isMisquoted := entry.Speaker != "" && event.Fact.Text != "" && !strings.HasPrefix(entry.Text, event.Fact.Text)
			isOtherKind := entry.Kind != story.DecisionKind && event.Kind != string(entry.Kind)
			if event.Turn != entry.Turn || event.ID == 0 || isMisquoted || isOtherKind {
				t.Fatalf("%+v tells %+v", entry, event)
			}
		}
		markdown := sh.run("story", run).stdout
		_, body, _ := strings.Cut(markdown, "\n## ")
		unnumbered := regexp.MustCompile(`(?m)^[^\[#>\n].*`).FindAllString(body, -1)
		// The first heading, the bill and the map's credit tell no event.
		if len(unnumbered) > 3 || len(page.Entries) < 100 || strings.Contains(markdown, `\`) {
			t.Errorf("%s has %d entries, these lines with no number, or a backslash: %q", game, len(page.Entries), unnumbered)
		}
		if !strings.Contains(markdown, want) {
			t.Errorf("%s has no %q", game, want)
		}
	}
}

func TestAStoryIsFilteredBySeatAndTurns(t *testing.T) {
	sh, _ := newShell(t, nil)
	run := sh.summary(0, "run", "--seed", "2").Run
	turns := map[int]bool{}
	for _, entry := range printed[story.Page](sh, 0, "story", run, "--seat", "hugo", "--turns", "1-4").Entries {
		turns[entry.Turn] = true
		if entry.Turn > 4 || entry.Speaker != "" && entry.Speaker != "hugo" || !strings.Contains(entry.Heading+entry.Text, "Hugo") {
			t.Errorf("it keeps %+v", entry)
		}
	}
	moments := printed[brief.Brief](sh, 0, "story", run, "--brief", "--seat", "hugo", "--turns", "3-").Moments
	isOthers := func(m brief.Moment) bool { return m.Turn < 3 || !slices.Contains(m.Seats, "hugo") }
	if len(turns) < 2 || len(moments) == 0 || slices.ContainsFunc(moments, isOthers) {
		t.Errorf("it keeps the turns %v and the moments %+v", turns, moments)
	}
	for want, flags := range map[string][]string{
		`no character "marek"; choose from ada`: {"--seat", "marek"},
		"has no turn 99":                        {"--turns", "99-100"},
		"write it like 3-7":                     {"--turns", "4-2"},
		"not a range of turns":                  {"--turns", "-"},
		"goes with --brief":                     {"--chances"},
	} {
		if r := sh.run(append([]string{"story", run}, flags...)...); r.status != exitUsage || !strings.Contains(r.stderr, want) {
			t.Errorf("%v: %+v", flags, r)
		}
	}
}
