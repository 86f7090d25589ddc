package adviser_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"stiny/ai/agent"
	"stiny/ai/agent/agenttest"
	"stiny/ai/bot"
	"stiny/ai/castle/adviser"
	"stiny/ai/castle/bots"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
	"stiny/tools/testenv"
)

// rulingsAndBot is what becomes of a murder of each guest, and what a bot would decide.
func rulingsAndBot(t *testing.T, game *castle.Game, seat engine.SeatID) string {
	var shown strings.Builder
	for _, victim := range castle.Guests {
		murder := engine.Decision{Action: engine.Action{Type: castle.Murder, Target: engine.Target(victim.ID)}}
		fmt.Fprintln(&shown, game.Judge(seat, murder))
	}
	if observation := game.Observe(seat); len(observation.Legal) > 0 {
		planner := bots.PlannerKind.New(bot.Settings{Level: bot.Hard})
		answer := testenv.Must(planner.Decide(t.Context(), observation))
		fmt.Fprintln(&shown, agenttest.JSON(t, answer))
	}
	return shown.String()
}

func TestChangingTheCastlesSecretsChangesNothingThatAGuestIsShown(t *testing.T) {
	for seed := range engine.Seed(6) {
		rolesRedrawn := false
		subject := agenttest.Subject[*castle.Game]{
			Prompts: adviser.Prompts{},
			Decide:  castletest.RandomDecisions,
			Beliefs: func(game *castle.Game) []engine.Belief {
				return agenttest.BeliefsAbout(game.Seats(), castle.BeliefKinds, "domi")
			},
			Redraw: func(game *castle.Game, seat engine.SeatID, dice engine.Dice) *castle.Game {
				twin := castletest.Redraw(game, seat, dice)
				rolesRedrawn = rolesRedrawn || !slices.Equal(twin.Seats(), game.Seats())
				return twin
			},
			AlsoShown:    func(game *castle.Game, seat engine.SeatID) string { return rulingsAndBot(t, game, seat) },
			SeatsPerTurn: 3,
		}
		subject.CheckSecrecy(t, castletest.DealClassic(seed), seed)
		if !rolesRedrawn {
			t.Error("no role was ever redrawn")
		}
	}
}

func TestAMistypedWhisperIsNotSaidAloud(t *testing.T) {
	for verb, want := range map[string]int{"Whisper": 2, "whisper_to": 0} {
		game := castletest.DealClassic(1)
		other := game.Observe("petr").Situation.(castle.Situation).Company[0]
		table := agenttest.NewTable(t, game, adviser.Prompts{}, agent.Basic)
		table.PlayOne("petr", fmt.Sprintf(`{"action": {"type": %q, "target": %q}, "message": "a secret"}`, verb, other))
		hearers := 0
		for _, event := range game.Events() {
			if _, isMessage := event.Fact.(engine.Said); isMessage {
				hearers += len(event.Audience)
			}
		}
		if hearers != want {
			t.Errorf("%s: %d hear it", verb, hearers)
		}
	}
}

func TestASpectatorWhoGuessesAlongSeesOnlyTheFalseClaimsMadeInTheOpen(t *testing.T) {
	waiting := engine.Action{Type: engine.Wait}
	game := castletest.DealClassic(1)
	game.Resolve(map[engine.SeatID]engine.Decision{"petr": {Action: waiting, Message: "Marek was banished.", Diary: "Domi was banished."}})
	for game.State.Phase != castle.Conclave {
		game.Resolve(nil)
	}
	traitor := game.Actors()[0]
	game.Resolve(map[engine.SeatID]engine.Decision{traitor: {Action: waiting, Message: "Klára was murdered."}})
	all := game.View(engine.Spectator).Rumours
	shown := game.Blind().Rumours
	if len(all) != 3 || len(shown) != 1 || shown[0].Belief.Who != "marek" {
		t.Errorf("of %+v, %+v are shown", all, shown)
	}
}
