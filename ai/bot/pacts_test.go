package bot_test

import (
	"testing"

	"stiny/ai/bot"
	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
)

func TestABotAcceptsAPactKeepsItAliveAndKeepsIt(t *testing.T) {
	g := shadowstest.DealUnder(shadows.Classic(), shadowstest.Grid(), 0)
	g.Resolve(map[engine.SeatID]engine.Decision{"ada": {Pact: engine.PactMove{Step: engine.Propose, Terms: engine.Terms{Who: "nora", Covers: "south", Until: 12}}}})
	for g.Turn() < 12 {
		g.Resolve(map[engine.SeatID]engine.Decision{"nora": decide(t, bot.Planner{Level: bot.Hard}, g, "nora")})
	}
	if pact := g.View("ada").Pacts[0]; pact.State != shadows.Confirmed || !*pact.Kept {
		t.Errorf("got %+v", pact)
	}
}
