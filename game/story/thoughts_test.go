package story

import (
	"os"
	"regexp"
	"slices"
	"testing"

	"stiny/engine"
	"stiny/engine/shadows/shadowstest"
	"stiny/game/locale"
	"stiny/tools/testenv"
)

func TestABotsMindIsToldWhenItChangesAndStaysOutOfTheStory(t *testing.T) {
	thought := func(percent int) engine.Thought {
		return engine.Thought{
			Aim: engine.Aim{Motive: "cutting_off", Target: "north"},
			Guesses: []engine.Guess{
				{Kind: "carrier_bound_for", Who: "ela", Target: "north", Percent: percent},
				{Kind: "thief_bound_for", Target: "ales", Percent: 12},
				{Kind: "cuts_off", Target: "west", Percent: 3},
			},
		}
	}
	var log engine.Log
	log.Reflect(1, "ada", thought(20))
	log.Reflect(2, "ada", thought(30))
	log.Reflect(2, "nora", thought(90))
	log.Reflect(3, "ada", thought(80))
	log.Reflect(4, "ada", engine.Thought{Aim: engine.Aim{Motive: "juggling"}})
	history := engine.History{District: shadowstest.Grid(), Seats: []engine.Seat{{ID: "ela", Name: "Ela"}}, Played: 4, Events: log.Events()}
	narrator := NarratorOf(history, Narration{})
	if lines := narrator.Lines(); len(lines) > 0 {
		t.Errorf("the story has %+v", lines)
	}

	narrator.Viewer = "ada"
	var got []string
	for _, line := range narrator.Thoughts(narrator.Memories) {
		got = append(got, line.When+"|"+line.Text)
	}
	want := []string{
		"Turn 1|Cuts off the way out by North.",
		"Turn 1|Possible: Ela is carrying a seal to North.",
		"Turn 1|Possible: someone is after a seal at Alšovy sady.",
		"Turn 3|Cuts off the way out by North.",
		"Turn 3|Strong suspicion: Ela is carrying a seal to North.",
		"Turn 3|Possible: someone is after a seal at Alšovy sady.",
		"Turn 4|juggling",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEveryMotiveAndGuessOfThePursuitsBotsHasAText(t *testing.T) {
	onlySpoken := []string{"spotting", "spotting_seal", "puzzled", "taking_here", "already_done"}
	for group, source := range map[locale.ID]struct{ file, pattern string }{
		"aim":   {"voice.go", ` motive = "(\w+)"`},
		"guess": {"guesses.go", `GuessKind = "(\w+)"`},
	} {
		code := testenv.Must(os.ReadFile("../../ai/shadows/bots/" + source.file))
		names := regexp.MustCompile(source.pattern).FindAllStringSubmatch(string(code), -1)
		if len(names) == 0 {
			t.Errorf("%s declares nothing", source.file)
		}
		for _, name := range names {
			if id := locale.Of(group, name[1]); locale.Text(id) == string(id) && !slices.Contains(onlySpoken, name[1]) {
				t.Errorf("%s has no text", id)
			}
		}
	}
}
