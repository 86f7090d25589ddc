package narration

import (
	"strconv"
	"strings"

	"stiny/ai/castle/phrase"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/locale"
)

// wording fills the texts with the guests of one match.
type wording struct {
	company     *castle.Company
	perspective phrase.Perspective
}

func wordingOf(company *castle.Company) wording {
	return wording{company: company, perspective: phrase.Perspective{Language: locale.Current()}}
}

// from has a guest say "I".
func (w wording) from(speaker engine.SeatID) wording {
	w.perspective.Speaker = w.guest(speaker)
	return w
}

// to calls a guest "you".
func (w wording) to(addressed engine.SeatID) wording {
	w.perspective.Addressed = addressed
	return w
}

// about is what fills a text.
type about struct {
	who, other, to, witness engine.SeatID
	words                   phrase.Words
	inner                   []phrase.Sentence
}

func (w wording) say(id locale.ID, filling about) string {
	return w.perspective.Say(w.fill(id, filling))
}

func (w wording) fill(id locale.ID, filling about) phrase.Sentence {
	return phrase.Sentence{
		Template: phrase.Parse(locale.Text(id)),
		Who:      w.guest(filling.who),
		Other:    w.guest(filling.other),
		To:       w.guest(filling.to),
		Witness:  w.guest(filling.witness),
		Words:    filling.words,
		Inner:    filling.inner,
	}
}

func (w wording) guest(seat engine.SeatID) castle.Guest { return Guest(w.company, seat) }

// names lists guests with "and" before the last.
func (w wording) names(seats []engine.SeatID, form phrase.Form) string {
	if len(seats) == 0 {
		return locale.Text("castle.nobody")
	}
	return w.perspective.List(w.guests(seats), form, locale.Text("told.and"))
}

func (w wording) guests(seats []engine.SeatID) []castle.Guest {
	var guests []castle.Guest
	for _, seat := range seats {
		guests = append(guests, w.guest(seat))
	}
	return guests
}

func exists(id locale.ID) bool {
	_, found := locale.Lookup(id)
	return found
}

// variant takes a day's turn among the texts ID, ID_2, ID_3 and so on.
func variant(id locale.ID, day int) locale.ID {
	variants := []locale.ID{id}
	for {
		next := id + "_" + locale.ID(strconv.Itoa(len(variants)+1))
		if !exists(next) {
			return variants[(max(day, 1)-1)%len(variants)]
		}
		variants = append(variants, next)
	}
}

// paragraph joins sentences, some of which may be empty.
func paragraph(sentences ...string) string {
	return strings.Join(strings.Fields(strings.Join(sentences, " ")), " ")
}
