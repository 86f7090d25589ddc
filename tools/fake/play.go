package fake

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"net/http"
	"slices"
	"strings"
)

type action struct {
	Type   string `json:"type"`
	Target string `json:"target,omitempty"`
}

// legal is the actions of an observation, with a verb's "targets" spread out.
type legal []action

func (l *legal) UnmarshalJSON(data []byte) error {
	var groups []struct {
		action
		Targets []string
	}
	err := json.Unmarshal(data, &groups)
	for _, g := range groups {
		// A script cannot work out a code.
		if g.Targets == nil && g.Type != "submit" {
			*l = append(*l, g.action)
		}
		for _, target := range g.Targets {
			*l = append(*l, action{g.Type, target})
		}
	}
	return err
}

// Play answers with one of the observation's legal actions: it takes and
// delivers when it can, finishes a route it has begun, and otherwise picks by a
// hash of the prompt. Equal prompts get equal replies.
func Play(request Request) Reply {
	var observation struct {
		You struct {
			Name    string
			Heading string `json:"heading_to"`
		}
		Legal legal `json:"legal_actions"`
	}
	// With no system role, the rules stand before the observation, which is one line.
	line := request.User[strings.LastIndexByte(request.User, '\n')+1:]
	if json.Unmarshal([]byte(line), &observation) != nil || len(observation.Legal) == 0 {
		return Reply{Status: http.StatusBadRequest, Text: "the user message is not an observation with legal_actions"}
	}
	hash := fnv.New32a()
	hash.Write([]byte(request.User))
	chosen := observation.Legal[hash.Sum32()%uint32(len(observation.Legal))]
	if observation.You.Heading != "" {
		chosen = action{Type: "wait"}
	}
	if i := slices.IndexFunc(observation.Legal, func(a action) bool { return a.Type == "take" || a.Type == "deliver" }); i >= 0 {
		chosen = observation.Legal[i]
	}
	words := strings.TrimSpace(chosen.Type + " " + chosen.Target)
	text, _ := json.Marshal(struct {
		Action  action `json:"action"`
		Message string `json:"message"`
		Diary   string `json:"diary"`
	}{chosen, "Scripted reply: " + words + ".", fmt.Sprintf("A script, not a model, chose %s for %s.", words, observation.You.Name)})
	return Reply{Text: string(text)}
}
