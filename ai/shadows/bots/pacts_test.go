package bots_test

import (
	"testing"

	"stiny/ai/bot"
	"stiny/ai/shadows/bots"
	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
)

func TestABotAcceptsAPactKeepsItAliveAndKeepsIt(t *testing.T) {
	g := shadowstest.DealUnder(shadows.Classic(), shadowstest.Grid(), 0)
	g.Resolve(map[engine.SeatID]engine.Decision{"ada": {Details: shadows.PactMove{Step: shadows.Propose, PactTerms: shadows.PactTerms{Who: "nora", Covers: "south", Until: 12}}.Encode()}})
	for g.Turn() < 12 {
		g.Resolve(map[engine.SeatID]engine.Decision{"nora": decide(t, bots.Planner{Level: bot.Hard}, g, "nora")})
	}
	if pact := g.View("ada").Pacts[0]; pact.State != shadows.Confirmed || !*pact.Kept {
		t.Errorf("got %+v", pact)
	}
}
