package castle_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/tools/testenv"
)

// bystander is the faithful guest from whom the secrets are kept.
const bystander engine.SeatID = "may"

// Who leaves on each day is public, and so the same in both histories.
var (
	banishedOnDay = map[int]engine.SeatID{1: "lukas", 2: "tomas"}
	murderedOnDay = map[int]engine.SeatID{1: "klara", 2: "barnabas"}
)

// The two whole histories differ in the roles, a whisper, the conclave and sealed votes.
func TestAFaithfulGuestCannotTellHistoriesApartThatDifferInSecrets(t *testing.T) {
	first := dealWithTraitors("domi", "petr")
	second := dealWithTraitors("marek", "zofie")
	for first.State.Day < 3 {
		playSecretly(first, 0)
		playSecretly(second, 1)
		if shownToBystander(first) != shownToBystander(second) {
			t.Fatalf("turn %d gives something away:\n%s\n%s", first.State.Played, shownToBystander(first), shownToBystander(second))
		}
		for _, memory := range first.Blind().Memories {
			said, _ := memory.Fact.(engine.Said)
			if said.To != "" || said.Where == "conclave" || memory.Fact.Source() == engine.Own || memory.Kind == "victim_chosen" {
				t.Fatalf("a blind spectator knows %+v", memory)
			}
		}
	}
}

func shownToBystander(g *castle.Game) string {
	shown := []any{g.Observe(bystander), g.View(bystander)}
	return string(testenv.Must(json.Marshal(shown)))
}

// playSecretly plays a round in which all that the bystander cannot perceive depends on the variant.
func playSecretly(g *castle.Game, variant int) {
	round := decisions{}
	for _, seat := range g.Actors() {
		if seat != bystander {
			round[seat] = secretDecision(g.Observe(seat), variant)
		}
	}
	g.Resolve(round)
}

func secretDecision(observation engine.Observation, variant int) engine.Decision {
	s := observation.Situation.(castle.Situation)
	secret := fmt.Sprint("secret ", variant)
	decision := act(engine.Wait, "")
	switch {
	case s.Phase == castle.Voting:
		decision = act(castle.Vote, banishedOnDay[s.Day])
	case s.Phase == castle.Conclave:
		decision = act(observation.Legal[0].Type, murderedOnDay[s.Day])
		decision.Message = secret
	case s.Phase == castle.FreeTime && slices.Contains(s.Company, bystander):
		decision = act(castle.Whisper, anyoneButBystander(s.Company))
		decision.Message = secret
	case s.Phase == castle.FreeTime, s.Phase == castle.Confessional:
		decision.Message = secret
	case s.Task != nil:
		decision = act(castle.Work, s.Task.Options[variant])
	}
	decision.Diary = secret
	decision.Details = castle.WithSuspicions(castle.Suspicion{Who: bystander, Score: variant})
	return decision
}

func anyoneButBystander(company []engine.SeatID) engine.SeatID {
	for _, seat := range company {
		if seat != bystander {
			return seat
		}
	}
	return "nobody"
}
