package screen

import (
	"reflect"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
	"stiny/game/castle/halls"
	"stiny/game/castle/moments"
	"stiny/game/moment"
	"stiny/scene/camera"
)

// showing is all of a beat that reaches the eye or the ear, but for the faces, which halls tests.
type showing struct {
	moment  moment.Moment
	fact    engine.Fact
	camera  camera.Camera
	tension float32
	walks   bool
}

func showingsOf(before, after *castle.View) []showing {
	var all []showing
	for _, beat := range halls.Beats(before, after) {
		shown := showing{moment: moments.Of(after, beat.Fact), fact: beat.Fact, camera: beat.Camera(), tension: beat.Tension()}
		shown.walks = beat.Walkers(0.6) > 0
		all = append(all, shown)
	}
	return all
}

func TestHiddenRolesChangeNoMomentCameraSpeechOrMusic(t *testing.T) {
	compared := 0
	for seed := range engine.Seed(len(castle.Guests)) {
		game := castletest.Deal(seed)
		dice := seed.Dice("test", 0)
		seat := castle.Guests[seed].ID
		for game.Outcome() == nil {
			before := game.View(seat)
			game.Resolve(castletest.RandomDecisions(game, dice))
			if game.Outcome() != nil {
				break
			}
			want := showingsOf(before, game.View(seat))
			if got := showingsOf(before, castletest.Redraw(game, seat, dice).View(seat)); !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d: %s gets %+v, and with other secrets %+v", seed, seat, want, got)
			}
			compared += len(want)
		}
	}
	if compared < 100 {
		t.Errorf("only %d beats were compared", compared)
	}
}
