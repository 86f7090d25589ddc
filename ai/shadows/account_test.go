package shadows_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"stiny/ai/agent"
	"stiny/ai/shadows"
	"stiny/engine"
	"stiny/engine/district"
	pursuit "stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testenv"
)

func TestADetectiveLearnsWhoDeliveredOnlyFromTheAccount(t *testing.T) {
	night := pursuit.Night()
	night.SealsToWin = 1
	game := shadowstest.DealUnder(night, shadowstest.Grid(), 0)
	west, _ := game.District.Place("west")
	game.Character("ela").Position = district.At(west.Node)
	game.State.Seals[0].State = pursuit.Carried
	game.State.Seals[0].Carrier = "ela"
	game.Resolve(map[engine.SeatID]engine.Decision{"ela": {Action: engine.Action{Type: pursuit.Deliver, Target: "west"}}})
	if got := shadows.Descriptor.Account(game); !strings.HasPrefix(got, "Turn 1: ela delivered a seal at west. The Shadows won") {
		t.Errorf("the account is %q", got)
	}
	news := string(testenv.Must(json.Marshal(agent.LastNews(shadows.Descriptor.LatestPrompts(), game, "ada"))))
	if !strings.Contains(news, "seal_delivered") || strings.Contains(news, `"by":"ela"`) {
		t.Errorf("Ada's news is %s", news)
	}
}

func TestEverySeatHasItsLastNewsInAPromptsWords(t *testing.T) {
	engineUnits := regexp.MustCompile(`_cm"|"(node|tick|point)"`)
	for seed := range engine.Seed(4) {
		game := shadowstest.DealUnder(pursuit.Night(), shadowstest.Grid(), seed)
		dice := seed.Dice("test", 0)
		lastTurn := 0
		for game.Outcome() == nil {
			lastTurn = game.Turn()
			game.Resolve(shadowstest.RandomDecisions(game, dice))
		}
		game.Character("hugo").Custody = &pursuit.Custody{Exit: "west", Release: lastTurn + 2}
		for _, seat := range game.Seats() {
			for _, item := range agent.LastNews(shadows.Descriptor.LatestPrompts(), game, seat.ID) {
				if !strings.Contains(string(item), fmt.Sprintf(`"turn":%d,`, lastTurn)) || engineUnits.Match(item) {
					t.Errorf("seed %d: %s is told %s", seed, seat.ID, item)
				}
			}
		}
	}
}
