package screen

import (
	"testing"

	"stiny/game/screens/match"
	"stiny/game/ui"
)

func TestTheMinimapTakesACornerAndCoversNoPanel(t *testing.T) {
	u := &ui.UI{}
	u.Screen = ui.Rect{W: 1280, H: 720}
	playing := match.LayOutSmall(u)
	room := cutMinimapRoom(&playing)
	if room.X+room.W != 1280-ui.Margin || room.Y+room.H != 720-ui.Margin || playing.Right.Y+playing.Right.H > room.Y {
		t.Errorf("a player's is at %v in %+v", room, playing)
	}
	watching := match.LayOut(u)
	room = cutMinimapRoom(&watching)
	if room.X+room.W+ui.Gap != watching.Right.X || room.Y+room.H+ui.Gap != watching.Bar.Y {
		t.Errorf("a spectator's is at %v in %+v", room, watching)
	}
}
