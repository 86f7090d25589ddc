// Command minds plays the pursuit with a scripted model under each mind, and prints the
// table of docs/minds.md. It measures the harness, not how any model plays.
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"log"
	"os"

	"stiny/ai/agent"
	"stiny/ai/llm"
	"stiny/ai/shadows/adviser"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/match"
	"stiny/engine/shadows"
	"stiny/tools/fake"
)

// meter is a scripted model that counts what it is asked, at four bytes to a token as the fake server does.
type meter struct {
	calls, tokens int
	largest       string
}

func (m *meter) Ask(_ context.Context, p llm.Prompt) (llm.Response, []engine.Call, error) {
	reply := fake.Tactics(fake.Request{System: p.System, User: p.User})
	m.calls, m.tokens = m.calls+1, m.tokens+(len(p.System)+len(p.User)+len(reply.Text))/4
	if len(p.System)+len(p.User) > len(m.largest) {
		m.largest = p.System + p.User
	}
	return llm.Response{Text: reply.Text}, nil, nil
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	place := flag.String("map", "", "an installed map or a file")
	matches := flag.Int("matches", 200, "the seeds of each mind")
	language := flag.String("lang", "en", "the language of the instructions")
	keep := flag.String("largest", "", "a file for the full mind's largest prompt")
	flag.Parse()
	d := must(content.FindHome().Map(*place, nil))
	fmt.Println("| Mind | Turns | Calls | Tokens | Largest prompt, tokens |\n|---|---|---|---|---|")
	for _, mind := range []agent.Mind{agent.Basic, agent.Full} {
		model, turns := &meter{}, 0
		for seed := range engine.Seed(*matches) {
			g := must(shadows.New(shadows.Setup{District: d, Rules: shadows.Night(), Seed: seed, Language: engine.Language(*language)}))
			m := match.Match{Game: g, Players: map[engine.SeatID]engine.Player{}, InTurn: true}
			for _, seat := range g.Seats() {
				m.Players[seat.ID] = &agent.Agent{Model: model, Prompts: adviser.Prompts{}, Mind: mind, Instructions: must(adviser.Prompts{}.Instructions(g.Rules, seat, g.Language, mind))}
			}
			turns += must(g, m.Play(context.Background())).State.Played
		}
		fmt.Printf("| %s | %d | %d | %d | %d |\n", mind.Name, turns, model.calls, model.tokens, len(model.largest)/4)
		must(0, os.WriteFile(cmp.Or(*keep, os.DevNull), []byte(model.largest), 0o644))
	}
}
