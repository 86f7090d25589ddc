package session_test

import (
	"context"
	"net/http/httptest"
	"slices"
	"testing"

	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/game/session"
	"stiny/game/settings"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

// withLiveResearch has bots play the default rules on the grid, where a fake Wikipedia answers. The detectives start at the memorials.
func withLiveResearch(t *testing.T, invented bool) session.Options {
	server := httptest.NewServer(fake.Wikipedia{
		{Title: "The park", Text: "The park was laid out beside a pond. It has oaks.", Lat: 50.005, Lon: 14.007},
	})
	t.Cleanup(server.Close)
	t.Setenv("STINY_WIKIPEDIA_URL", server.URL)
	home := content.Home(t.TempDir())
	testenv.Write(t, settings.Path(home), "live_research = true\n")

	plan := shadowstest.Grid().Plan
	plan.Invented = invented
	plan.Origin = district.LatLon{Lat: 50, Lon: 14}
	node := shadowstest.Node
	plan.Starts = []district.Start{{
		Detectives: [3]district.NodeID{node(500, 500), node(500, 700), node(300, 500)},
		Shadows:    [3]district.NodeID{node(1000, 1000), node(900, 1000), node(1000, 900)},
	}}
	return session.Options{
		Home:     home,
		Profile:  testenv.Must(session.OpenProfile(home)),
		District: testenv.Must(district.New(plan)),
		Rules:    shadows.Night(),
		Seed:     new(engine.Seed(1)),
	}
}

func TestLiveResearchTakesTwoActionsUnderTheDefaultRulesAndSurvivesAPause(t *testing.T) {
	options := withLiveResearch(t, false)
	first := testenv.Must(session.New(options))
	want := shadows.Night()
	want.QuickResearch = false
	if first.Run.Protocol.Rules != want {
		t.Fatalf("dealt with %+v", first.Run.Protocol.Rules)
	}
	ctx, pause := context.WithCancel(t.Context())
	defer pause()
	paused, _ := first.Play(ctx, func() {
		if first.Run.Game.Turn() > 1 {
			pause()
		}
	})
	if paused.Winner != nil || paused.Turns == 0 {
		t.Fatalf("the match did not pause: %+v", paused)
	}

	resumed := testenv.Must(session.Resume(options.Profile, paused.Run, nil))
	played := testenv.Must(resumed.Play(t.Context(), nil))
	var readArticle, paid bool
	for _, event := range resumed.Run.Game.Events() {
		switch fact := event.Fact.(type) {
		case shadows.Found:
			isArticle := func(result shadows.Result) bool { return result.Title == "The park" }
			readArticle = readArticle || slices.ContainsFunc(fact.Results, isArticle)
		case shadows.TokenEarned:
			paid = true
		}
	}
	if !readArticle || !paid {
		t.Errorf("an article was read: %t; a report was paid: %t", readArticle, paid)
	}
	if verified, err := record.Verify(played.Run); err != nil || verified.StateHash != played.StateHash {
		t.Errorf("verified %+v, %v", verified, err)
	}
}

func TestResearchStaysQuickOnAnInventedBoardAndOffline(t *testing.T) {
	offline := withLiveResearch(t, false)
	offline.Profile = offline.Profile.Offline()
	for name, options := range map[string]session.Options{"invented": withLiveResearch(t, true), "offline": offline} {
		run := testenv.Must(session.New(options)).Run
		if run.Protocol.Rules != shadows.Night() {
			t.Errorf("%s: dealt with %+v", name, run.Protocol.Rules)
		}
		testenv.Must(0, run.Close())
	}
}
