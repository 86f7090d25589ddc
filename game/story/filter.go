package story

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"stiny/engine"
)

// Filter chooses a part of a match. The zero value is all of it.
type Filter struct {
	// Seat keeps what one character said, wrote and did, and the events that name them.
	Seat  engine.SeatID `json:"seat,omitempty"`
	Turns *Turns        `json:"turns,omitempty"`
}

// Keeps reports whether something of some turns and seats is in the chosen part.
func (f Filter) Keeps(turns Turns, seats []engine.SeatID) bool {
	isInTime := f.Turns == nil || f.Turns.Overlaps(turns)
	return isInTime && (f.Seat == "" || slices.Contains(seats, f.Seat))
}

// Turns is a range, with both its ends.
type Turns struct {
	First int `json:"first"`
	Last  int `json:"last"`
}

// Overlaps reports whether two ranges have a turn in common.
func (t Turns) Overlaps(other Turns) bool { return t.First <= other.Last && other.First <= t.Last }

// ParseTurns reads "3-7" or "3". In "3-" and "-7" the open end is that of a match which has played so many turns.
func ParseTurns(text string, played int) (Turns, error) {
	first, last, isRange := strings.Cut(strings.ReplaceAll(text, "–", "-"), "-")
	if !isRange {
		last = first
	}
	turns := Turns{Last: played}
	isRead := first+last != "" && readTurn(first, &turns.First) && readTurn(last, &turns.Last)
	switch {
	case isRead && turns.First > played:
		return Turns{}, fmt.Errorf("the run has no turn %d: its last is %d", turns.First, played)
	case !isRead || turns.First > turns.Last:
		return Turns{}, fmt.Errorf("%q is not a range of turns: write it like 3-7, 3- or 3", text)
	}
	turns.Last = min(turns.Last, played)
	return turns, nil
}

// readTurn leaves the turn as it is for an empty text.
func readTurn(text string, turn *int) bool {
	if text == "" {
		return true
	}
	number, err := strconv.Atoi(strings.TrimSpace(text))
	*turn = number
	return err == nil && number >= 0
}

// Note says which part is shown, and is empty for the whole.
func (f Filter) Note(n Narrator) string {
	var notes []string
	if f.Seat != "" {
		notes = append(notes, Blanks{"who": n.Name(f.Seat)}.Say("page.only_seat"))
	}
	if f.Turns != nil {
		blanks := Blanks{"first": strconv.Itoa(f.Turns.First), "last": strconv.Itoa(f.Turns.Last)}
		if f.Turns.First == f.Turns.Last {
			notes = append(notes, blanks.Say("page.only_turn"))
		} else {
			notes = append(notes, blanks.Say("page.only_turns"))
		}
	}
	return strings.Join(notes, " ")
}
