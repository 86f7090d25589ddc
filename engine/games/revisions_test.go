package games_test

import (
	"fmt"
	"os"
	"reflect"
	"testing"

	"stiny/engine/games"
)

// Each file in testdata is the rules as a run of that revision stored them. A key that came later is missing, and so off.
func TestAReleasedRevisionKeepsItsNumbers(t *testing.T) {
	for _, game := range games.All {
		for i, sets := range game.Revisions {
			for _, rules := range sets {
				path := fmt.Sprintf("testdata/%s-%d-%s.json", game.ID, i+1, rules.Title())
				numbers, err := os.ReadFile(path)
				if err != nil {
					t.Fatalf("%v; for a new revision, copy the rules there from the protocol.json of a run", err)
				}
				released, err := games.DecodeRules(game, numbers)
				if err != nil || !reflect.DeepEqual(rules, released) {
					t.Errorf("%s has %+v (%v), and the code %+v; put the change in a new revision", path, released, err, rules)
				}
			}
		}
	}
}
