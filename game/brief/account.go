package brief

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/record"
	"stiny/game/locale"
	"stiny/game/moment"
	"stiny/game/story"
)

// Account is what a game makes of a match. The events may come from a stranger's files, so they may name anything.
type Account struct {
	// Setting opens the paragraph, and Result says who won and why, or how the match stands.
	Setting, Result string
	// Findings has all that could be told. The brief chooses among them.
	Findings []Finding
	// TimeOf names a turn as the game counts time. The default is [TimeOfTurn].
	TimeOf func(turn int) Time
}

// Time names a time as a heading, such as "Day 2", and within a sentence, such as "on day 2".
type Time struct {
	Heading, Within string
}

// TimeOfTurn names a turn by its number.
func TimeOfTurn(turn int) Time {
	return Time{
		Heading: locale.Fill("journal.turn", locale.Args{Turn: turn}),
		Within:  story.Blanks{"turn": strconv.Itoa(turn)}.Say("brief.on_turn"),
	}
}

// WithTurns adds their numbers to a heading such as "Day 2", since commands go by turns. One that names the last turn is left as it is.
func WithTurns(heading string, turns story.Turns) string {
	numbers := TimeOfTurn(turns.Last).Heading
	if heading == numbers {
		return heading
	}
	if turns.First < turns.Last {
		numbers = story.Blanks{"first": strconv.Itoa(turns.First), "last": strconv.Itoa(turns.Last)}.Say("page.turns")
	}
	return heading + " · " + numbers
}

// Finding is a moment that may or may not be chosen.
type Finding struct {
	Kind moment.Kind
	// Turn is the one to show. Lead is how many turns before it the matter was settled, as a banishment is by its vote.
	Turn, Lead int
	// Tick is how far into its turn it happened, in a game whose events are not stored in that order.
	Tick  int
	Seats []engine.SeatID
	Place district.PlaceID
	// Clause says what happened, with no full stop, and with a capital only for a name. Details are whole sentences.
	Clause  string
	Details []string
	Quotes  []Quote
	// Records begins with the event that the clause is about. Those of the quotes need not be listed.
	Records []int
	// Repeats are the records of the further times that a detail counts.
	Repeats []int
	Weight  moment.Weight
	// Favours is the team that it helped, if any.
	Favours engine.Team
	Words   Words
	// Final marks what ended the match.
	Final bool
	// NeedsSwing marks what is worth telling only to explain a swing.
	NeedsSwing bool

	time  Time
	swing *Swing
	// isLasting is true if it has a swing that neither undoes another nor is undone.
	isLasting bool
	rank      int
}

func accountOf(run record.Transcript, ofGame func(record.Transcript) Account) Account {
	var account Account
	if ofGame != nil {
		account = ofGame(run)
	} else {
		verdict, how := story.Ending(engine.Standpoint{Played: run.Played, Outcome: run.Outcome()})
		account.Result = sentences(verdict+".", how)
	}
	if account.TimeOf == nil {
		account.TimeOf = TimeOfTurn
	}
	for i := range account.Findings {
		finding := &account.Findings[i]
		finding.time = account.TimeOf(finding.Turn)
		for j, quote := range finding.Quotes {
			if time := account.TimeOf(quote.Turn); time != finding.time {
				finding.Quotes[j].When = time.Within
			}
		}
	}
	return account
}

func (f Finding) turns() story.Turns { return story.Turns{First: f.Turn - f.Lead, Last: f.Turn} }

func compareInTime(a, b *Finding) int {
	return cmp.Or(cmp.Compare(a.Turn, b.Turn), cmp.Compare(a.Tick, b.Tick), slices.Compare(a.records(), b.records()))
}

func (f Finding) text() string {
	return sentences(story.Capitalised(f.Clause)+".", sentences(f.Details...))
}

// records has the main one first, and then the others in order. It has each once, and none that is 0.
func (f Finding) records() []int {
	all := slices.Concat(f.Records, f.Repeats)
	for _, quote := range f.Quotes {
		all = append(all, quote.Record)
	}
	all = slices.DeleteFunc(all, func(id int) bool { return id == 0 })
	if len(all) == 0 {
		return []int{}
	}
	main := all[0]
	others := slices.DeleteFunc(all[1:], func(id int) bool { return id == main })
	slices.Sort(others)
	return append([]int{main}, slices.Compact(others)...)
}

// sentences joins those that are not empty.
func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(all), func(sentence string) bool { return sentence == "" }), " ")
}
