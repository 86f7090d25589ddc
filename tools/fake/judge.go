package fake

import (
	"encoding/json"

	"stiny/engine"
	"stiny/engine/castle"
)

type labelledClaim struct {
	Message int `json:"message"`
	engine.Belief
}

// label answers a judge's prompt with what the castle's own reader finds, and so understands no free words.
// It reports false for any other prompt.
func label(question string) (Reply, bool) {
	var asked struct {
		Guests   map[engine.SeatID]string
		Messages []struct {
			ID int
			engine.Said
		}
	}
	if json.Unmarshal([]byte(question), &asked) != nil || asked.Guests == nil {
		return Reply{}, false
	}
	claims := []labelledClaim{}
	for _, message := range asked.Messages {
		for _, belief := range new(castle.Company).ClaimsIn(message.Said) {
			claims = append(claims, labelledClaim{Message: message.ID, Belief: belief})
		}
	}
	text, _ := json.Marshal(map[string][]labelledClaim{"claims": claims})
	return Reply{Text: string(text)}, true
}
