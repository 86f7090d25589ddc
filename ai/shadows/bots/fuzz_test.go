package bots

import (
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/tools/testboards"
	"stiny/tools/testenv"
)

// Whatever a teammate says, an order names a place of the map, and a question alone is no order.
func FuzzOrders(f *testing.F) {
	board := testboards.Practice()
	nora := listenerOn(board, "nora")
	seeds := []string{
		"Hey Nora, go to Sulická, please.", "Noro a Viktore, jděte k Západní stezce!", "Viktor, West. Nora, meet me at Veverka",
		"Jdi na Veverku, Noro", "Všichni do úkrytu!", "Nora, follow Ada", "Nora, take the seal at Veverka?",
	}
	testenv.Fuzz(f, seeds, func(t *testing.T, text []byte) {
		given := nora.read(engine.Said{Speaker: "ada", Text: string(text)}).order
		if _, known := board.Place(district.PlaceID(given.place)); given.place != "" && !known {
			t.Errorf("the order is %+v", given)
		}
		isQuestion := strings.HasSuffix(string(text), "?") && len(nora.sentencesOf(string(text))) == 1
		if isQuestion && given.command != "" {
			t.Errorf("the question is taken for %+v", given)
		}
	})
}
