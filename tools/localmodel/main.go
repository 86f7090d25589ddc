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

	"stiny/engine/games"

	"stiny/ai/agent"
	aigames "stiny/ai/games"
	"stiny/ai/roster"
	"stiny/assets/builtin"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/castle"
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
	o := session.Options{Home: home, Profile: profile, District: builtin.Practice(), Rules: shadows.Night(), Seed: new(engine.Seed(1))}
	fmt.Println("game\tturn\tprompt tokens\toutput tokens\tseconds\tfallbacks\tresult")
	if err := playShortPursuit(ctx, o, spec); err != nil {
		return err
	}
	if _, err := askLongest(ctx, o, spec); err != nil {
		return err
	}
	o.Rules = castle.Standard()
	tokens, err := askLongest(ctx, o, spec)
	if err == nil && tokens <= usualContext {
		return fmt.Errorf("the castle's prompt had only %d tokens, which shows nothing about a context of %d", tokens, usualContext)
	}
	return err
}

func playShortPursuit(ctx context.Context, o session.Options, spec roster.Spec) error {
	rules := shadows.Night()
	rules.Turns = 2
	o.Rules = rules
	o.Seats = map[engine.SeatID]roster.Spec{"ada": spec}
	s, err := session.New(o)
	if err != nil {
		return err
	}
	if _, err := s.Play(ctx, nil); err != nil {
		return err
	}
	if _, err := record.Verify(s.Run.Dir); err != nil {
		return err
	}
	_, err = record.Walk(s.Run.Dir, func(_ *record.Run, answers []record.Entry) {
		for _, e := range answers {
			if len(e.Calls) > 0 {
				report(shadows.ID, e.Turn, engine.Answer{Decision: *e.Decision, Calls: e.Calls}, *e.Ruling)
			}
		}
	})
	return err
}

// situation is one seat's turn, with the length of its prompt.
type situation struct {
	seat  engine.Seat
	o     engine.Observation
	bytes int
}

func longestSituation(ctx context.Context, o session.Options, mind agent.Mind) (situation, error) {
	var longest situation
	game, err := games.Deal(o.Setup(*o.Seed))
	if err != nil {
		return longest, err
	}
	m := match.Match{Game: game, Players: map[engine.SeatID]engine.Player{}, InTurn: true}
	seats := map[engine.SeatID]engine.Seat{}
	for _, seat := range game.Seats() {
		seats[seat.ID] = seat
		m.Players[seat.ID], err = roster.Default.Player(roster.Seating{Game: o.Rules.Game(), Seed: o.Seed.For(seat.ID)})
		if err != nil {
			return longest, err
		}
	}
	players, err := aigames.Find(o.Rules.Game())
	if err != nil {
		return longest, err
	}
	player := &agent.Agent{Prompts: players.LatestPrompts(), Mind: mind}
	m.Show = func() {
		for _, id := range game.Actors() {
			observation := game.Observe(id)
			if bytes := len(player.Prompt(observation)); bytes > longest.bytes {
				longest = situation{seats[id], observation, bytes}
			}
		}
	}
	err = m.Play(ctx)
	return longest, err
}

// askLongest returns how many tokens the server made of the prompt.
func askLongest(ctx context.Context, o session.Options, spec roster.Spec) (int64, error) {
	longest, err := longestSituation(ctx, o, spec.Mind)
	if err != nil {
		return 0, err
	}
	model, err := o.Profile.Models.Model(spec, o.Profile.Pool(0, 0))
	if err != nil {
		return 0, err
	}
	players, err := aigames.Find(o.Rules.Game())
	if err != nil {
		return 0, err
	}
	instructions, err := session.InstructionsFor(spec, players.LatestPrompts(), o.Rules, engine.English, longest.seat)
	if err != nil {
		return 0, err
	}
	player, err := spec.Player(roster.Seating{Game: o.Rules.Game(), Instructions: instructions, Prompts: players.PromptsRevision(), Asker: model})
	if err != nil {
		return 0, err
	}
	answer, err := player.Decide(ctx, longest.o)
	if err != nil {
		return 0, err
	}
	report(o.Rules.Game(), longest.o.Turn, answer, longest.o.Situation.Judge(answer.Decision))
	last := answer.Calls[len(answer.Calls)-1]
	if last.Tokens == nil {
		return 0, errors.New("the server did not count the prompt")
	}
	return last.Tokens.Prompt, nil
}

func report(game engine.GameID, turn int, answer engine.Answer, ruling engine.Ruling) {
	for i, call := range answer.Calls {
		result := cmp.Or(call.Error, "sent back")
		if i == len(answer.Calls)-1 {
			result = cmp.Or(string(ruling.Refusal), fmt.Sprint("legal: ", ruling.Action.Type, " ", ruling.Action.Target))
		}
		tokens := cmp.Or(call.Tokens, &engine.Tokens{})
		fmt.Printf("%s\t%d\t%d\t%d\t%d\t%v\t%s\n", game, turn, tokens.Prompt, tokens.Output, call.LatencyMS/1000, call.Fallbacks, result)
	}
}
