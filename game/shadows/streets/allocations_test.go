package streets_test

import (
	"testing"

	"stiny/assets/builtin"
	"stiny/engine"
	"stiny/engine/games"
	"stiny/game/shadows/streets"
	"stiny/tools/testenv"
)

func TestComposingAFrameAllocatesNextToNothing(t *testing.T) {
	const warmUp, runs, most = 5, 20, 14
	s := newStage(t)
	setup := engine.Setup{Rules: testenv.Must(games.Default().Rules("")), District: builtin.Practice()}
	for _, view := range streets.Shots {
		if view.Unmeasured {
			continue
		}
		// AllocsPerRun makes one more run than it counts.
		scenes := testenv.Must(view.TimedScript()(setup, size, warmUp+runs+1))
		composeNext := func() {
			s.Recycle(testenv.Must(scenes[0].Compose(s)))
			scenes = scenes[1:]
		}
		for range warmUp {
			composeNext()
		}
		if allocations := testing.AllocsPerRun(runs, composeNext); allocations > most {
			t.Errorf("a frame of %s allocates %v times", view.Name, allocations)
		}
	}
}
