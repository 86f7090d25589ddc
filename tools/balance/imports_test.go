package main

import (
	"reflect"
	"runtime"
	"testing"

	"stiny/ai/arena"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/tools/testenv"
)

func TestASmallImportIsFairAndTheSameOnAnyNumberOfCores(t *testing.T) {
	const seeds = 200
	importOn := func(cores int) *district.District {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		const file = "../../assets/survey/testdata/grid-500m-6km.osm.gz"
		return testenv.Must(content.Survey(file, content.MapOptions{Referee: arena.Fairness})).District
	}
	town := importOn(1)
	if !reflect.DeepEqual(town.Plan, importOn(4).Plan) {
		t.Error("four cores give another district")
	}
	setup := engine.Setup{District: town, Rules: shadows.Night()}
	results := testenv.Must(arena.Series(t.Context(), setup, planners.players(shadows.ID), seeds))
	if share := detectivesWin(results).Share(); share < 0.35 || share > 0.65 {
		t.Errorf("the detectives win %.2f", share)
	}
}

// A failure means that the rules or the bots have changed the balance, and that the camps should be chosen again.
func TestTheRealMapsKeepTheirOwnCamps(t *testing.T) {
	for _, file := range []string{lhotkaFile, pragueFile} {
		path := testenv.Content(t, "maps/"+file)
		plain := testenv.Must(content.Survey(path, content.MapOptions{}))
		judged := testenv.Must(content.Survey(path, content.MapOptions{Referee: arena.Fairness}))
		if !reflect.DeepEqual(plain.Starts, judged.Starts) || len(plain.Starts) < 12 {
			t.Errorf("%s has %d starts, and the referee left %d", file, len(plain.Starts), len(judged.Starts))
		}
	}
}
