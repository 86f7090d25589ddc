package shadows_test

import (
	"bytes"
	"testing"

	"stiny/engine"
	"stiny/engine/games"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testenv"
)

func TestSnapshotsOfEveryTurnAreThoseThatAreTakenWhole(t *testing.T) {
	diaries := []string{`"diary":null`, "", `\"clues":null <é>`, "", ""}
	for _, rules := range games.MustFind(shadows.ID).RuleSets() {
		game := testenv.Must(games.Deal(engine.Setup{Rules: rules, District: shadowstest.Grid(), Seed: 7}))
		snapshots := engine.SnapshotsOf(game)
		for {
			got := testenv.Must(snapshots.AppendTo([]byte("before")))
			if want := append([]byte("before"), testenv.Must(game.Snapshot())...); !bytes.Equal(got, want) {
				t.Fatalf("%s, turn %d: got\n%s\nwant\n%s", rules.Title(), game.Turn(), got, want)
			}
			if game.Outcome() != nil {
				break
			}
			decisions := map[engine.SeatID]engine.Decision{}
			for i, seat := range game.Actors() {
				decisions[seat] = engine.Decision{Action: engine.Action{Type: engine.Wait}, Diary: diaries[(game.Turn()+i)%len(diaries)]}
			}
			game.Resolve(decisions)
		}
		if state := game.(*shadows.Game).State; len(state.Clues) < 2 || len(state.Characters[0].Diary) < 2 {
			t.Errorf("%s: the match has too few clues or diary entries to show anything", rules.Title())
		}
	}
}
