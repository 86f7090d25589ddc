package story

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/locale"
)

// Decision is what went with a character's words in one turn.
type Decision struct {
	Seat engine.SeatID `json:"seat"`
	// Line is that of the answer in record.jsonl.
	Line int `json:"line"`
	// Action is the one that was taken, and Deed the same in words. Deed is empty where the entry's heading says it.
	Action     engine.Action `json:"action"`
	Deed       string        `json:"deed,omitempty"`
	DeedRecord int           `json:"deed_record,omitempty"`
	// Plan is a model's routine, or what a bot means to do.
	Plan       string `json:"plan,omitempty"`
	PlanRecord int    `json:"plan_record,omitempty"`
	// SentBack says why a first reply was not taken.
	SentBack  []string     `json:"sent_back,omitempty"`
	Reasoning []string     `json:"reasoning,omitempty"`
	Calls     int          `json:"calls"`
	Cost      engine.Money `json:"cost_usd"`
}

// Deed is an action in words.
type Deed struct {
	// Text follows the name of whoever acted.
	Text string
	// Record is the event that shows it, if one does.
	Record int
	// News marks what is worth an entry even with no words beside it.
	News bool
}

// withDecisions puts each decision beside its seat's first words of the turn. One that came with none gets an entry of its own, if
// it is news or a model was asked for it.
func withDecisions(entries []Entry, n Narrator, run record.Transcript, details Details) []Entry {
	events := map[int][]engine.Event{}
	for _, event := range run.Events {
		events[event.Turn] = append(events[event.Turn], event)
	}
	// Entries are taken on turn by turn, so that a decision is inserted near the end of the list, and moves few others.
	later := entries
	answers := inOrderOfSeats(run)
	entries = make([]Entry, 0, len(later)+len(answers))
	for _, answer := range answers {
		reached, _ := entriesIn(later, answer.Turn+1)
		entries = append(entries, later[:reached]...)
		later = later[reached:]
		turn := events[answer.Turn]
		deed := details.deed(n, answer.Seat, answer.Ruling.Action, turn)
		decision := n.decision(answer, deed, turn)
		_, ofTurn := entriesIn(entries, answer.Turn)
		if at := slices.IndexFunc(ofTurn, func(entry Entry) bool { return entry.Speaker == answer.Seat }); at >= 0 {
			ofTurn[at].Decision = &decision
		} else if deed.News || decision.Calls > 0 {
			entries = n.withWordless(entries, answer.Turn, decision)
		}
	}
	return append(entries, later...)
}

// entriesIn returns the part that is of one turn, and where it begins.
func entriesIn(entries []Entry, turn int) (start int, ofTurn []Entry) {
	start = sort.Search(len(entries), func(i int) bool { return entries[i].Turn >= turn })
	rest := entries[start:]
	return start, rest[:sort.Search(len(rest), func(i int) bool { return rest[i].Turn > turn })]
}

// inOrderOfSeats has the decisions of the turns that were played. The record has them in the order in which they came.
func inOrderOfSeats(run record.Transcript) []record.NumberedAnswer {
	answers := slices.DeleteFunc(slices.Clone(run.Answers), func(answer record.NumberedAnswer) bool {
		return answer.Decision == nil || answer.Ruling == nil || answer.Turn > run.Played
	})
	chairOf := func(id engine.SeatID) int {
		return slices.IndexFunc(run.Seats, func(seat engine.Seat) bool { return seat.ID == id })
	}
	slices.SortStableFunc(answers, func(a, b record.NumberedAnswer) int {
		return cmp.Or(cmp.Compare(a.Turn, b.Turn), cmp.Compare(chairOf(a.Seat), chairOf(b.Seat)))
	})
	return answers
}

func (d Details) deed(n Narrator, who engine.SeatID, action engine.Action, turn []engine.Event) Deed {
	if d.Deed != nil {
		return d.Deed(n, who, action, turn)
	}
	return Deed{Text: strings.TrimSpace(string(action.Type) + " " + string(action.Target))}
}

func (n Narrator) decision(answer record.NumberedAnswer, deed Deed, turn []engine.Event) Decision {
	decision := Decision{Seat: answer.Seat, Line: answer.Line, Action: answer.Ruling.Action, Deed: deed.Text, DeedRecord: deed.Record}
	for _, event := range turn {
		if reflected, isThought := event.Fact.(engine.Reflected); isThought && reflected.Who == answer.Seat {
			decision.SentBack = n.objections(reflected.Doubt)
			decision.Plan = n.intention(reflected.Thought)
			decision.PlanRecord = event.ID
		}
	}
	for _, call := range answer.Calls {
		decision.Calls++
		decision.Cost += call.Cost
		if reasoning := strings.TrimSpace(call.Reasoning); reasoning != "" {
			decision.Reasoning = append(decision.Reasoning, reasoning)
		}
	}
	return decision
}

func (n Narrator) intention(thought engine.Thought) string {
	switch {
	case thought.Plan.Type != "":
		return n.plan(thought.Plan)
	case thought.Routine:
		return locale.Text("page.routine")
	case thought.Aim.Motive != "":
		return strings.TrimSuffix(n.aim(thought.Aim), ".")
	}
	return ""
}

// withWordless puts a decision after the words of its turn, and before what came of them.
func (n Narrator) withWordless(entries []Entry, turn int, decision Decision) []Entry {
	start, ofTurn := entriesIn(entries, turn)
	at := start
	for i, entry := range ofTurn {
		if entry.Speaker != "" || entry.Kind == DecisionKind {
			at = start + i + 1
		}
	}
	var before string
	if at > 0 {
		before = entries[at-1].When
	}
	return slices.Insert(entries, at, Entry{
		Record:   cmp.Or(decision.DeedRecord, decision.PlanRecord),
		Turn:     turn,
		When:     n.when(engine.Memory{Turn: turn, Fact: engine.Reflected{}}, before),
		Kind:     DecisionKind,
		Heading:  n.Name(decision.Seat),
		Seats:    []engine.SeatID{decision.Seat},
		Decision: &decision,
	})
}
