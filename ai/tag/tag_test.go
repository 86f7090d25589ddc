package tag_test

import (
	"testing"

	"stiny/ai/agent/agenttest"
	aitag "stiny/ai/tag"
	"stiny/engine"
	"stiny/engine/shadows/shadowstest"
	"stiny/engine/tag"
	"stiny/engine/tag/tagtest"
	"stiny/tools/testenv"
)

func TestNoSecretReachesAPrompt(t *testing.T) {
	subject := agenttest.Subject[*tag.Game]{Prompts: aitag.Descriptor.LatestPrompts(), Decide: tagtest.Decide, Redraw: tagtest.Redraw}
	grid := shadowstest.Grid()
	for seed := range engine.Seed(3) {
		game := testenv.Must(tag.Descriptor.Deal(engine.Setup{Rules: tag.Standard(), District: grid, Seed: seed}))
		subject.CheckSecrecy(t, game.(*tag.Game), seed)
	}
}
