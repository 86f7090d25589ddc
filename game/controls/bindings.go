package controls

import (
	"fmt"
	"maps"
	"slices"
)

// MostKeys is how many an action can have.
const MostKeys = 2

// Bindings has the keys of the actions that differ from the defaults. Every action has at least one key, and no key does two
// things on one screen. The methods that change it return a copy.
type Bindings map[Action][]Key

// Keys lists an action's, the main one first.
func (b Bindings) Keys(action Action) []Key {
	if keys, changed := b[action]; changed {
		return keys
	}
	return action.entry().defaults
}

// Clash is the error of a key that two actions on one screen would both have.
type Clash struct {
	Key           Key
	Action, Rival Action
}

func (c *Clash) Error() string {
	return fmt.Sprintf("%s would be both %s and %s", c.Key, c.Action, c.Rival)
}

// Swap says that another action had to give up a key.
type Swap struct {
	Action Action
	// Got is empty if the action is left with its other key.
	Lost, Got Key
}

// Bind puts a bindable key in one of an action's slots. An action that had the key on the same screen gets the one that it replaces.
// If that cannot be, the error is a [*Clash].
func (b Bindings) Bind(action Action, slot int, key Key) (Bindings, []Swap, error) {
	keys := slices.Clone(b.Keys(action))
	own := slices.Index(keys, key)
	switch {
	case own >= 0 && slot < len(keys):
		keys[slot], keys[own] = keys[own], keys[slot]
	case slot < len(keys):
		keys[slot] = key
	case own < 0:
		keys = append(keys, key)
	}
	return b.give(action, keys)
}

// Clear empties a slot, unless it holds the action's only key.
func (b Bindings) Clear(action Action, slot int) Bindings {
	keys := slices.Clone(b.Keys(action))
	if len(keys) == 1 || slot >= len(keys) {
		return b
	}
	return b.with(action, slices.Delete(keys, slot, slot+1))
}

// Reset gives an action its default keys, and treats those who have them now as [Bindings.Bind] does.
func (b Bindings) Reset(action Action) (Bindings, []Swap, error) {
	return b.give(action, action.entry().defaults)
}

func (b Bindings) give(action Action, keys []Key) (Bindings, []Swap, error) {
	freed := slices.DeleteFunc(slices.Clone(b.Keys(action)), func(old Key) bool { return slices.Contains(keys, old) })
	changed := b.with(action, keys)
	var swaps []Swap
	for _, key := range keys {
		rivals := changed.rivals(action, key)
		var spare Key
		if len(rivals) > 0 && len(freed) > 0 {
			spare, freed = freed[0], freed[1:]
		}
		for _, rival := range rivals {
			swap, isPossible := changed.takeFrom(rival, key, spare)
			if !isPossible {
				return b, nil, &Clash{Key: key, Action: action, Rival: rival}
			}
			swaps = append(swaps, swap)
		}
	}
	return changed, swaps, nil
}

// takeFrom changes b itself. The rival gets the spare key if there is one that clashes with nothing.
func (b Bindings) takeFrom(rival Action, key, spare Key) (swap Swap, isPossible bool) {
	swap = Swap{Action: rival, Lost: key}
	keys := slices.Clone(b.Keys(rival))
	at := slices.Index(keys, key)
	switch {
	case rival.entry().group == fixed:
		return swap, false
	case spare != "" && !slices.Contains(keys, spare) && len(b.rivals(rival, spare)) == 0:
		keys[at] = spare
		swap.Got = spare
	case len(keys) > 1:
		keys = slices.Delete(keys, at, at+1)
	default:
		return swap, false
	}
	b.set(rival, keys)
	return swap, true
}

// rivals lists the other actions that have a key on a screen where an action is live.
func (b Bindings) rivals(action Action, key Key) []Action {
	live := action.entry().live
	var rivals []Action
	for _, other := range table {
		if other.action != action && other.live&live != 0 && slices.Contains(b.Keys(other.action), key) {
			rivals = append(rivals, other.action)
		}
	}
	return rivals
}

func (b Bindings) with(action Action, keys []Key) Bindings {
	changed := Bindings{}
	maps.Copy(changed, b)
	changed.set(action, keys)
	return changed
}

func (b Bindings) set(action Action, keys []Key) {
	if slices.Equal(keys, action.entry().defaults) {
		delete(b, action)
		return
	}
	b[action] = keys
}
