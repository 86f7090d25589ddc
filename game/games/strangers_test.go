package games

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"stiny/engine"
	enginegames "stiny/engine/games"
	"stiny/engine/record"
	"stiny/game/brief"
	"stiny/game/story"
	"stiny/tools/testenv"
)

// oddValues is what an edited file may have in any field.
var oddValues = []string{
	`null`, `true`, `-1`, `9007199254740991`,
	`""`, `"stranger"`, `"j-1"`, `"j99999999"`, `"after_=+="`, `"{{.Who}}"`,
	`[]`, `[null]`, `["stranger", "", "stranger"]`, `[-9007199254740991, 9007199254740991]`, `[{}]`,
	`{}`, `{"petr": "stranger", "stranger": ""}`, `{"kind": "shares", "who": "stranger", "target": "j99999999"}`,
}

// editsOf returns copies of a fact with one field changed, as far as those can be decoded.
func editsOf(t *testing.T, fact engine.Fact) []engine.Fact {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(testenv.Must(json.Marshal(fact)), &fields); err != nil {
		t.Fatal(err)
	}
	var edits []engine.Fact
	for name, original := range fields {
		for _, value := range oddValues {
			fields[name] = json.RawMessage(value)
			edited := reflect.New(reflect.TypeOf(fact))
			if json.Unmarshal(testenv.Must(json.Marshal(fields)), edited.Interface()) == nil {
				edits = append(edits, edited.Elem().Interface().(engine.Fact))
			}
		}
		fields[name] = original
	}
	return edits
}

// editedHistory has an empty fact of every type, and the edits of the first few of each kind that really happened.
func editedHistory(t *testing.T, history engine.History) engine.History {
	const examplesOfAKind = 3
	facts := slices.Concat(engine.SharedFacts, enginegames.MustFind(history.Rules.Game()).Facts)
	examples := map[engine.Kind]int{}
	for _, event := range history.Events {
		examples[event.Fact.Kind()]++
		if examples[event.Fact.Kind()] <= examplesOfAKind {
			facts = append(facts, editsOf(t, event.Fact)...)
		}
	}
	history.Events = nil
	for i, fact := range facts {
		history.Events = append(history.Events, engine.Event{ID: -i, Turn: i%7 - 3, Fact: fact})
	}
	return history
}

func TestEditedEventsAreToldAndMappedWithNoPanic(t *testing.T) {
	for seed := range engine.Seed(4) {
		for _, match := range playEachGame(seed) {
			game := MustFind(match.history.Rules.Game())
			history := editedHistory(t, match.history)
			if seed == 0 {
				history.Seats = []engine.Seat{{ID: "ada", Team: "strangers"}, {}}
			}
			narrator := story.NarratorOf(history, game.Narration)
			if len(narrator.Lines()) < 100 {
				t.Errorf("%s tells only %d of %d events", game.Game, len(narrator.Lines()), len(history.Events))
			}
			run := record.Transcript{History: history}
			partings := brief.Partings(run, game.Account)
			story.PageOf(run, story.Options{Narration: game.Narration, Details: game.Details, Partings: partings}).Markdown()
			brief.Of(run, brief.Options{Account: game.Account}).Markdown()
			narrator.Thoughts(narrator.Memories)
			if game.NewHeatMaps != nil {
				heatMaps := game.NewHeatMaps(history.District)
				heatMaps.Add(history)
				heatMaps.Draw()
			}
		}
	}
}
