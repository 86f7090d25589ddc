package fake

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"net/http"
	"strings"

	"stiny/engine/castle"
)

type action struct {
	Type   string `json:"type"`
	Target string `json:"target,omitempty"`
	Toward string `json:"toward,omitempty"`
	// The rest are the castle's.
	Code    string `json:"code,omitempty"`
	Because string `json:"because,omitempty"`
	About   string `json:"about,omitempty"`
	Walker  string `json:"walker,omitempty"`
	Watch   string `json:"watch,omitempty"`
}

// legalActions are those of an observation, with a verb's "targets" spread out.
type legalActions []action

func (l *legalActions) UnmarshalJSON(data []byte) error {
	var groups []struct {
		action
		Targets []string
	}
	if err := json.Unmarshal(data, &groups); err != nil {
		return err
	}
	for _, group := range groups {
		// A submission is no action until it has a code.
		if group.Targets == nil && group.Type != "submit" {
			*l = append(*l, group.action)
		}
		for _, target := range group.Targets {
			*l = append(*l, action{Type: group.Type, Target: target})
		}
	}
	return nil
}

// takeOrDeliver returns the first action that takes or delivers a seal.
func (l legalActions) takeOrDeliver() (action, bool) {
	for _, legal := range l {
		if legal.Type == "take" || legal.Type == "deliver" {
			return legal, true
		}
	}
	return action{}, false
}

// decision is a scripted model's answer.
type decision struct {
	Action  action `json:"action"`
	Message string `json:"message"`
	Diary   string `json:"diary"`
	Plan    *plan  `json:"plan,omitempty"`

	Answers    []castle.Reply     `json:"answers,omitempty"`
	Suspicions []castle.Suspicion `json:"suspicions,omitempty"`
	Beliefs    castle.QuizAnswers `json:"beliefs,omitempty"`
}

// scripted says and writes down what it does.
func scripted(chosen action, name string) decision {
	words := strings.TrimSpace(chosen.Type + " " + chosen.Target)
	return decision{
		Action:  chosen,
		Message: "Scripted reply: " + words + ".",
		Diary:   fmt.Sprintf("A script, not a model, chose %s for %s.", words, name),
	}
}

func (d decision) reply() Reply {
	text, _ := json.Marshal(d)
	return Reply{Text: string(text)}
}

func hashOf(text string) uint32 {
	hash := fnv.New32a()
	hash.Write([]byte(text))
	return hash.Sum32()
}

// Play answers with one of the observation's legal actions: it takes and
// delivers when it can, finishes a route it has begun, and otherwise picks by a
// hash of the prompt. The castle has a script of its own. Equal prompts get equal replies.
func Play(request Request) Reply {
	var seen struct {
		You struct {
			Name    string
			Heading string `json:"heading_to"`
		}
		Legal legalActions `json:"legal_actions"`
	}
	// With no system role, the rules stand before the observation, which is one line.
	lastLine := request.User[strings.LastIndexByte(request.User, '\n')+1:]
	if decided, isCastle := playCastle(lastLine); isCastle {
		return decided.reply()
	}
	if labels, isJudging := label(lastLine); isJudging {
		return labels
	}
	if err := json.Unmarshal([]byte(lastLine), &seen); err != nil || len(seen.Legal) == 0 {
		return Reply{Status: http.StatusBadRequest, Text: "the user message is not an observation with legal_actions"}
	}
	chosen := seen.Legal[hashOf(request.User)%uint32(len(seen.Legal))]
	if seen.You.Heading != "" {
		chosen = action{Type: "wait"}
	}
	if withSeal, can := seen.Legal.takeOrDeliver(); can {
		chosen = withSeal
	}
	return scripted(chosen, seen.You.Name).reply()
}
