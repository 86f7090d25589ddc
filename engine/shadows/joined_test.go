package shadows_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
)

func TestJoinedViewsKnowWhatTheTeamKnowsAndTellItOnce(t *testing.T) {
	told := func(view *shadows.View) []string {
		var facts []string
		for _, memory := range view.Memories {
			facts = append(facts, fmt.Sprintf("%d %s %+v", memory.Turn, memory.Kind, memory.Fact))
		}
		slices.Sort(facts)
		return slices.Compact(facts)
	}
	for _, seed := range []engine.Seed{0, 2} {
		g := shadowstest.DealEither(shadowstest.Grid(), seed)
		dice := seed.Dice("test", 0)
		for g.Outcome() == nil {
			g.Resolve(shadowstest.RandomDecisions(g, dice))
		}
		joined := shadows.Joined(g.View("ela"), g.View("hugo"), g.View("oskar"))
		team := g.TeamView(shadows.Shadows)
		if !slices.Equal(told(joined), told(team)) || len(joined.Memories) > len(team.Memories) {
			t.Errorf("seed %d: %d memories, and the team has %d", seed, len(joined.Memories), len(team.Memories))
		}
		inOrder := slices.IsSortedFunc(joined.Memories, func(a, b engine.Memory) int { return a.Turn - b.Turn })
		if !inOrder || !reflect.DeepEqual(joined.Figures, team.Figures) || joined.Viewer != "ela" {
			t.Errorf("seed %d: the view is %+v", seed, joined)
		}
	}
}
