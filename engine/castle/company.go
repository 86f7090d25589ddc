package castle

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"stiny/engine"
	"stiny/engine/bounds"
	"stiny/engine/fault"
)

// Company is the ten as a match names them, in the order of [Guests]. The zero value stands for [Guests] themselves.
type Company [10]Guest

// List returns them as they sit at the table.
func (c *Company) List() []Guest {
	if c[0].ID == "" {
		return Guests
	}
	return c[:]
}

// Find returns a guest by id or by name, in any letter case. The id is empty if there is none.
func (c *Company) Find(name string) Guest { return findGuest(c.List(), name) }

// Guest returns the guest of a seat.
func (c *Company) Guest(seat engine.SeatID) Guest { return c.Find(string(seat)) }

// Cast lists them with no roles.
func (c *Company) Cast() []engine.Seat {
	var seats []engine.Seat
	for _, guest := range c.List() {
		seats = append(seats, engine.Seat{ID: guest.ID, Name: guest.Name})
	}
	return seats
}

func findGuest(guests []Guest, name string) Guest {
	// Nearly every name is an exact id, which is far quicker to compare.
	for _, guest := range guests {
		if guest.ID == engine.SeatID(name) {
			return guest
		}
	}
	for _, guest := range guests {
		if strings.EqualFold(string(guest.ID), name) || strings.EqualFold(guest.Name, name) {
			return guest
		}
	}
	return Guest{}
}

// The most characters of a guest's name and trade.
const (
	LongestName  = 20
	LongestTrade = 30
)

// check requires that every guest can be told from the others, and that no name or trade is more than a few words.
func (c *Company) check(faults *bounds.Faults) {
	if *c == (Company{}) {
		return
	}
	for i, guest := range c {
		seat := Guests[i].ID
		if guest.ID != seat {
			faults.Addf("guest %d is %.40q, and must be %q", i+1, guest.ID, seat)
			return
		}
	}
	for _, guest := range c {
		if !isPlainWords(guest.Name, LongestName) {
			faults.Add(fault.New("the name of %s is %.40q, and must be 1 to %d letters, spaces or hyphens",
				guest.ID, guest.Name, LongestName))
		} else if namesake := c.namesakeOf(guest); namesake != "" {
			faults.Add(fault.New("the name of %s is %q, which also means %s; choose another, or use that seat",
				guest.ID, guest.Name, namesake))
		}
		if !isPlainWords(string(guest.Trade), LongestTrade) {
			faults.Add(fault.New("the trade of %s is %.40q, and must be 1 to %d letters, spaces or hyphens",
				guest.ID, guest.Trade, LongestTrade))
		}
		if !slices.Contains(Temperaments, guest.Temperament) {
			faults.Add(fault.New("the temperament of %s is %.40q, and must be one of %v",
				guest.ID, guest.Temperament, Temperaments))
		}
	}
}

// namesakeOf returns another guest whose id or name is this one's name.
func (c *Company) namesakeOf(guest Guest) engine.SeatID {
	others := slices.DeleteFunc(slices.Clone(c[:]), func(other Guest) bool { return other.ID == guest.ID })
	return findGuest(others, guest.Name).ID
}

func isPlainWords(text string, longest int) bool {
	isStrange := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsMark(r) && !strings.ContainsRune(" -'’.", r)
	}
	hasLetter := strings.ContainsFunc(text, unicode.IsLetter)
	isTrimmed := text == strings.TrimSpace(text)
	return hasLetter && isTrimmed && utf8.RuneCountInString(text) <= longest && !strings.ContainsFunc(text, isStrange)
}
