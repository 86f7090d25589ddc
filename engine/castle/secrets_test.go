package castle_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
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

func TestATraceAHintAndAShieldReachOnlyTheirOwner(t *testing.T) {
	kinds := map[castle.GroundsKind]bool{}
	for seed := range engine.Seed(40) {
		g := castletest.Deal(seed)
		dice := seed.Dice("test", 0)
		for g.Outcome() == nil {
			checkPrivateFacts(t, g)
			g.Resolve(castletest.RandomDecisions(g, dice))
		}
		for _, noticed := range facts[castle.Noticed](g) {
			kinds[noticed.Grounds.Kind] = true
		}
	}
	want(t, "kinds of testimony", len(kinds), 7)
}

// checkPrivateFacts looks through what each guest is shown of the last round, and a spectator who guesses along.
func checkPrivateFacts(t *testing.T, g *castle.Game) {
	views := []*castle.View{g.Blind()}
	for _, guest := range castle.Guests {
		views = append(views, g.View(guest.ID))
	}
	for _, view := range views {
		for fact := range view.Latest() {
			mayKnow := true
			switch fact := fact.(type) {
			case castle.Noticed:
				mayKnow = fact.Who == view.Viewer
			case castle.Worked:
				mayKnow = fact.Who == view.Viewer
			case castle.Watched:
				mayKnow = fact.Who == view.Viewer
			case castle.Spoiled:
				mayKnow = fact.Who == view.Viewer
			case castle.Prowled, castle.Doomed:
				mayKnow = view.Team == castle.Traitors
			case castle.Invented:
				mayKnow = false
			}
			if !mayKnow {
				t.Fatalf("%q is shown %+v", view.Viewer, fact)
			}
		}
	}
}
