package castle

import (
	"slices"

	"stiny/engine"
)

func roll(percent int, dice engine.Dice) bool { return dice.IntN(100) < percent }

func pick[Item any](items []Item, dice engine.Dice) Item { return items[dice.IntN(len(items))] }

// without returns a new list.
func without[Item comparable](items []Item, unwanted ...Item) []Item {
	return slices.DeleteFunc(slices.Clone(items), func(item Item) bool { return slices.Contains(unwanted, item) })
}
