package main

import (
	"context"
	"fmt"
	"strings"

	"stiny/ai/agent"
	aicastle "stiny/ai/castle"
	"stiny/ai/llm"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/tools/fake"
)

// castleMeter is a scripted guest that counts what it is asked.
type castleMeter struct {
	calls, onMissions, firstCalls   int
	bytes, firstBytes, largestBytes int
}

func (m *castleMeter) Ask(_ context.Context, prompt llm.Prompt) (llm.Response, []engine.Call, error) {
	m.calls++
	m.bytes += prompt.Bytes()
	m.largestBytes = max(m.largestBytes, prompt.Bytes())
	if strings.Contains(prompt.User, `"turn":1,"day"`) {
		m.firstCalls++
		m.firstBytes += prompt.Bytes()
	}
	if strings.Contains(prompt.User, `"phase":"mission"`) {
		m.onMissions++
	}
	return llm.Response{Text: fake.Chatter(fake.Request{User: prompt.User}).Text}, nil, nil
}

// printCastleTable has a row for each set of rules, with the full mind in all ten seats.
func printCastleTable() error {
	fmt.Println("| Rules | Calls in a match | Most calls | On missions | Mean prompt, tokens | First prompt | Largest prompt |")
	fmt.Println("|---|---|---|---|---|---|---|")
	for _, rules := range castle.Descriptor.RuleSets() {
		model := &castleMeter{}
		mostCalls := 0
		for seed := range engine.Seed(*matches) {
			setup := engine.Setup{Rules: rules, Seed: seed, Language: engine.Language(*language)}
			game, err := castle.Descriptor.Deal(setup)
			if err != nil {
				return err
			}
			before := model.calls
			if err := playWithModel(game, setup, aicastle.Descriptor.LatestPrompts(), agent.Full, model); err != nil {
				return err
			}
			mostCalls = max(mostCalls, model.calls-before)
		}
		fmt.Printf("| %s | %d | %d | %d%% | %d | %d | %d |\n",
			rules.Title(), model.calls / *matches, mostCalls, 100*model.onMissions/model.calls,
			model.bytes/model.calls/bytesPerToken, model.firstBytes/model.firstCalls/bytesPerToken, model.largestBytes/bytesPerToken)
	}
	return nil
}
