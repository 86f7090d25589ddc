package draft

import (
	"slices"
	"testing"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

func TestEveryKindOfFactIsClassifiedAndEveryTopicHasWords(t *testing.T) {
	team := teamOf(night(), "ela")
	for _, fact := range slices.Concat(shadows.Descriptor.Facts, engine.SharedFacts) {
		news, classified := team.newsIn(fact)
		if !classified || news.Topic != "" && !slices.Contains(topics, news.Topic) {
			t.Errorf("say in Team.newsIn whether %T is news, and rank its topic", fact)
		}
	}
	for _, topic := range topics {
		if words := team.Tell(News{Topic: topic, Who: "ada"}); textID.MatchString(words) {
			t.Errorf("%s is told as %q", topic, words)
		}
	}
}

// walker is Ela on a long way, who has just learned some facts, and had learned others a turn before.
func walker(earlier []engine.Fact, latest ...engine.Fact) (now, before *Team) {
	g := night()
	g.Character("ela").Target = farTarget(g, "ela")
	before = teamOf(g, "ela")
	now = teamOf(g, "ela")
	view := now.view()
	view.Played = 2
	view.Memories = nil
	for i, facts := range [][]engine.Fact{earlier, latest} {
		for _, fact := range facts {
			view.Memories = append(view.Memories, engine.Memory{Turn: i + 1, Fact: fact})
		}
	}
	for i := range view.Figures[:district.TeamSize] {
		view.Figures[i].Location = nil
		view.Figures[i].LastSeen = nil
	}
	return now, before
}

func TestQuietTurnsAndAHurryStopAtTheSameNews(t *testing.T) {
	north := shadows.FootstepsHeard{Hearer: "ela", Direction: district.North}
	beside := draftOf(night(), "ela").Me().Location.Point
	farAway := beside
	farAway.X += 1000_00
	for _, test := range []struct {
		fact engine.Fact
		want Topic
	}{
		{shadows.Moved{Who: "ela"}, ""},
		{north, ""},
		{shadows.FootstepsHeard{Hearer: "ela", Direction: district.NorthWest}, ""},
		{shadows.FootstepsHeard{Hearer: "ela", Direction: district.South}, Footsteps},
		{shadows.FootstepsHeard{Hearer: "hugo", Direction: district.North}, ""},
		{engine.Said{Speaker: "hugo", Text: "I will relay it."}, ""},
		{engine.Said{Speaker: "hugo", Text: "Wait for me, ela!"}, Message},
		{engine.Said{Speaker: "hugo", Signal: engine.Signal{Kind: shadows.Ordered}}, Message},
		{engine.Said{Speaker: "ela", Text: "Ela here."}, ""},
		{shadows.Sighted{Watcher: "hugo", Who: "ada", Point: farAway}, ""},
		{shadows.Sighted{Watcher: "hugo", Who: "ada", Point: beside}, Sighting},
		{shadows.Sighted{Watcher: "ela", Who: "ada", Point: farAway}, Sighting},
		{shadows.Sighted{Watcher: "hugo", Who: "ada", Point: farAway, Carrying: true}, Sighting},
		{shadows.Heard{Hearer: "hugo", Who: "ada", Point: farAway}, ""},
		{shadows.TokenEarned{Who: "ada"}, ""},
		{shadows.Testified{Asker: "hugo"}, ""},
		{shadows.Witnessed{Who: "hugo"}, ""},
		{shadows.Witnessed{Who: "ela"}, Witnessed},
		{shadows.CacheSeen{Who: "hugo", Cache: "anywhere"}, ""},
		{shadows.CacheSeen{Who: "hugo", Seal: true}, SealSeen},
		{shadows.Released{Shadow: "hugo"}, ""},
		{shadows.ClueGiven{}, Clue},
		{shadows.Testified{Asker: "ela"}, Testimony},
		{shadows.SealMarked{}, SealMarked},
		{shadows.Arrived{Who: "ela"}, Arrival},
	} {
		for _, flow := range []Flow{Passing, Hurrying} {
			now, before := walker([]engine.Fact{north}, test.fact)
			if halts, reason := now.Halts(flow, before); reason.Topic != test.want || halts != (test.want != "") {
				t.Errorf("%T%+v gives %v, %+v in flow %d", test.fact, test.fact, halts, reason, flow)
			}
		}
	}
}

func TestTheWeightiestNewsIsTold(t *testing.T) {
	now, before := walker(nil, shadows.ClueGiven{}, shadows.Arrested{Shadow: "hugo"}, shadows.Sighted{Who: "ada"})
	if got := now.Tell(now.News(before)); got != "Time to decide: Hugo was arrested." {
		t.Errorf("got %q", got)
	}
}

func TestOnlyAHurryGoesOnWhileSomeoneStandsOrAnOpponentIsNear(t *testing.T) {
	standing, before := walker(nil)
	standing.Selected().Me().Target = ""
	threatened, _ := walker(nil)
	threatened.view().Figure("ada").LastSeen = &shadows.Sighting{Point: threatened.Selected().Me().Location.Point, Turn: 1}
	for _, team := range []*Team{standing, threatened} {
		passingHalts, _ := team.Halts(Passing, before)
		hurryHalts, _ := team.Halts(Hurrying, before)
		if !passingHalts || hurryHalts {
			t.Errorf("quiet turns halt: %v, and a hurry: %v", passingHalts, hurryHalts)
		}
	}
	threatened.view().Figure("ada").LastSeen.Turn = 0
	if halts, reason := threatened.Halts(Passing, before); halts {
		t.Errorf("an old sighting gives %+v", reason)
	}
}

func TestAPassIsNewsOnlyWhenItBecomesPossible(t *testing.T) {
	g := night()
	apart := teamOf(g, "ela")
	giveSeal(g, "ela", "hugo")
	together := teamOf(g, "ela")
	if got := together.News(apart); got != (News{Topic: PassPossible, Who: "hugo"}) {
		t.Errorf("got %+v", got)
	}
	if got := together.News(together); got.Topic == PassPossible {
		t.Error("it is news again")
	}
}

func TestAHurryKeepsAGuardSearching(t *testing.T) {
	for _, verb := range []engine.ActionType{shadows.SearchFor, engine.Wait} {
		g := night()
		before, now := teamOf(g, "ada"), teamOf(g, "ada")
		before.Pick(verb)
		canHurry := before.CanHurry()
		before.Close()
		now.KeepSearching(before)
		if got := now.Selected().Action.Type; !canHurry || got != verb {
			t.Errorf("after %s it can hurry: %v, and goes on with %s", verb, canHurry, got)
		}
	}
}

func TestAHurryNeedsPlansThatCanBeKeptTo(t *testing.T) {
	team := teamOf(night(), "ada")
	if !team.CanHurry() {
		t.Error("it cannot wait in a hurry")
	}
	team.Pick(shadows.CloseExit)
	if team.CanHurry() {
		t.Error("it hurries with no target")
	}
}
