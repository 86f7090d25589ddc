// Command minds plays a game with a scripted model under each mind, and prints its
// table of docs/minds.md. It measures the harness, not how any model plays.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"stiny/ai/agent"
	"stiny/ai/llm"
	aishadows "stiny/ai/shadows"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/district"
	"stiny/engine/match"
	"stiny/engine/shadows"
	"stiny/tools/fake"
)

// bytesPerToken is as the fake server counts.
const bytesPerToken = 4

// meter is a scripted model that counts what it is asked.
type meter struct {
	calls, tokens int
	// firstBytes sums the prompts of first turns, which an estimate of cost starts from.
	promptBytes, firstCalls, firstBytes int
	largestPrompt                       string
	// sharedPercents has, for each prompt, how much of it the seat's first prompt began with too.
	sharedPercents []int
	firstPrompts   map[string]string
}

func (m *meter) Ask(_ context.Context, prompt llm.Prompt) (llm.Response, []engine.Call, error) {
	reply := fake.TalkativeTactics(fake.Request{System: prompt.System, User: prompt.User})
	m.noteBeginning(prompt)
	promptBytes := len(prompt.System) + len(prompt.User)
	m.calls++
	m.promptBytes += promptBytes
	if strings.Contains(prompt.User, `"turn":1,"last_turn"`) {
		m.firstCalls++
		m.firstBytes += promptBytes
	}
	m.tokens += (promptBytes + len(reply.Text)) / bytesPerToken
	if promptBytes > len(m.largestPrompt) {
		m.largestPrompt = prompt.System + prompt.User
	}
	return llm.Response{Text: reply.Text}, nil, nil
}

// noteBeginning tells seats apart by their system messages.
func (m *meter) noteBeginning(prompt llm.Prompt) {
	first, hasBeenAsked := m.firstPrompts[prompt.System]
	if !hasBeenAsked {
		m.firstPrompts[prompt.System] = prompt.User
		return
	}
	shared := 0
	for shared < min(len(first), len(prompt.User)) && first[shared] == prompt.User[shared] {
		shared++
	}
	m.sharedPercents = append(m.sharedPercents, 100*(len(prompt.System)+shared)/(len(prompt.System)+len(prompt.User)))
}

var (
	gameID      = flag.String("game", string(shadows.ID), "the game: shadows or castle")
	place       = flag.String("map", "", "an installed map or a file")
	matches     = flag.Int("matches", 10, "the seeds of each mind")
	firstSeed   = flag.Uint64("seed", 0, "the first of them, in the pursuit")
	language    = flag.String("lang", "en", "the language of the instructions")
	largestFile = flag.String("largest", "", "a file for the full mind's largest prompt")
)

func main() {
	flag.Parse()
	tables := map[engine.GameID]func() error{shadows.ID: printPursuitTable, castle.ID: printCastleTable}
	printTable, known := tables[engine.GameID(*gameID)]
	if !known || *matches < 1 {
		log.Fatal("-game must be shadows or castle, and -matches at least 1")
	}
	if err := printTable(); err != nil {
		log.Fatal(err)
	}
}

func printPursuitTable() error {
	town, err := content.FindHome().Map(*place, nil)
	if err != nil {
		return err
	}
	fmt.Println("| Mind | Turns | Calls | Tokens | Mean prompt, tokens | First prompt | Largest prompt | Same beginning: median, least |")
	fmt.Println("|---|---|---|---|---|---|---|---|")
	var model *meter
	for _, mind := range []agent.Mind{agent.Basic, agent.Full} {
		model = &meter{}
		turns := 0
		for seed := range engine.Seed(*matches) {
			played, err := play(town, engine.Seed(*firstSeed)+seed, mind, model)
			if err != nil {
				return err
			}
			turns += played
		}
		mean := model.promptBytes / model.calls / bytesPerToken
		meanFirst := model.firstBytes / model.firstCalls / bytesPerToken
		largest := len(model.largestPrompt) / bytesPerToken
		shared := slices.Sorted(slices.Values(model.sharedPercents))
		fmt.Printf("| %s | %d | %d | %d | %d | %d | %d ", mind.Name, turns, model.calls, model.tokens, mean, meanFirst, largest)
		fmt.Printf("| %d%%, %d%% |\n", shared[len(shared)/2], shared[0])
	}
	if *largestFile == "" {
		return nil
	}
	return os.WriteFile(*largestFile, []byte(model.largestPrompt), 0o644)
}

// play gives every seat of one match to the model, and returns how many turns it took.
func play(town *district.District, seed engine.Seed, mind agent.Mind, model *meter) (turns int, err error) {
	model.firstPrompts = map[string]string{}
	setup := engine.Setup{District: town, Rules: shadows.Night(), Seed: seed, Language: engine.Language(*language)}
	game, err := shadows.Descriptor.Deal(setup)
	if err != nil {
		return 0, err
	}
	err = playWithModel(game, setup, aishadows.Descriptor.LatestPrompts(), mind, model)
	return game.Turn() - 1, err
}

func playWithModel(game engine.Game, setup engine.Setup, prompts agent.Prompts, mind agent.Mind, model agent.Asker) error {
	players := map[engine.SeatID]engine.Player{}
	for _, seat := range game.Seats() {
		instructions, err := prompts.Instructions(setup.Rules, seat, setup.Language, mind)
		if err != nil {
			return err
		}
		players[seat.ID] = &agent.Agent{Model: model, Prompts: prompts, Mind: mind, Instructions: instructions}
	}
	unrecorded := match.Match{Game: game, Players: players, InTurn: true}
	return unrecorded.Play(context.Background())
}
