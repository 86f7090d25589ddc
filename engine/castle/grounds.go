package castle

import (
	"slices"
	"strconv"
	"strings"

	"stiny/engine"
)

// GroundsKind is the sort of reason that a statement gives.
type GroundsKind string

// Testimony: what only the witness can know. The day of a night is that of the morning after it.
const (
	// Cloak is Who in a cloak, Steps is steps from a Wing, and Asleep is Who heard sleeping. With Nothing, the witness slept.
	Cloak   GroundsKind = "cloak"
	Steps   GroundsKind = "steps"
	Asleep  GroundsKind = "asleep"
	Nothing GroundsKind = "nothing"
	// Loiterer is Who, whom the witness was watching at a mission, slipping away toward the others' work.
	Loiterer GroundsKind = "loiterer"
	// Hinted is a mission's hint that one of three, Among, is a traitor.
	Hinted GroundsKind = "hint"
	// Shielded is having won the day's shield. Who is whom it covers, once that has been chosen.
	Shielded GroundsKind = "shield"
)

// What everyone can look up in the record.
const (
	// VoteFor is Who's vote for Other.
	VoteFor   GroundsKind = "vote"
	WrongClue GroundsKind = "wrong_clue"
	TrueClue  GroundsKind = "true_clue"
)

// What those who were there can know.
const (
	// Whispering, Accusation and Defence are by Who, to or of Other.
	Whispering GroundsKind = "whisper"
	Accusation GroundsKind = "accused"
	Defence    GroundsKind = "defended"
	// BrokenPromise is Who's promise to vote for Other.
	BrokenPromise GroundsKind = "broken_promise"
	// Lie is something that Who said, and that the record or their own words contradict.
	Lie GroundsKind = "lie"
	// Silence is a question that Who left unanswered.
	Silence GroundsKind = "silence"
	// Clash is that the testimony of Who and that of Other cannot both be true. Its day is when that came out.
	Clash GroundsKind = "clash"
)

// GroundsKinds lists them.
var GroundsKinds = []GroundsKind{
	Cloak, Steps, Asleep, Nothing, Loiterer, Hinted, Shielded,
	VoteFor, WrongClue, TrueClue,
	Whispering, Accusation, Defence, BrokenPromise, Lie, Silence, Clash,
}

// IsTrace is true of what a guest makes of a night. Each has just one of these for each night.
func (k GroundsKind) IsTrace() bool { return k == Cloak || k == Steps || k == Asleep || k == Nothing }

// IsTestimony is true of what only the witness can know.
func (k GroundsKind) IsTestimony() bool {
	return k.IsTrace() || k == Loiterer || k == Hinted || k == Shielded
}

// Names is how many guests grounds of this kind must name.
func (k GroundsKind) Names() int {
	switch k {
	case Steps, Nothing, Shielded:
		return 0
	case VoteFor, Whispering, Accusation, Defence, BrokenPromise, Clash:
		return 2
	case Hinted:
		return hintNames
	}
	return 1
}

// hintNames is how many guests a hint names.
const hintNames = 3

// Grounds are the reason that a statement gives. They may be false. The zero value is a mere hunch.
type Grounds struct {
	Kind  GroundsKind   `json:"kind"`
	Day   int           `json:"day"`
	Who   engine.SeatID `json:"who,omitempty"`
	Other engine.SeatID `json:"other,omitempty"`
	Wing  Wing          `json:"wing,omitempty"`
	// Among is in the order of the table.
	Among [hintNames]engine.SeatID `json:"among,omitzero"`
	// Witness is whose testimony it is. It is empty for the speaker's own.
	Witness engine.SeatID `json:"witness,omitempty"`
}

// The words that mark a day and a witness in written grounds.
const (
	dayWord     = "day"
	witnessWord = "from"
)

// String writes grounds as a player does, such as "cloak marek day 2 from klara". A hunch is empty.
func (g Grounds) String() string {
	if g.Kind == "" {
		return ""
	}
	words := []string{string(g.Kind)}
	for _, seat := range g.Named() {
		words = append(words, string(seat))
	}
	if g.Wing != "" {
		words = append(words, string(g.Wing))
	}
	if g.Day != 0 {
		words = append(words, dayWord, strconv.Itoa(g.Day))
	}
	if g.Witness != "" {
		words = append(words, witnessWord, string(g.Witness))
	}
	return strings.Join(words, " ")
}

// Named lists the guests whom grounds are about.
func (g Grounds) Named() []engine.SeatID {
	named := append([]engine.SeatID{g.Who, g.Other}, g.Among[:]...)
	return slices.DeleteFunc(named, func(seat engine.SeatID) bool { return seat == "" })
}

// HintOf returns the hint of a day that names three guests.
func HintOf(day int, names []engine.SeatID) Grounds {
	hint := Grounds{Kind: Hinted, Day: day}
	copy(hint.Among[:], names)
	slices.SortFunc(hint.Among[:], byChair)
	return hint
}

// ReadGrounds reads what [Grounds.String] writes, with any punctuation and with names in place of ids. It passes over
// words that mean nothing to it. The day is 0 if none is given, and grounds that are not whole are a hunch.
func (c *Company) ReadGrounds(text string) Grounds {
	words := strings.FieldsFunc(strings.ToLower(text), isPunctuation)
	if len(words) == 0 || !slices.Contains(GroundsKinds, GroundsKind(words[0])) {
		return Grounds{}
	}
	read := Grounds{Kind: GroundsKind(words[0])}
	var named []engine.SeatID
	for i, word := range words {
		seat := c.Find(word).ID
		day, err := strconv.Atoi(word)
		switch {
		case i == 0:
		case err == nil:
			read.Day = day
		case read.Kind == Steps && slices.Contains(Wings, Wing(word)):
			read.Wing = Wing(word)
		case seat != "" && words[i-1] == witnessWord && read.Kind.IsTestimony():
			read.Witness = seat
		case seat != "" && !slices.Contains(named, seat):
			named = append(named, seat)
		}
	}
	return read.naming(named)
}

func isPunctuation(r rune) bool { return strings.ContainsRune(" \t\n,;:.=()[]\"", r) }

// naming gives grounds the guests that their kind needs. With too few, or with no wing for steps, they are a hunch.
func (g Grounds) naming(named []engine.SeatID) Grounds {
	needed := g.Kind.Names()
	if len(named) < needed || g.Kind == Steps && g.Wing == "" {
		return Grounds{}
	}
	switch {
	case g.Kind == Hinted:
		g.Among = HintOf(g.Day, named[:hintNames]).Among
	case needed == 2:
		g.Who = named[0]
		g.Other = named[1]
	case needed == 1, g.Kind == Shielded && len(named) > 0:
		g.Who = named[0]
	}
	return g
}
