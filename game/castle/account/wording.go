package account

import (
	"strconv"

	"stiny/ai/castle/phrase"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/narration"
	"stiny/game/locale"
	"stiny/game/story"
)

// wording fills the texts with the guests of one match.
type wording struct {
	company *castle.Company
}

func wordingOf(rules engine.Rules) wording {
	own, _ := rules.(castle.Rules)
	return wording{company: &own.Guests}
}

// about is what fills a text. Count chooses its form, and is its {count} in digits and its {number} in words.
type about struct {
	who, other, to engine.SeatID
	count          int
	words          phrase.Words
}

func (w wording) clause(id locale.ID, filling about) string {
	words := phrase.Words{"count": strconv.Itoa(filling.count), "number": story.Number(filling.count)}
	for blank, given := range filling.words {
		words[blank] = given
	}
	return phrase.Perspective{Language: locale.Current()}.Clause(phrase.Sentence{
		Template: phrase.Parse(locale.Fill(id, locale.Args{Count: filling.count})),
		Who:      w.guest(filling.who),
		Other:    w.guest(filling.other),
		To:       w.guest(filling.to),
		Words:    words,
	})
}

func (w wording) sentence(id locale.ID, filling about) string {
	return story.Capitalised(w.clause(id, filling))
}

func (w wording) guest(seat engine.SeatID) castle.Guest { return narration.Guest(w.company, seat) }

func (w wording) names(seats []engine.SeatID, form phrase.Form) string {
	return narration.NamesWithAnd(w.company, seats, form)
}

// dative is a form that only Czech has.
func dative() phrase.Form {
	if locale.Current() == engine.Czech {
		return "dat"
	}
	return ""
}
