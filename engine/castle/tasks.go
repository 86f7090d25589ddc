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

// Answer works a task out from what is given.
func (t Task) Answer() engine.Target {
	switch t.Chore {
	case Mirror:
		signs := strings.Split(t.Given, "-")
		slices.Reverse(signs)
		return engine.Target(strings.Join(signs, "-"))
	case Date:
		return engine.Target(strconv.Itoa(fromRoman(t.Given)))
	default:
		calls := strings.Fields(t.Given)
		before, _ := strconv.Atoi(calls[len(calls)-2])
		last, _ := strconv.Atoi(calls[len(calls)-1])
		step := last - before
		return engine.Target(strconv.Itoa(last + step))
	}
}

// A task comes in six variants that are easy to confuse, and offers the answers of four.
const (
	taskVariants = 6
	taskOptions  = 4
)

// mirrorOrders and yearOffsets tell the variants of their chores apart.
var (
	mirrorOrders = [taskVariants][3]int{{0, 1, 2}, {1, 2, 0}, {2, 0, 1}, {0, 2, 1}, {1, 0, 2}, {2, 1, 0}}
	yearOffsets  = [taskVariants]int{0, 2, 10, 20, 100, 110}
)

// taskDraw is what the variants of a task have in common. All of it is drawn whatever the chore.
type taskDraw struct {
	signs           []int
	firstCall, step int
	year            int
}

// newTask makes several variants, and asks one of them with the answers of all.
func newTask(lock Lock, dice engine.Dice) Task {
	draw := taskDraw{
		signs:     dice.Perm(len(lock.Signs)),
		firstCall: 1 + dice.IntN(9),
		step:      2 + dice.IntN(6),
		year:      1100 + dice.IntN(400),
	}
	var variants []Task
	for _, variant := range dice.Perm(taskVariants)[:taskOptions] {
		variants = append(variants, draw.task(lock, variant))
	}
	task := variants[dice.IntN(len(variants))]
	for _, variant := range variants {
		task.Options = append(task.Options, variant.Answer())
	}
	return task
}

func (d taskDraw) task(lock Lock, variant int) Task {
	var words []string
	switch lock.Name {
	case ThreeSeals, FiveSeals:
		for _, i := range mirrorOrders[variant] {
			words = append(words, string(lock.Signs[d.signs[i]]))
		}
		return Task{Chore: Mirror, Given: strings.Join(words, "-")}
	case LostChronicle, DatedChronicle:
		return Task{Chore: Date, Given: toRoman(d.year + yearOffsets[variant])}
	default:
		const callsGiven = 4
		for i := range callsGiven {
			words = append(words, strconv.Itoa(d.firstCall+variant+i*d.step))
		}
		return Task{Chore: Calls, Given: strings.Join(words, " ")}
	}
}
