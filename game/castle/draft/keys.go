package draft

import (
	"cmp"
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// The verbs of talk, in the order of their keys.
var (
	talk = []engine.ActionType{
		castle.Accuse, castle.Defend, castle.Tell, castle.Ask, castle.Agree, castle.Dispute, castle.Propose,
		castle.Whisper, castle.Move, engine.Wait,
	}
	classicTalk = []engine.ActionType{castle.Accuse, castle.Defend, castle.Whisper, castle.Move, engine.Wait}
)

// keyOfDeed has the other verbs. Those that share a key are never offered together.
var keyOfDeed = map[engine.ActionType]int{castle.Spoil: 2, castle.Share: 2, castle.Shield: 2, castle.BanishAgain: 2, castle.Submit: 3}

func (d *Draft) talkVerbs() []engine.ActionType {
	if d.Choice.Rules.Statements {
		return talk
	}
	return classicTalk
}

// Bar lists the verbs that have a button. A round of talk has all of its own, legal or not, so that each keeps its place.
func (d *Draft) Bar() []engine.ActionType {
	verbs := d.Verbs()
	if slices.Contains(verbs, castle.Accuse) {
		return d.talkVerbs()
	}
	return verbs
}

// Digit is a verb's default key, which is the same in every round. On the row of digits, 0 comes after 9.
func (d *Draft) Digit(verb engine.ActionType) int {
	if i := slices.Index(d.talkVerbs(), verb); i >= 0 {
		return (i + 1) % 10
	}
	return cmp.Or(keyOfDeed[verb], 1)
}
