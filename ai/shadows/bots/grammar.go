package bots

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"stiny/engine"
	"stiny/engine/czech"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

//go:embed phrases.toml
var phrasesFile []byte

// phrasebook is phrases.toml, which says what each list is for.
type phrasebook struct {
	Everyone, Greetings, Courtesies, Speaker, Hedges []string
	ThirdPerson                                      []string `toml:"third_person"`
	Compass                                          map[string]district.PlaceID
	Forms                                            []form `toml:"form"`
}

// form is some ways to give one command.
type form struct {
	Command      command
	Takes        object
	Verbs, Links []string
	Sprint       bool
}

// object is what follows a verb. The zero value is nothing.
type object string

const (
	aPlace  object = "place"
	aPerson object = "person"
)

var phrases = sync.OnceValue(func() phrasebook {
	var book phrasebook
	if err := toml.Unmarshal(phrasesFile, &book); err != nil {
		panic(err)
	}
	return book
})

// reading is what a bot makes of a teammate's words.
type reading struct {
	// order has no command unless the words are plainly an order for this bot.
	order order
	// puzzling is the sentence, if any other calls it by name.
	puzzling string
}

// read goes by a whitelist, since a warning or a question that is taken for an order does far more harm than an order that is missed.
func (k *knowledge) read(said engine.Said) reading {
	if !k.mayBeCalledIn(said.Text) {
		return reading{}
	}
	if given, isOrder := k.orderIn(said.Text, said.Speaker); isOrder {
		return reading{order: given}
	}
	var heard reading
	sentences := k.sentencesOf(said.Text)
	for i, sentence := range sentences {
		given, isOrder := k.orderIn(sentence, said.Speaker)
		switch {
		case isOrder && k.standsBeside(given, sentences, i):
			heard.order = given
		case heard.puzzling == "" && k.isCalledByName(czech.PlainWords(sentence), sentence):
			heard.puzzling = sentence
		}
	}
	if heard.order.command != "" {
		heard.puzzling = ""
	}
	return heard
}

// orderIn takes a call and one command. A question is never an order.
func (k *knowledge) orderIn(text string, speaker engine.SeatID) (order, bool) {
	rest, isCalled := k.afterCall(czech.PlainWords(text), text)
	if !isCalled || strings.ContainsAny(text, "?？") {
		return order{}, false
	}
	return k.orderInWords(trimWords(rest, phrases().Courtesies), speaker)
}

// mayBeCalledIn spares nearly every message the work of being read.
func (k *knowledge) mayBeCalledIn(text string) bool {
	lower := strings.ToLower(text)
	stem := strings.TrimSuffix(string(k.You.ID), "a")
	everyone := phrases().Everyone
	for word := range strings.FieldsFuncSeq(lower, czech.PartsWords) {
		// The last is "všichni" or "týme" as Czech spells them.
		if strings.HasPrefix(word, stem) || slices.Contains(everyone, word) || word == "všichni" || word == "týme" {
			return true
		}
	}
	return false
}

// calls reports whether a plain word is a name as one is called by it.
func calls(word, name string) bool {
	return strings.EqualFold(word, name) || strings.EqualFold(word, vocativeOf(name))
}

// afterCall returns the words beside a call that includes this bot: its name, a pair of names or "everyone" at
// the start, or its name after a last comma.
func (k *knowledge) afterCall(words []string, text string) (rest []string, isCalled bool) {
	if k.endsWithCall(text) {
		return words[:len(words)-1], true
	}
	words = withoutGreeting(words)
	if len(words) == 0 {
		return nil, false
	}
	if len(words) > 2 && (words[1] == "and" || words[1] == "a") && k.callsOneOfTheTeam(words[0]) && k.callsOneOfTheTeam(words[2]) {
		return words[3:], calls(words[0], k.You.Name) || calls(words[2], k.You.Name)
	}
	return words[1:], calls(words[0], k.You.Name) || slices.Contains(phrases().Everyone, words[0])
}

func withoutGreeting(words []string) []string {
	if len(words) > 0 && slices.Contains(phrases().Greetings, words[0]) {
		return words[1:]
	}
	return words
}

func (k *knowledge) callsOneOfTheTeam(word string) bool {
	isCalled := func(teammate shadows.Colleague) bool { return calls(word, teammate.Name) }
	return isCalled(k.You.Colleague) || slices.ContainsFunc(k.Teammates, isCalled)
}

func (k *knowledge) endsWithCall(text string) bool {
	comma := strings.LastIndex(text, ",")
	last := czech.PlainWords(text[comma+1:])
	// A name at the end of a quotation calls nobody.
	isQuoted := strings.ContainsAny(text[comma+1:], "”“")
	return comma >= 0 && !isQuoted && len(last) == 1 && calls(last[0], k.You.Name)
}

// isCalledByName tells "Nora, is it safe?" from "Nora is safe".
func (k *knowledge) isCalledByName(words []string, text string) bool {
	if k.endsWithCall(text) {
		return true
	}
	words = withoutGreeting(words)
	if len(words) == 0 || !calls(words[0], k.You.Name) {
		return false
	}
	if len(words) == 1 || !slices.Contains(phrases().ThirdPerson, words[1]) {
		return true
	}
	_, afterName, _ := strings.Cut(strings.ToLower(text), words[0])
	isVocative := !strings.EqualFold(words[0], k.You.Name)
	return isVocative || strings.IndexAny(strings.TrimSpace(afterName), ",:!-") == 0
}

// orderInWords takes the words beside the call, all of which must fit one form.
func (k *knowledge) orderInWords(words []string, speaker engine.SeatID) (order, bool) {
	for _, form := range phrases().Forms {
		for _, verb := range form.Verbs {
			rest, hasVerb := cutWords(words, strings.Fields(verb))
			if !hasVerb {
				continue
			}
			if given, ok := k.orderAfterVerb(form, rest, verb != "", speaker); ok {
				return given, true
			}
		}
	}
	return order{}, false
}

// orderAfterVerb makes an order that names nobody else be about its speaker.
func (k *knowledge) orderAfterVerb(form form, words []string, hasVerb bool, speaker engine.SeatID) (order, bool) {
	given := order{command: form.Command, person: speaker, sprint: form.Sprint, isBare: !hasVerb}
	if form.Takes == "" {
		return given, len(words) == 0
	}
	for _, link := range form.Links {
		name, hasLink := cutWords(words, strings.Fields(link))
		if !hasLink || len(name) == 0 {
			continue
		}
		switch form.Takes {
		case aPlace:
			given.place = engine.Target(k.placeCalled(name, hasVerb))
			if given.place != "" {
				return given, true
			}
		case aPerson:
			given.person = k.personCalled(name, speaker)
			if given.person != "" {
				return given, true
			}
		}
	}
	return order{}, false
}

// personCalled finds anyone but this bot, in any Czech case.
func (k *knowledge) personCalled(words []string, speaker engine.SeatID) engine.SeatID {
	if len(words) != 1 {
		return ""
	}
	if slices.Contains(phrases().Speaker, words[0]) {
		return speaker
	}
	for _, teammate := range k.Teammates {
		if czech.IsFormOf(words[0], strings.ToLower(teammate.Name)) {
			return teammate.ID
		}
	}
	for _, opponent := range k.Opponents {
		if czech.IsFormOf(words[0], strings.ToLower(opponent.Name)) {
			return opponent.ID
		}
	}
	return ""
}

// placeCalled tries ever looser ways to name a place, and takes the first that fits just one. Only after a verb is the
// first word of a name enough.
func (k *knowledge) placeCalled(words []string, afterVerb bool) district.PlaceID {
	bare := trimWords(words, []string{"the", "exit"})
	tests := []func(id district.PlaceID, name []string) bool{
		func(_ district.PlaceID, name []string) bool {
			return slices.Equal(words, name) || slices.Equal(bare, name)
		},
		func(id district.PlaceID, _ []string) bool {
			return len(bare) == 1 && (bare[0] == string(id) || phrases().Compass[bare[0]] == id)
		},
		func(_ district.PlaceID, name []string) bool {
			return slices.EqualFunc(bare, withoutPreposition(name), czech.IsFormOf)
		},
		func(_ district.PlaceID, name []string) bool {
			name = withoutPreposition(name)
			return afterVerb && len(bare) == 1 && len(name) > 1 && czech.IsFormOf(bare[0], name[0])
		},
	}
	for _, fits := range tests {
		var found []district.PlaceID
		for _, place := range k.Places {
			if len(bare) > 0 && fits(place.ID, czech.PlainWords(place.Name)) {
				found = append(found, place.ID)
			}
		}
		if len(found) == 1 {
			return found[0]
		}
	}
	return ""
}

// withoutPreposition lets "U vily" be reached by "k vile".
func withoutPreposition(name []string) []string {
	if len(name) > 1 && slices.Contains([]string{"u", "na", "v", "ve", "the"}, name[0]) {
		return name[1:]
	}
	return name
}
