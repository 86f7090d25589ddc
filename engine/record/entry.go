package record

import (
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
