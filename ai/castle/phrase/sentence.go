package phrase

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"stiny/engine"
	"stiny/engine/castle"
)

// Sentence is a template and what fills it. Nothing that fills a blank is ever read as a template.
type Sentence struct {
	Template                Template
	Who, Other, To, Witness castle.Guest
	Words                   Words
	// Inner fills {what}, or follows a template that has none. In these, the guest who was named last is "he" or "she".
	Inner []Sentence
}

// Words fills the blanks that are not guests.
type Words map[Blank]string

// Perspective is who says a sentence to whom. With neither, everyone is spoken of by name.
type Perspective struct {
	Language  engine.Language
	Speaker   castle.Guest
	Addressed engine.SeatID
}

// Say fills a sentence. A blank that nothing fills is left in its braces.
func (p Perspective) Say(sentence Sentence) string {
	w := writer{Perspective: p, needsCapital: true}
	return w.line(&sentence)
}

// Clause is [Perspective.Say] for words that go within a sentence, and so get no capital.
func (p Perspective) Clause(sentence Sentence) string {
	w := writer{Perspective: p}
	return w.line(&sentence)
}

// writer builds one line.
type writer struct {
	Perspective
	text         []byte
	needsCapital bool
	lastNamed    engine.SeatID
}

func (w *writer) line(sentence *Sentence) string {
	const usualLength = 160
	w.text = make([]byte, 0, usualLength)
	w.writeSentence(sentence, "")
	return string(bytes.TrimRight(w.text, " "))
}

// writeSentence uses pronouns for the familiar guest.
func (w *writer) writeSentence(sentence *Sentence, familiar engine.SeatID) {
	for i := range sentence.Template {
		piece := &sentence.Template[i]
		if piece.fixed != "" {
			w.writeFixed(piece.fixed)
		} else if piece.blank == What {
			w.writeInner(sentence)
		} else if guest := w.guestOf(sentence, piece.blank); guest != nil {
			w.writeGuest(guest, piece, familiar)
		} else if words, isGiven := sentence.Words[piece.blank]; isGiven {
			w.writeFilling(words)
		} else {
			w.write("{" + string(piece.blank) + "}")
		}
	}
	if !sentence.Template.Has(What) {
		w.writeInner(sentence)
	}
}

func (w *writer) writeInner(outer *Sentence) {
	for i := range outer.Inner {
		inner := &outer.Inner[i]
		w.write(" ")
		w.writeSentence(inner, w.familiarIn(inner))
	}
}

// familiarIn is the guest who was named last, unless a pronoun could mean someone whom the sentence names before them.
// A witness comes first in a sentence, then who, and then the other.
func (w *writer) familiarIn(sentence *Sentence) engine.SeatID {
	guests := []*castle.Guest{&sentence.Witness, &sentence.Who, &sentence.Other}
	for i, familiar := range guests {
		if familiar.ID != w.lastNamed {
			continue
		}
		for _, earlier := range guests[:i] {
			if earlier.ID != familiar.ID && earlier.Woman == familiar.Woman && w.isThirdPerson(earlier.ID) {
				return ""
			}
		}
	}
	return w.lastNamed
}

func (w *writer) isThirdPerson(seat engine.SeatID) bool {
	return seat != "" && seat != w.Speaker.ID && seat != w.Addressed
}

// guestOf is nil for a blank that is no guest.
func (w *writer) guestOf(sentence *Sentence, blank Blank) *castle.Guest {
	switch blank {
	case Speaker:
		return &w.Speaker
	case Who:
		return &sentence.Who
	case Other:
		return &sentence.Other
	case To:
		return &sentence.To
	case Witness:
		return &sentence.Witness
	}
	return nil
}

func (w *writer) writeGuest(guest *castle.Guest, piece *piece, familiar engine.SeatID) {
	if piece.choices != nil {
		w.write(w.choose(guest, piece.choices))
		return
	}
	mention, isKnown := forms[w.Language.OrEnglish()][piece.form]
	if !isKnown {
		w.write("{" + string(piece.form) + "}")
		return
	}
	words := mention.named
	switch {
	case guest.ID == "":
	case guest.ID == w.Speaker.ID:
		words = mention.me
	case guest.ID == w.Addressed:
		words = mention.you
	case guest.ID == familiar && guest.Woman:
		words = mention.she
	case guest.ID == familiar:
		words = mention.he
	}
	ending, isByName := strings.CutPrefix(words, "@")
	if !isByName {
		w.writeFilling(words)
		return
	}
	w.writeFilling(Decline(guest.Name, guest.Woman, mention.nameCase))
	w.write(ending)
	if w.isThirdPerson(guest.ID) {
		w.lastNamed = guest.ID
	}
}

// choose goes by sex between two choices, and by person among three.
func (w *writer) choose(guest *castle.Guest, choices []string) string {
	bySex := len(choices) == 2
	switch {
	case bySex && guest.Woman:
		return choices[1]
	case bySex:
		return choices[0]
	case guest.ID == "" || w.isThirdPerson(guest.ID):
		return choices[2]
	case guest.ID == w.Speaker.ID:
		return choices[0]
	}
	return choices[1]
}

// writeFixed notes the end of a sentence. A full stop in a name is not one.
func (w *writer) writeFixed(words string) {
	if isPunctuation(words[0]) {
		w.text = bytes.TrimRight(w.text, " ")
	}
	w.write(words)
	if trimmed := strings.TrimRight(words, " "); trimmed != "" {
		w.needsCapital = strings.IndexByte(".?!", trimmed[len(trimmed)-1]) >= 0
	}
}

func isPunctuation(b byte) bool { return strings.IndexByte(".,:;?!", b) >= 0 }

// writeFilling gives a Czech preposition before it the vowel that it may need.
func (w *writer) writeFilling(words string) {
	if w.Language == engine.Czech && bytes.HasSuffix(w.text, []byte(" ")) {
		before := w.text[:len(w.text)-1]
		lastWord := before[bytes.LastIndexByte(before, ' ')+1:]
		if len(lastWord) <= len("od") && needsVowel(strings.ToLower(string(lastWord)), words) {
			w.text = append(w.text[:len(before)], "e "...)
		}
	}
	w.write(words)
}

func (w *writer) write(words string) {
	unspaced := strings.TrimLeft(words, " ")
	if unspaced != words && len(w.text) > 0 && w.text[len(w.text)-1] != ' ' {
		w.text = append(w.text, ' ')
	}
	if unspaced == "" {
		return
	}
	if w.needsCapital {
		first, rest := cutLetter(unspaced)
		w.text = utf8.AppendRune(w.text, unicode.ToUpper(first))
		unspaced = rest
		w.needsCapital = false
	}
	w.text = append(w.text, unspaced...)
}

func cutLetter(text string) (first rune, rest string) {
	first, size := utf8.DecodeRuneInString(text)
	return first, text[size:]
}

// List mentions guests in one form, with a word such as "and" before the last.
func (p Perspective) List(guests []castle.Guest, form Form, conjunction string) string {
	w := writer{Perspective: p}
	for i := range guests {
		if i > 0 && i == len(guests)-1 {
			w.write(" " + conjunction + " ")
		} else if i > 0 {
			w.write(", ")
		}
		w.writeGuest(&guests[i], &piece{form: form}, "")
	}
	return string(w.text)
}
