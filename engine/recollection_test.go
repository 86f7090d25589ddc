package engine_test

import (
	"reflect"
	"testing"

	"stiny/engine"
)

func TestTheViewsOfAllTurnsShareTheirMemoriesAndACopyGoesItsOwnWay(t *testing.T) {
	team := []engine.SeatID{"ada", "nora"}
	var log engine.Log
	for _, seat := range []engine.SeatID{"ada", "ela", "nora"} {
		log.Add(1, engine.Wrote{Author: seat}, seat)
	}
	early := log.Everything()
	log.MemoriesOfTeam("detectives", team)
	copied := log.Copy()
	log.Add(2, engine.Wrote{Author: "ada", Text: "in the original"}, "ada")
	copied.Add(2, engine.Wrote{Author: "ada", Text: "in the copy"}, "ada")

	if late := log.Everything(); len(early) != 3 || &late[0] != &early[0] {
		t.Errorf("the lists are not shared: %v and %v", early, late)
	}
	for _, each := range []*engine.Log{&copied, &log} {
		want := engine.Everything(each.Events())
		if got := each.Everything(); !reflect.DeepEqual(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
		if got := each.MemoriesOfTeam("detectives", team); !reflect.DeepEqual(got, []engine.Memory{want[0], want[2], want[3]}) {
			t.Errorf("the team has %v", got)
		}
	}
}
