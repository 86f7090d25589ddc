package narration

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"stiny/assets/builtin"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/game/locale"
	"stiny/game/story"
)

// journalOf tells Ada the facts of some turns, the first turn's first.
func journalOf(d *district.District, turns ...[]engine.Fact) []string {
	n := story.Narrator{Narration: Narration, District: d, Cast: shadows.Cast(false), Rules: shadows.Night()}
	n.Standpoint = engine.Standpoint{Viewer: "ada", Team: shadows.Detectives}
	for i, facts := range turns {
		for _, fact := range facts {
			n.Memories = append(n.Memories, engine.Memory{Turn: i + 1, Fact: fact})
		}
	}
	var lines []string
	for _, line := range n.Lines() {
		lines = append(lines, fmt.Sprint(line.Turn, " ", line.Text))
	}
	return lines
}

func TestFootstepsAreOneLineAndOnlyAsTheyBegin(t *testing.T) {
	north := shadows.FootstepsHeard{Hearer: "ada", Direction: district.North}
	west := shadows.FootstepsHeard{Hearer: "ada", Direction: district.West}
	nora := shadows.FootstepsHeard{Hearer: "nora", Direction: district.SouthEast}
	got := journalOf(shadowstest.Grid(), []engine.Fact{north, west, nora}, []engine.Fact{north, west}, []engine.Fact{west, nora})
	want := []string{
		"1 Footsteps: Ada hears them to the north and to the west; Nora hears them to the south-east.",
		"3 Footsteps: Nora hears them to the south-east.",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestASightingIsToldAgainOnlyWithASealOrAfterAGap(t *testing.T) {
	d := shadowstest.Grid()
	seen := []engine.Fact{shadows.Sighted{Watcher: "ada", Who: "ela", Area: d.Places[0].ID, Tick: 9}}
	laden := []engine.Fact{shadows.Sighted{Watcher: "ada", Who: "ela", Area: d.Places[0].ID, Tick: 9, Carrying: true}}
	heard := []engine.Fact{shadows.Heard{Hearer: "nora", Who: "ela", Area: d.Places[0].ID}}
	var turns string
	for _, line := range journalOf(d, seen, seen, laden, heard, nil, laden) {
		turns += line[:1]
	}
	if turns != "136" {
		t.Errorf("there are lines in the turns %s", turns)
	}
}

func TestOnlyTheFreshestTestimonyOfATurnIsToldAndInTheWitnesssWords(t *testing.T) {
	d := builtin.Practice()
	corners := shadows.Night().WitnessCorners(d)
	told := func(rank, turn int) engine.Fact {
		passing := shadows.Passing{Corner: corners[rank], Who: "ela", Turn: turn, Heading: district.NorthEast}
		return shadows.Testified{Asker: "ada", Area: d.Places[0].ID, Passing: passing}
	}
	got := journalOf(d, []engine.Fact{told(1, 4), told(0, 5)})
	if len(got) != 1 || !strings.Contains(got[0], "The baker") || !strings.Contains(got[0], "Ela came by on turn 5, heading north-east.") {
		t.Errorf("got %q", got)
	}
}

func TestEveryWitnessHasATradeOfTheirOwnInEveryLanguage(t *testing.T) {
	defer locale.Use(engine.English)
	d := builtin.Practice()
	for _, language := range locale.Languages {
		locale.Use(language)
		taken := map[string]bool{}
		for _, corner := range d.BusyCorners(len(trades)) {
			label := WitnessLabel(d, corner)
			if taken[label] || strings.Contains(label+WitnessName(d, corner), ".") {
				t.Errorf("in %s a witness is %q", language, label)
			}
			taken[label] = true
		}
	}
}

func TestAShadowWhoIsGoneAtOnceIsSaidToHideUnlessArrested(t *testing.T) {
	d := shadowstest.Grid()
	seen := shadows.Sighted{Watcher: "ada", Who: "ela", Area: d.Places[0].ID, Tick: 9}
	glimpsed := shadows.Sighted{Watcher: "ada", Who: "ela", Area: d.Places[0].ID}
	arrested := shadows.Arrested{Detective: "ada", Shadow: "ela", Area: d.Places[0].ID}
	var turns string
	for _, line := range journalOf(d, []engine.Fact{seen}, []engine.Fact{glimpsed}, []engine.Fact{arrested, glimpsed}) {
		if strings.Contains(line, "Only a search") {
			turns += line[:1]
		}
	}
	if turns != "2" {
		t.Errorf("hiding is told of in the turns %q", turns)
	}
}

func TestLingeringIsToldOnceButEachOfTheViewersSearches(t *testing.T) {
	d := shadowstest.Grid()
	turn := []engine.Fact{shadows.Noticed{Who: "ada", Area: d.Places[0].ID}, shadows.Searched{Who: "ada", Area: d.Places[0].ID}}
	got := strings.Join(journalOf(d, turn, turn, nil, turn), " ")
	if strings.Count(got, "lingered") != 1 || strings.Count(got, "searched") != 3 {
		t.Errorf("got %q", got)
	}
}
