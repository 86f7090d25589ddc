package adviser

import (
	"slices"
	"strconv"
	"strings"

	"stiny/engine/castle"
	"stiny/engine/czech"
)

// kindSynonyms are other words for the kinds of grounds, in lower case and with no diacritics.
var kindSynonyms = map[string]castle.GroundsKind{
	"footsteps": castle.Steps, "sleeping": castle.Asleep, "slept": castle.Nothing, "loitering": castle.Loiterer,
	"voted": castle.VoteFor, "whispered": castle.Whispering, "accuse": castle.Accusation, "defend": castle.Defence, "lied": castle.Lie,
	"plast": castle.Cloak, "kroky": castle.Steps, "nic": castle.Nothing, "napoveda": castle.Hinted, "stit": castle.Shielded,
	"hlas": castle.VoteFor, "lez": castle.Lie, "mlceni": castle.Silence,
	"clashes": castle.Clash, "contradiction": castle.Clash, "rozpor": castle.Clash,
}

// The words that may stand between the parts of grounds. Those of a witness come before the name.
var (
	fillerWords  = strings.Fields("day night last on of for to in the wing and or with seen den dne noc a pro s z ze v kridlo kridla")
	witnessWords = strings.Fields("from by according od podle")
)

// wingStems begin the English and the Czech words for the wings.
var wingStems = map[string]castle.Wing{
	"east": castle.East, "north": castle.North, "west": castle.West,
	"vychod": castle.East, "sever": castle.North, "zapad": castle.West,
}

// groundsMeant is the first of some texts that can be read as grounds, in the engine's words, or else empty.
// A sentence that only begins like grounds, such as "Nothing but a feeling", must not become false testimony.
// So other words may follow only once the day has been given.
func (a secondAdviser) groundsMeant(candidates []string) string {
	for _, candidate := range candidates {
		terms, rest := a.cutGrounds(candidate)
		if len(rest) > 0 && !slices.ContainsFunc(terms, isNumber) {
			continue
		}
		if grounds := a.ReadGrounds(strings.Join(terms, " ")); grounds.Kind != "" {
			return grounds.String()
		}
	}
	return ""
}

// isBareGrounds is true of a text that is grounds and nothing else.
func (a secondAdviser) isBareGrounds(text string) bool {
	_, rest := a.cutGrounds(text)
	return len(rest) == 0 && a.groundsMeant([]string{text}) != ""
}

func isOnlyNothing(text string) bool {
	kind, rest := cutKind(czech.PlainWords(text))
	return kind == castle.Nothing && len(rest) == 0
}

// cutGrounds returns the engine's words for the start of a text, as far as that is grounds, and the words that are left.
func (a secondAdviser) cutGrounds(text string) (terms, rest []string) {
	kind, rest := cutKind(czech.PlainWords(text))
	if kind == "" {
		return nil, rest
	}
	terms = []string{string(kind)}
	for len(rest) > 0 {
		term, length := a.firstTerm(rest)
		if length == 0 {
			break
		}
		if term != "" {
			terms = append(terms, term)
		}
		rest = rest[length:]
	}
	return terms, rest
}

// cutKind takes the kind of grounds off the start of some words. It may be two of them, as in "wrong clue".
func cutKind(words []string) (castle.GroundsKind, []string) {
	for length := 1; length <= min(len(words), 2); length++ {
		kind := castle.GroundsKind(strings.Join(words[:length], "_"))
		if synonym, has := kindSynonyms[string(kind)]; has {
			kind = synonym
		}
		if slices.Contains(castle.GroundsKinds, kind) {
			return kind, words[length:]
		}
	}
	return "", words
}

// firstTerm returns the engine's word for the start of some words, and how many of them that stands for.
// A filler has no term, and a word that has no place in grounds has no length either.
func (a secondAdviser) firstTerm(words []string) (term string, length int) {
	const mostWordsOfName = 4
	first := words[0]
	switch {
	case isNumber(first):
		return first, 1
	case slices.Contains(fillerWords, first):
		return "", 1
	case slices.Contains(witnessWords, first):
		return witnessWords[0], 1
	}
	for length := min(len(words), mostWordsOfName); length > 0; length-- {
		if guest := a.guestMeant(strings.Join(words[:length], " ")); guest != "" {
			return string(guest), length
		}
	}
	for stem, wing := range wingStems {
		if strings.HasPrefix(first, stem) {
			return string(wing), 1
		}
	}
	return "", 0
}

func isNumber(word string) bool {
	_, err := strconv.Atoi(word)
	return err == nil
}
