package castle

import (
	"slices"
	"strconv"
	"strings"

	"stiny/engine"
)

// Chore is the sort of work at a station.
type Chore string

// The chores, one for each mission.
const (
	// Mirror is the wax impression of a die: its signs in reverse.
	Mirror Chore = "reverse_the_signs"
	// Date is the year of a page, in Roman numerals.
	Date Chore = "read_the_roman_year"
	// Calls is the next in a raven's evenly growing calls.
	Calls Chore = "continue_the_series"
)

// Task is the work that earns a clue.
type Task struct {
	Chore   Chore           `json:"task"`
	Given   string          `json:"given"`
	Options []engine.Target `json:"options"`
}

var numerals = []struct {
	letters string
	value   int
}{{"M", 1000}, {"CM", 900}, {"D", 500}, {"CD", 400}, {"C", 100}, {"XC", 90}, {"L", 50}, {"XL", 40}, {"X", 10}, {"IX", 9}, {"V", 5}, {"IV", 4}, {"I", 1}}

// Answer works a task out from what is given.
func (t Task) Answer() engine.Target {
	switch t.Chore {
	case Mirror:
		signs := strings.Split(t.Given, "-")
		slices.Reverse(signs)
		return engine.Target(strings.Join(signs, "-"))
	case Date:
		year, rest := 0, t.Given
		for _, n := range numerals {
			for strings.HasPrefix(rest, n.letters) {
				year, rest = year+n.value, rest[len(n.letters):]
			}
		}
		return engine.Target(strconv.Itoa(year))
	default:
		calls := strings.Fields(t.Given)
		before, _ := strconv.Atoi(calls[len(calls)-2])
		last, _ := strconv.Atoi(calls[len(calls)-1])
		return engine.Target(strconv.Itoa(2*last - before))
	}
}

// newTask makes four tasks that are alike, and asks one of them with the answers of all.
func newTask(lock Lock, dice engine.Dice) Task {
	var alike []Task
	signs, first, step := dice.Perm(len(lock.Signs)), 1+dice.IntN(9), 2+dice.IntN(6)
	century := 1100 + dice.IntN(400)
	for _, i := range dice.Perm(6)[:4] {
		var words []string
		switch lock.Name {
		case ThreeSeals:
			for k := range 3 {
				words = append(words, string(lock.Signs[signs[(i+k*(1+i/3))%3]]))
			}
			alike = append(alike, Task{Chore: Mirror, Given: strings.Join(words, "-")})
		case LostChronicle:
			year := century + []int{0, 2, 10, 20, 100, 110}[i]
			for _, n := range numerals {
				words, year = append(words, strings.Repeat(n.letters, year/n.value)), year%n.value
			}
			alike = append(alike, Task{Chore: Date, Given: strings.Join(words, "")})
		case RavensSignal:
			for k := range 4 {
				words = append(words, strconv.Itoa(first+i+k*step))
			}
			alike = append(alike, Task{Chore: Calls, Given: strings.Join(words, " ")})
		}
	}
	task := alike[dice.IntN(len(alike))]
	for _, t := range alike {
		task.Options = append(task.Options, t.Answer())
	}
	return task
}
