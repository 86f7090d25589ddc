package agent

import (
	"encoding/json"

	"stiny/engine"
)

// LastNews is what a seat perceived in the last turn of a match, in a prompt's words. No prompt follows that turn.
func LastNews(prompts Prompts, game engine.Game, seat engine.SeatID) []json.RawMessage {
	events := game.Events()
	if len(events) == 0 {
		return nil
	}
	lastTurn := events[len(events)-1].Turn
	observation := game.Observe(seat)
	brief := prompts.Adviser(observation, Basic).Brief()
	brief.Terse = true
	var news []json.RawMessage
	for _, remembered := range observation.Memories {
		source := remembered.Fact.Source()
		if remembered.Turn == lastTurn && source != engine.Own && source != engine.Noted {
			news = append(news, json.RawMessage(brief.writeMemory(remembered, "")))
		}
	}
	return news
}
