package story

import (
	"fmt"
	"slices"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/locale"
)

// Format is the version of a [Page] in JSON.
const Format = 1

// Page is the full story of a run.
type Page struct {
	Format   int             `json:"format"`
	Game     engine.GameID   `json:"game"`
	Language engine.Language `json:"language"`
	Title    string          `json:"title"`
	Setting  string          `json:"setting"`
	Players  []Player        `json:"players"`
	Filter   Filter          `json:"filter,omitzero"`
	// Notes tell of changes of players, and of the filter.
	Notes   []string `json:"notes,omitempty"`
	Entries []Entry  `json:"entries"`
	// Winner is nil until the match is over, and EndRecord is the event that ended it.
	Winner    *engine.Team `json:"winner"`
	Ending    string       `json:"ending"`
	EndRecord int          `json:"end_record,omitempty"`
	Bill      Bill         `json:"bill"`
	Credit    string       `json:"credit,omitempty"`
}

// Entry is one paragraph of a page.
type Entry struct {
	// Record is the id of its event. It is 0 only for a decision that left no event, which has its line in record.jsonl.
	Record int         `json:"record"`
	Turn   int         `json:"turn"`
	When   string      `json:"when"`
	Kind   engine.Kind `json:"kind"`
	// Speaker is set where the text is a character's own words, and Heading then says whose and to whom.
	Speaker engine.SeatID `json:"speaker,omitempty"`
	Heading string        `json:"heading,omitempty"`
	Text    string        `json:"text,omitempty"`
	Note    string        `json:"note,omitempty"`
	// Seats are those whom it is by or about.
	Seats    []engine.SeatID `json:"seats,omitempty"`
	Decision *Decision       `json:"decision,omitempty"`
	// Partings say where these words and the deed parted ways.
	Partings []Parting `json:"partings,omitempty"`
}

// DecisionKind is that of an entry for a decision that came with no words.
const DecisionKind engine.Kind = "decision"

// Parting is a place where what a character said and what they knew or did part ways.
type Parting struct {
	Heading string `json:"heading"`
	Text    string `json:"text"`
	// Records are the events that show it. The first is the one that it is told beside.
	Records []int `json:"records"`
}

// Details is what a game adds to its [Narration] for a page. Any part may be nil.
type Details struct {
	// Deed words an accepted action, given the events of its turn. The default is the action as it is stored.
	Deed func(n Narrator, who engine.SeatID, action engine.Action, turn []engine.Event) Deed
	// Note words a fact that no screen tells, and returns nothing for any other.
	Note func(Narrator, engine.Fact) string
	// Cited words a routine fact, which gets an entry only if a parting cites it.
	Cited func(Narrator, engine.Fact) string
}

// Options says how a page is to be written.
type Options struct {
	Narration Narration
	Details   Details
	Partings  []Parting
	Filter    Filter
	Currency  Currency
}

// PageOf tells a whole run in the language of the process. It plays nothing again.
func PageOf(run record.Transcript, o Options) Page {
	n := NarratorOf(run.History, o.Narration)
	setting := locale.Args{Text: string(run.Rules.Title()), Other: fmt.Sprint(run.Protocol.Seed)}
	page := Page{
		Format:   Format,
		Game:     run.Protocol.Game,
		Language: locale.Current(),
		Title:    Title(run.Protocol.Game, run.District),
		Setting:  locale.Fill("story.setting", setting),
		Players:  PlayersOf(run),
		Filter:   o.Filter,
		Notes:    Handovers(run),
		Bill:     BillOf(run, o.Currency),
	}
	if note := o.Filter.Note(n); note != "" {
		page.Notes = append(page.Notes, note)
	}
	entries := withDecisions(entriesOf(n, run.Events, o.Details, o.Partings), n, run, o.Details)
	addPartings(entries, o.Partings)
	isLeftOut := func(entry Entry) bool {
		return !o.Filter.Keeps(Turns{First: entry.Turn, Last: entry.Turn}, entry.Seats)
	}
	page.Entries = slices.DeleteFunc(entries, isLeftOut)
	page.end(n, run.Events)
	if run.District != nil {
		page.Credit = locale.Credit(run.District.Credit)
	}
	return page
}

func (p *Page) end(n Narrator, events []engine.Event) {
	verdict, how := Ending(n.Standpoint)
	p.Ending = verdict
	for _, event := range events {
		if ended, isEnd := event.Fact.(engine.Ended); isEnd {
			p.Winner = &ended.Winner
			p.Ending = verdict + ". " + how
			p.EndRecord = event.ID
		}
	}
}

// entriesOf has the narrator's lines and the game's notes, in the order of their events.
func entriesOf(n Narrator, events []engine.Event, details Details, partings []Parting) []Entry {
	isCited := map[int]bool{}
	for _, parting := range partings {
		for _, id := range parting.Records {
			isCited[id] = true
		}
	}
	told := n.Lines()
	lines := make(map[int]*Line, len(told))
	for i, line := range told {
		lines[line.ID] = &told[i]
	}
	entries := make([]Entry, 0, len(told))
	clock := clock{narrator: &n}
	for _, event := range events {
		when := clock.timeOf(event.AsMemory())
		var line Line
		if own, isTold := lines[event.ID]; isTold {
			line = *own
		}
		if line.Text == "" && details.Note != nil {
			line.Text = details.Note(n, event.Fact)
		}
		if line.Text == "" && isCited[event.ID] && details.Cited != nil {
			line.Text = details.Cited(n, event.Fact)
		}
		if line.Text == "" {
			continue
		}
		entry := Entry{Record: event.ID, Turn: event.Turn, When: when, Kind: event.Fact.Kind(), Seats: seatsOf(event.Fact)}
		entry.Heading = line.Heading
		entry.Text = line.Text
		entry.Note = line.Note
		if line.Speaker != nil {
			entry.Speaker = line.Speaker.ID
		}
		entries = append(entries, entry)
	}
	return entries
}

func seatsOf(fact engine.Fact) []engine.SeatID {
	seats := engine.SeatsNamedIn(fact)
	slices.Sort(seats)
	return slices.Compact(seats)
}

// addPartings puts each beside its first record that has an entry.
func addPartings(entries []Entry, partings []Parting) {
	for _, parting := range partings {
		if at := placeOf(parting, entries); at >= 0 {
			entries[at].Partings = append(entries[at].Partings, parting)
		}
	}
}

func placeOf(parting Parting, entries []Entry) int {
	for _, id := range parting.Records {
		if at := slices.IndexFunc(entries, func(entry Entry) bool { return entry.tells(id) }); at >= 0 {
			return at
		}
	}
	return -1
}

// tells reports whether an event is the entry's own, or one of its decision's.
func (e Entry) tells(id int) bool {
	return e.Record == id || e.Decision != nil && (e.Decision.DeedRecord == id || e.Decision.PlanRecord == id)
}
