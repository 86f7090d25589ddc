package screen

import (
	"slices"
	"testing"

	"stiny/engine/castle"
	"stiny/game/locale"
)

func TestTheWheelsOfEveryMissionHaveAHeading(t *testing.T) {
	for _, mission := range slices.Concat(castle.Missions, castle.PairMissions) {
		if heading, exists := locale.Lookup(locale.Of("lock", mission)); !exists {
			t.Errorf("a keyholder would read %q", heading)
		}
	}
}
