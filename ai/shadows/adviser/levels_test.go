package adviser_test

import (
	"slices"
	"strings"
	"testing"

	"stiny/ai/agent/agenttest"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
)

func TestTheRuleOfLevelsIsToldOnlyToOneWhomItConcerns(t *testing.T) {
	type levelPrompt struct {
		Rule string `json:"rule_of_levels"`
	}
	d := shadowstest.Levels()
	inTunnel := district.NodeID(slices.Index(d.Nodes, shadowstest.Spot(713, 250)))
	for language, words := range map[engine.Language]string{engine.English: "at most 15 m", engine.Czech: "nejvýš 15 m"} {
		game := shadowstest.DealUnder(shadows.Classic(), d, 0)
		game.Language = language
		arrange(game, nil)
		game.Character("ela").Position = district.At(inTunnel)
		table := fullMindAt(t, game)
		ruleFor := func(seat engine.SeatID) string {
			return agenttest.Decode[levelPrompt](t, table.PlayOne(seat, agenttest.Wait)[0].Request).Rule
		}
		if rule := ruleFor("ela"); !strings.Contains(rule, words) {
			t.Errorf("in the tunnel: %q", rule)
		}
		if rule := ruleFor("ada"); rule != "" {
			t.Errorf("on the ground: %q", rule)
		}
	}
}
