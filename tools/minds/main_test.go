package main

import (
	"slices"
	"testing"

	"stiny/ai/agent"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/tools/testenv"
)

func TestTheFullMindMakesHalfTheCallsAndHalfOfEachIsTheSameBeginning(t *testing.T) {
	lhotka := testenv.Must(content.Survey(testenv.Content(t, "maps/lhotka.osm.pbf"), content.MapOptions{})).District
	var basic, full meter
	for seed := range engine.Seed(12) {
		testenv.Must(play(lhotka, seed, agent.Basic, &basic))
		testenv.Must(play(lhotka, seed, agent.Full, &full))
	}
	if 2*full.calls > basic.calls {
		t.Errorf("the full mind made %d calls, and the basic one %d", full.calls, basic.calls)
	}
	if least := slices.Min(full.sharedPercents); least < 50 {
		t.Errorf("only %d%% of one prompt was the same beginning", least)
	}
}
