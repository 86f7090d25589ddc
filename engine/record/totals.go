package record

import "stiny/engine"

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

func (t *Totals) add(answer Entry) {
	for _, call := range answer.Calls {
		t.Calls++
		t.Cost += call.Cost
		t.Unsettled += call.Unsettled
		if call.Mended {
			t.Mended++
		}
	}
	if answer.Decision != nil && answer.Decision.Thought.Doubt != nil {
		t.addRefusal(answer.Decision.Thought.Doubt.Refusal)
	}
	if answer.Ruling != nil {
		t.addRefusal(answer.Ruling.Refusal)
	}
}

// addRefusal counts nothing for the empty reason.
func (t *Totals) addRefusal(reason engine.Reason) {
	if reason != "" {
		t.Unusable++
		t.Kinds.add(reason)
	}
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
