package adviser_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"stiny/ai/agent"
	"stiny/ai/agent/agenttest"
	"stiny/ai/shadows/adviser"
	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
)

func dealNight(seed engine.Seed) *shadows.Game {
	return shadowstest.DealUnder(shadows.FirstNight(), grid, seed)
}

// fullMindOf has the seat's real system message.
func fullMindOf(game *shadows.Game, seat engine.SeatID, language engine.Language) *agent.Agent {
	system := instructions(game.Rules, game.Character(seat).Seat, language, agent.Full)
	return &agent.Agent{Prompts: adviser.Prompts{}, Mind: agent.Full, Instructions: system}
}

func withWords(decision engine.Decision, message, diary string) engine.Decision {
	decision.Message = message
	decision.Diary = diary
	return decision
}

func TestNoPromptPassesTheCeilingHoweverMuchIsSaid(t *testing.T) {
	languages := []engine.Language{engine.English, engine.Czech}
	for seed := range engine.Seed(2) {
		night := shadowstest.DealUnder(shadows.Night(), grid, seed)
		playAtRandom(night, seed, func(game *shadows.Game, seat engine.SeatID, decisions turn) {
			decisions[seat] = withWords(decisions[seat], strings.Repeat("<ř>", 200), strings.Repeat("north ", 400))
			player := fullMindOf(game, seat, languages[seed%2])
			text := player.Prompt(game.Observe(seat))
			if agent.Tokens(len(player.Instructions)+len(text)) > adviser.Ceiling || !json.Valid([]byte(text)) {
				t.Fatalf("seed %d: %d and %d bytes: %s", seed, len(player.Instructions), len(text), text)
			}
		})
	}
}

func TestTheCeilingSparesWhatTeammatesHaveJustSaid(t *testing.T) {
	player := &agent.Agent{Prompts: adviser.FirstPrompts{}, Mind: agent.Full, Instructions: strings.Repeat("A long prompt file. ", 500)}
	for seed := range engine.Seed(4) {
		playAtRandom(dealNight(seed), seed, func(game *shadows.Game, seat engine.SeatID, decisions turn) {
			decisions[seat] = withWords(decisions[seat], strings.Repeat("Mířím k pomníku. ", 6), strings.Repeat("Plán: sever. ", 12))
			observation := game.Observe(seat)
			heard := agenttest.Decode[prompt](t, player.Prompt(observation)).Messages
			for _, memory := range observation.Memories {
				said, isMessage := memory.Fact.(engine.Said)
				if !isMessage || said.Speaker == seat || memory.Turn != observation.Turn-1 {
					continue
				}
				if !slices.ContainsFunc(heard, func(message agenttest.Memory) bool { return message.ID == memory.ID }) {
					t.Fatalf("seed %d, turn %d: %s does not hear %s", seed, observation.Turn, seat, said.Speaker)
				}
			}
		})
	}
}

func TestThePromptThatOffersAReportHasTheLongestResults(t *testing.T) {
	article := shadows.Article{
		Title:   strings.Repeat("Přírodní památka ", 9),
		Link:    strings.Repeat("%C5%99", 60),
		Excerpt: strings.Repeat("Pomník připomíná obyvatele čtvrti. ", 20),
	}
	search := shadows.DecisionDetails{Search: &shadows.Search{Articles: []shadows.Article{article, article, article}}}
	research := act(shadows.Research, "")
	offered := 0
	for seed := range engine.Seed(6) {
		playAtRandom(dealNight(seed), seed, func(game *shadows.Game, seat engine.SeatID, decisions turn) {
			decision := decisions[seat]
			if game.Judge(seat, research).Refusal == "" {
				decision.Action = research.Action
				decision.Details = search.Encode()
			}
			decision.Message = strings.Repeat("Mířím k pomníku. ", 6)
			decisions[seat] = decision

			text := fullMindOf(game, seat, engine.Czech).Prompt(game.Observe(seat))
			if !strings.Contains(text, `{"type":"report"`) {
				return
			}
			offered++
			if strings.Count(text, `"excerpt"`) != 3 {
				t.Fatalf("seed %d: nothing to quote in %s", seed, text)
			}
		})
	}
	if offered < 10 {
		t.Errorf("only %d prompts offered a report", offered)
	}
}
