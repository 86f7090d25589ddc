package districts

import (
	"slices"
	"strings"
	"testing"

	"stiny/assets/builtin"
	"stiny/assets/content"
	"stiny/assets/osm"
	"stiny/game/locale"
	"stiny/game/screens"
)

func TestEachOfTheGamesOwnMapsHasATitleAndADescription(t *testing.T) {
	var names []string
	for _, board := range builtin.Boards {
		names = append(names, board.Name)
	}
	for _, site := range screens.RealSites() {
		names = append(names, site.Name)
	}
	for _, name := range names {
		for _, id := range []locale.ID{locale.Of("map_title", name), locale.Of("map_about", name)} {
			if locale.Text(id) == string(id) {
				t.Errorf("there is no text %s", id)
			}
		}
	}
}

func TestStepsAreListedInTheOrderInWhichTheyCome(t *testing.T) {
	progress := tracker{now: standing{steps: []content.MapStep{content.FetchingMap, content.PlacingPlaces, content.ReadingHeights}}}
	progress.advance(content.MapProgress{Step: content.ReadingMap, Done: 1})
	progress.advance(content.MapProgress{Step: content.ReadingHeights, Done: 0.25})
	// A late word from a step that is over changes nothing.
	progress.advance(content.MapProgress{Step: content.FetchingMap, Done: 1})
	now := progress.read()
	want := []content.MapStep{content.FetchingMap, content.ReadingMap, content.ReadingHeights, content.PlacingPlaces}
	if !slices.Equal(now.steps, want) || now.current != 2 || now.done != 0.25 {
		t.Errorf("it stands at %+v", now)
	}
}

func TestWarningsThatCallForSomethingComeFirstAndInPlainWords(t *testing.T) {
	notes := explainWarnings([]string{
		"outlines left out: 3",
		"the sides are uneven: among bots the detectives win 80% of the matches; try another --size",
		"the play area has no buildings",
		"voids filled: 2; name other heights with --elevation",
	})
	if len(notes) != 3 || !strings.Contains(notes[0], "One side wins") || !strings.Contains(notes[1], "no buildings to hide") {
		t.Fatalf("the notes are %q", notes)
	}
	if !strings.HasSuffix(notes[2], "(outlines left out: 3; voids filled: 2).") {
		t.Errorf("the last note is %q", notes[2])
	}
}

func TestAUsersMapCanBeRemovedEvenIfItHasTheNameOfABoard(t *testing.T) {
	home := content.Home(t.TempDir())
	practice, _ := home.DefaultMap()
	own := *practice
	own.Name = "oldtown"
	own.Invented = false
	if _, err := home.ReplaceMap(t.Context(), &own); err != nil {
		t.Fatal(err)
	}
	var removable []string
	for _, listed := range cardsOf(home, practice) {
		if listed.removable {
			removable = append(removable, listed.name)
		}
	}
	if !slices.Equal(removable, []string{"oldtown"}) {
		t.Errorf("of %v, these can be removed: %v", home.Maps(), removable)
	}
}

func TestAnAnswerThatBreaksOffIsNotCalledAFile(t *testing.T) {
	for _, answer := range []string{"", `{"elements": [{"type": "node", "id": 1, "la`} {
		_, err := osm.Decode(t.Context(), "answer.json", []byte(answer), osm.Reading{})
		if got := explain(err, true); got != locale.Text("failure.cut_short") {
			t.Errorf("%q is explained as %q", answer, got)
		}
	}
}
