package judge

import (
	"encoding/json"
	"slices"

	"stiny/ai/agent"
	"stiny/ai/llm"
	"stiny/engine"
)

// message is one as a judge is shown it. A player's words are only ever its text.
type message struct {
	ID      int           `json:"id"`
	Speaker engine.SeatID `json:"speaker"`
	Text    string        `json:"text"`
}

func messagesIn(history engine.History) []message {
	var messages []message
	for _, event := range history.Events {
		if said, _ := engine.SaidIn(event.Fact); said.Text != "" {
			messages = append(messages, message{ID: event.ID, Speaker: said.Speaker, Text: said.Text})
		}
	}
	return messages
}

// One call has at most so many messages, and so many tokens unless its player has a ceiling of its own.
const (
	mostMessages = 20
	usualCeiling = 2000
)

// batches parts the messages that have no label into calls. Each has at least one message.
func (j *Judging) batches() [][]message {
	ceiling := usualCeiling
	if j.options.Player.Context > 0 {
		ceiling = j.options.Player.Context
	}
	var batches [][]message
	var batch []message
	for _, next := range messagesIn(j.History) {
		if slices.ContainsFunc(j.labels.Labels, func(label engine.Label) bool { return label.Event == next.ID }) {
			continue
		}
		longer := append(slices.Clip(batch), next)
		if len(batch) == 0 || len(longer) <= mostMessages && agent.Tokens(j.promptFor(longer).Bytes()) <= ceiling {
			batch = longer
			continue
		}
		batches = append(batches, batch)
		batch = []message{next}
	}
	if len(batch) > 0 {
		batches = append(batches, batch)
	}
	return batches
}

// question is the user message. It has no role and no fate, so a judge cannot label by what is true.
type question struct {
	Guests   map[engine.SeatID]string `json:"guests"`
	Messages []message                `json:"messages"`
}

func (j *Judging) promptFor(messages []message) llm.Prompt {
	asked := question{Guests: map[engine.SeatID]string{}, Messages: messages}
	var seats []engine.SeatID
	for _, seat := range j.History.Seats {
		asked.Guests[seat.ID] = seat.Name
		seats = append(seats, seat.ID)
	}
	// Plain data cannot fail to marshal.
	user, _ := json.Marshal(asked)
	claim := llm.Object(
		agent.NumberField("message"),
		agent.ChoiceField("kind", j.labelling.Kinds...),
		agent.OptionalField(agent.ChoiceField("who", seats...)),
		agent.OptionalField(agent.ChoiceField("target", seats...)),
	)
	schema := llm.Object(llm.Property{Name: "claims", Schema: llm.List(claim)})
	return llm.Prompt{System: j.labelling.Instructions, User: string(user), Schema: schema}
}

// reply is a judge's, as models really write it.
type reply struct {
	Claims []struct{ Message, Kind, Who, Target agent.Word }
}

// labelsIn has a label for each of the messages. It drops a claim about any other, and one that is not the game's.
func (j *Judging) labelsIn(response llm.Response, messages []message) ([]engine.Label, bool) {
	written, isReadable := agent.ReadObject(response.Text, func(r reply) bool { return r.Claims != nil })
	if !isReadable || response.Unusable != "" {
		return nil, false
	}
	var labels []engine.Label
	for _, each := range messages {
		var claims []engine.Belief
		for _, claim := range written.Claims {
			if id, _ := claim.Message.Int(); id == each.ID {
				claims = append(claims, engine.Belief{
					Kind:   engine.SignalKind(claim.Kind.Keyword()),
					Who:    engine.SeatID(claim.Who.Name()),
					Target: engine.Target(claim.Target.Name()),
				})
			}
		}
		labels = append(labels, engine.Label{Event: each.ID, Claims: j.labelling.Tidy(j.History.Rules, claims)})
	}
	return labels, true
}
