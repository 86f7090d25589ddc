package record

import (
	"maps"
	"time"

	"stiny/engine"
)

// EntryType tells the lines of record.jsonl apart.
type EntryType string

// The types of entries.
const (
	// ReserveEntry is the worst case of a request about to be sent. If no call
	// accounts for it, because of a crash, it stays unsettled.
	ReserveEntry EntryType = "reserve"
	// AnswerEntry is one seat's calls and, unless it failed, its decision.
	AnswerEntry EntryType = "answer"
	// ReplyEntry keeps a seat's first reply while its second thought is asked for. The seat's answer
	// repeats those calls, so they count here only if a crash came first.
	ReplyEntry EntryType = "reply"
	// TurnEntry closes a turn. A turn without one has not been played.
	TurnEntry EntryType = "turn"
	// ResumeEntry states the terms of the calls that follow it.
	ResumeEntry EntryType = "resume"
	// TakeoverEntry changes the seat that the human plays.
	TakeoverEntry EntryType = "takeover"
)

// Entry is one line of record.jsonl.
type Entry struct {
	Type EntryType `json:"type"`
	Turn int       `json:"turn"`

	Reserved engine.Money `json:"reserved_usd,omitempty"`
	At       time.Time    `json:"at,omitzero"`

	Seat engine.SeatID `json:"seat,omitempty"`
	// Player made the calls, if there are any.
	Player   string           `json:"player,omitempty"`
	Calls    []engine.Call    `json:"calls,omitempty"`
	Decision *engine.Decision `json:"decision,omitempty"`
	Ruling   *engine.Ruling   `json:"ruling,omitempty"`

	StateHash engine.Hash `json:"state_hash,omitempty"`
	Totals    *Totals     `json:"totals,omitempty"`

	Terms    *Terms    `json:"terms,omitempty"`
	Takeover *Takeover `json:"takeover,omitempty"`
}

// Totals sums a run's answers so far.
type Totals struct {
	Calls     int          `json:"calls"`
	Cost      engine.Money `json:"cost_usd"`
	Unsettled engine.Money `json:"unsettled_usd"`
	// Unusable counts the replies that were refused for any reason, or sent back for one.
	Unusable int      `json:"unusable_replies"`
	Kinds    Refusals `json:"unusable"`
	// Mended counts the replies whose broken JSON could be read in only one way.
	Mended int `json:"mended"`
}

// Refusals counts each kind of unusable reply.
type Refusals struct {
	Unreadable int `json:"unreadable"`
	Illegal    int `json:"illegal"`
	Truncated  int `json:"truncated"`
	Blocked    int `json:"blocked"`
}

func (r *Refusals) add(reason engine.Reason) {
	switch reason {
	case engine.Unreadable:
		r.Unreadable++
	case engine.Truncated:
		r.Truncated++
	case engine.Blocked:
		r.Blocked++
	default:
		r.Illegal++
	}
}

// Usage is what one model did in a run.
type Usage struct {
	Calls     int           `json:"calls"`
	Tokens    engine.Tokens `json:"tokens"`
	Cost      engine.Money  `json:"cost_usd"`
	Unsettled engine.Money  `json:"unsettled_usd"`
	// Fallbacks counts the replies to requests that had to be simpler or smaller than usual.
	Fallbacks map[engine.Fallback]int `json:"fallbacks,omitempty"`
}

func (u *Usage) add(call engine.Call) {
	u.Calls++
	u.Cost += call.Cost
	u.Unsettled += call.Unsettled
	if call.Tokens != nil {
		u.Tokens.Add(*call.Tokens)
	}
	if call.Error != "" || len(call.Fallbacks) == 0 {
		return
	}
	// A summary may hold the old map.
	counts := map[engine.Fallback]int{}
	maps.Copy(counts, u.Fallbacks)
	for _, fallback := range call.Fallbacks {
		counts[fallback]++
	}
	u.Fallbacks = counts
}

// count adds an entry to the run's sums.
func (r *Run) count(e Entry) {
	r.Totals.add(e)
	r.countCalls(e)
	for _, call := range e.Calls {
		if r.models == nil {
			r.models = map[engine.ModelID]Usage{}
		}
		usage := r.models[call.Model]
		usage.add(call)
		r.models[call.Model] = usage
		if call.Unsettled > 0 {
			r.unsettled = append(r.unsettled, unsettled{call.At, call.Unsettled})
		}
	}
}

func (t *Totals) add(e Entry) {
	for _, call := range e.Calls {
		t.Calls++
		t.Cost += call.Cost
		t.Unsettled += call.Unsettled
		if call.Mended {
			t.Mended++
		}
	}
	if e.Decision != nil && e.Decision.Thought.Doubt != nil && e.Decision.Thought.Doubt.Refusal != "" {
		t.Unusable++
		t.Kinds.add(e.Decision.Thought.Doubt.Refusal)
	}
	if e.Ruling != nil && e.Ruling.Refusal != "" {
		t.Unusable++
		t.Kinds.add(e.Ruling.Refusal)
	}
}

// Summary is where a run stands. It is what --json prints.
type Summary struct {
	Game  engine.GameID    `json:"game"`
	Rules engine.RulesName `json:"rules"`
	Map   string           `json:"map,omitempty"`
	Seed  engine.Seed      `json:"seed"`
	// Players names who played each seat, so that bots are never taken for models.
	Players map[engine.SeatID]string `json:"players"`
	// Takeovers and Origin are set for a match that those players did not play throughout.
	Takeovers []Takeover `json:"takeovers,omitempty"`
	Origin    *Origin    `json:"origin,omitempty"`
	// Winner is nil until the match is over.
	Winner *engine.Team  `json:"winner"`
	Reason engine.Reason `json:"reason"`
	Turns  int           `json:"turns"`
	Run    string        `json:"run"`
	// Budget is the cap that it was last played under.
	Budget engine.Money `json:"budget_usd"`
	Totals
	Models map[engine.ModelID]Usage `json:"models,omitempty"`
	// Measures sums the seats of each team.
	Measures  map[engine.Team]engine.Measures `json:"measures"`
	StateHash engine.Hash                     `json:"state_hash"`
}

// Unfinished is the reason in the summary of a match that has no winner yet.
const Unfinished engine.Reason = "unfinished"
