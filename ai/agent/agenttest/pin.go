package agenttest

import (
	"bytes"
	"fmt"
	"testing"

	"stiny/engine"
)

// Pin is the digests of one revision of a game's prompts.
type Pin struct {
	// Matches is of the matches themselves, to tell a change of the test from a change of the prompts.
	Matches        engine.Hash
	SystemMessages engine.Hash
	UserMessages   engine.Hash
	Schemas        engine.Hash
}

// transcript gathers what a [Pin] digests.
type transcript struct {
	matches, systemMessages, userMessages, schemas bytes.Buffer
}

// CheckPin requires that both minds are told what they were told when the prompts were released. It plays
// a match of each set of rules in each language.
//
// Recall sorts by floating-point scores, so the calling test must be built only where multiplying and adding are not fused.
func (s Subject[Game]) CheckPin(t *testing.T, want Pin, ruleSets []engine.Rules, deal func(engine.Rules, engine.Language) Game) {
	t.Helper()
	var record transcript
	for _, rules := range ruleSets {
		for i, language := range []engine.Language{engine.English, engine.Czech} {
			game := deal(rules, language)
			s.recordSystemMessages(t, &record, rules, game.Seats(), language)
			s.recordMatch(t, &record, game, engine.Seed(i))
		}
	}
	got := Pin{
		Matches:        digest(record.matches),
		SystemMessages: digest(record.systemMessages),
		UserMessages:   digest(record.userMessages),
		Schemas:        digest(record.schemas),
	}
	switch {
	case got.Matches != want.Matches:
		t.Errorf("the test's matches went differently, so its prompts cannot be compared. If only the test's map or random "+
			"play has changed, pin the new digests in a commit that changes no prompt.\ngot  %+v\nwant %+v", got, want)
	case got != want:
		t.Errorf("a released revision of the prompts has changed, and a resumed run would get messages that do not belong together. "+
			"Restore it, append the new prompts to the descriptor's Prompts, and pin those too.\ngot  %+v\nwant %+v", got, want)
	}
}

func (s Subject[Game]) recordSystemMessages(
	t *testing.T, record *transcript, rules engine.Rules, seats []engine.Seat, language engine.Language,
) {
	t.Helper()
	for _, seat := range seats {
		for _, mind := range Minds {
			instructions, err := s.Prompts.Instructions(rules, seat, language, mind)
			if err != nil {
				t.Fatal(err)
			}
			fmt.Fprintln(&record.systemMessages, instructions)
		}
	}
}

// recordMatch keeps the prompts of one seat in each turn.
func (s Subject[Game]) recordMatch(t *testing.T, record *transcript, game Game, seed engine.Seed) {
	t.Helper()
	dice := seed.Dice("test", 0)
	for game.Outcome() == nil {
		actors := game.Actors()
		seat := actors[game.Turn()%len(actors)]
		for _, mind := range Minds {
			for _, prompt := range s.promptsFor(t, game, seat, mind) {
				fmt.Fprintln(&record.userMessages, prompt.User)
				fmt.Fprintln(&record.schemas, JSON(t, prompt.Schema))
			}
		}
		game.Resolve(s.Decide(game, dice))
	}
	record.matches.Write(snapshot(t, game))
}

func digest(text bytes.Buffer) engine.Hash {
	const digits = 16
	return engine.HashOf(text.Bytes())[:digits]
}
