// Command localmodel tries a real model on both games, with the default mind: a very short pursuit that is
// recorded and verified, and then the longest prompt of a whole match of each game between bots.
// play.sh starts the server for it.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log"

	"stiny/ai/agent"
	aigames "stiny/ai/games"
	"stiny/ai/roster"
	"stiny/assets/builtin"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/games"
	"stiny/engine/match"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/game/session"
)

// usualContext is where Ollama cuts a prompt unless it is asked for more, in tokens.
const usualContext = 4096

func main() {
	player := flag.String("player", "", "the model, such as ollama:smollm2:1.7b")
	flag.Parse()
	if err := try(context.Background(), *player); err != nil {
		log.Fatal(err)
	}
}

func try(ctx context.Context, player string) error {
	spec, err := roster.Parse(player)
	if err != nil {
		return err
	}
	home := content.FindHome()
	profile, err := session.OpenProfile(home)
	if err != nil {
		return err
	}
	pursuit := session.Options{
		Home:     home,
		Profile:  profile,
		District: builtin.Practice(),
		Rules:    shadows.Night(),
		Seed:     new(engine.Seed(1)),
	}
	fmt.Println("game\tturn\tprompt tokens\toutput tokens\tseconds\tfallbacks\tresult")
	if err := playShortPursuit(ctx, pursuit, spec); err != nil {
		return err
	}
	if _, err := askLongest(ctx, pursuit, spec); err != nil {
		return err
	}
	inCastle := pursuit
	inCastle.Rules = castle.Standard()
	tokens, err := askLongest(ctx, inCastle, spec)
	if err != nil {
		return err
	}
	if tokens <= usualContext {
		return fmt.Errorf("the castle's prompt had only %d tokens, which shows nothing about a context of %d", tokens, usualContext)
	}
	return nil
}

func playShortPursuit(ctx context.Context, options session.Options, spec roster.Spec) error {
	rules := shadows.Night()
	rules.Turns = 2
	options.Rules = rules
	options.Seats = map[engine.SeatID]roster.Spec{"ada": spec}
	short, err := session.New(options)
	if err != nil {
		return err
	}
	if _, err := short.Play(ctx, nil); err != nil {
		return err
	}
	if _, err := record.Verify(short.Run.Dir); err != nil {
		return err
	}
	_, err = record.Walk(short.Run.Dir, func(_ *record.Run, answers []record.Entry) {
		for _, entry := range answers {
			if len(entry.Calls) > 0 {
				printCalls(shadows.ID, entry.Turn, entry.Calls, *entry.Ruling)
			}
		}
	})
	return err
}

// situation is one seat's turn, with the length of its prompt.
type situation struct {
	seat        engine.Seat
	observation engine.Observation
	promptBytes int
}

// longestSituation plays a match between bots, and finds where a model with a mind would have had the longest prompt.
func longestSituation(ctx context.Context, options session.Options, prompts agent.Prompts, mind agent.Mind) (situation, error) {
	game, err := games.Deal(options.Setup(*options.Seed))
	if err != nil {
		return situation{}, err
	}
	bots := map[engine.SeatID]engine.Player{}
	seats := map[engine.SeatID]engine.Seat{}
	for _, seat := range game.Seats() {
		seats[seat.ID] = seat
		bots[seat.ID], err = roster.Default.Player(roster.SeatSetup{Game: options.Rules.Game(), Seed: options.Seed.For(seat.ID)})
		if err != nil {
			return situation{}, err
		}
	}
	var longest situation
	prompter := &agent.Agent{Prompts: prompts, Mind: mind}
	measurePrompts := func() {
		for _, id := range game.Actors() {
			observation := game.Observe(id)
			promptBytes := len(prompter.Prompt(observation))
			// A vote with one candidate is cast with no call.
			if len(observation.Legal) > 1 && promptBytes > longest.promptBytes {
				longest = situation{seat: seats[id], observation: observation, promptBytes: promptBytes}
			}
		}
	}
	unrecorded := match.Match{Game: game, Players: bots, InTurn: true, Show: measurePrompts}
	err = unrecorded.Play(ctx)
	return longest, err
}

// askLongest returns how many tokens the server made of a match's longest prompt.
func askLongest(ctx context.Context, options session.Options, spec roster.Spec) (int64, error) {
	game := options.Rules.Game()
	players, err := aigames.Find(game)
	if err != nil {
		return 0, err
	}
	longest, err := longestSituation(ctx, options, players.LatestPrompts(), spec.Mind)
	if err != nil {
		return 0, err
	}
	freeOnly := options.Profile.Pool(0, 0)
	model, err := options.Profile.Models.Model(spec, freeOnly)
	if err != nil {
		return 0, err
	}
	instructions, err := session.InstructionsFor(spec, players.LatestPrompts(), options.Rules, engine.English, longest.seat)
	if err != nil {
		return 0, err
	}
	player, err := spec.Player(roster.SeatSetup{Game: game, Instructions: instructions, Prompts: players.PromptsRevision(), Asker: model})
	if err != nil {
		return 0, err
	}
	answer, err := player.Decide(ctx, longest.observation)
	if err != nil {
		return 0, err
	}
	ruling := longest.observation.Situation.Judge(answer.Decision)
	printCalls(game, longest.observation.Turn, answer.Calls, ruling)
	last := answer.Calls[len(answer.Calls)-1]
	if last.Tokens == nil {
		return 0, errors.New("the server did not count the prompt")
	}
	return last.Tokens.Prompt, nil
}

// printCalls prints a row for each call of one decision. The ruling is on the last.
func printCalls(game engine.GameID, turn int, calls []engine.Call, ruling engine.Ruling) {
	for i, call := range calls {
		var result string
		switch {
		case i < len(calls)-1:
			result = cmp.Or(call.Error, "sent back")
		case ruling.Refusal != "":
			result = string(ruling.Refusal)
		default:
			result = fmt.Sprint("legal: ", ruling.Action.Type, " ", ruling.Action.Target)
		}
		var tokens engine.Tokens
		if call.Tokens != nil {
			tokens = *call.Tokens
		}
		seconds := call.LatencyMS / 1000
		fmt.Printf("%s\t%d\t%d\t%d\t%d\t%v\t%s\n", game, turn, tokens.Prompt, tokens.Output, seconds, call.Fallbacks, result)
	}
}
