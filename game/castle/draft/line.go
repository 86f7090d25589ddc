package draft

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// Handful is how many grounds are offered at once.
const Handful = 4

// Line is a statement that is being built: the action's own, or an answer.
type Line struct {
	Statement castle.Statement
	// Silent is true of a question that is left unanswered.
	Silent bool
	// Lying is true while the human makes something up, and does not choose among the Offers.
	Lying bool

	draft *Draft
	// offers are what the human knows, and the lies that they have told, as far as those bear on the line. The best comes first,
	// and page is the handful that is shown.
	offers []castle.Grounds
	page   int
	// lies is nil until they are first asked for.
	lies []castle.Grounds
	// hinted has the names of a false hint, the one that has been in it longest first.
	hinted []engine.SeatID
	// seen is true once the human has looked at the line.
	seen bool
}

// newLine begins with the best grounds, if any are good.
func (d *Draft) newLine(statement castle.Statement) *Line {
	line := &Line{Statement: statement, draft: d}
	line.reconsider()
	return line
}

// reconsider finds the grounds anew, after the line has come to be about somebody else.
func (l *Line) reconsider() {
	l.offers = l.rank(slices.Concat(l.draft.known, l.draft.told))
	l.page = 0
	l.lies = nil
	l.Lying = false
	l.Statement.Grounds = castle.Grounds{}
	if i := slices.IndexFunc(l.offers, l.needsNoClick); i >= 0 {
		l.Statement.Grounds = l.offers[i]
		l.page = i / Handful
	}
}

// needsNoClick is true of grounds that are good enough to begin with, and that give away neither the human's lie nor their side.
func (l *Line) needsNoClick(grounds castle.Grounds) bool {
	d := l.draft
	least := telling
	if l.Statement.Verb == castle.Dispute && l.Statement.About != "" {
		least = slight
	}
	if l.bearing(grounds) < least || d.BreaksStory(grounds) {
		return false
	}
	return d.View.Team != castle.Traitors || d.HasTold(grounds) || !l.harmsOwnSide(grounds)
}

// SaysSomething is false for silence, and for a line that lacks its person, or the grounds that are all of it.
func (l *Line) SaysSomething() bool {
	s := l.Statement
	switch {
	case l.Silent || s.Verb != castle.Answer && !l.draft.IsAimed():
		return false
	case s.Verb == castle.Tell || s.Verb == castle.Whisper:
		return s.About != "" || s.Grounds.Kind != ""
	}
	return true
}

// TakesGrounds is false for a question, and for a line that still lacks its person.
func (l *Line) TakesGrounds() bool {
	return l.Statement.Verb == castle.Answer || l.Statement.Verb != castle.Ask && l.draft.IsAimed()
}

// TakesHunch is false where the grounds are all that a line says.
func (l *Line) TakesHunch() bool {
	s := l.Statement
	return s.About != "" || s.Verb != castle.Tell && s.Verb != castle.Whisper && s.Topic != castle.OfNight
}

// Offers lists a handful of grounds: the truth, and the lies that the human has already told.
func (l *Line) Offers() []castle.Grounds {
	first := l.page * Handful
	return l.offers[first:min(first+Handful, len(l.offers))]
}

// Pages says which handful is on offer, from 1, and how many there are.
func (l *Line) Pages() (page, pages int) {
	return l.page + 1, max((len(l.offers)+Handful-1)/Handful, 1)
}

// TurnPage offers the next handful, and after the last the first again.
func (l *Line) TurnPage() {
	_, pages := l.Pages()
	l.page = (l.page + 1) % pages
}

// Give chooses the grounds. The zero value is a hunch.
func (l *Line) Give(grounds castle.Grounds) {
	l.Statement.Grounds = grounds
	l.Silent = false
}

// Suspects lists those whom a line may name beside its listener: in a whisper, and in an answer about whom one suspects.
func (l *Line) Suspects() []engine.SeatID {
	s := l.Statement
	switch {
	case s.Verb == castle.Answer && s.Topic == castle.OfSuspect:
		return l.draft.Others()
	case s.Verb == castle.Whisper && s.To != "":
		return slices.DeleteFunc(l.draft.Others(), func(seat engine.SeatID) bool { return seat == s.To })
	}
	return nil
}

// ToggleSuspect names one of the Suspects, or nobody if it did.
func (l *Line) ToggleSuspect(seat engine.SeatID) {
	if l.Statement.About == seat {
		seat = ""
	}
	l.Statement.About = seat
	l.Silent = false
	l.reconsider()
}

// Topics lists what a question may ask.
func (l *Line) Topics() []castle.Topic {
	if l.Statement.Verb != castle.Ask || l.Statement.To == "" {
		return nil
	}
	return l.draft.Choice.Topics(l.Statement.To)
}

// AskAbout chooses one of the Topics.
func (l *Line) AskAbout(topic castle.Topic) { l.Statement.Topic = topic }

// Heard is the latest thing that a guest has said aloud and that takes a stand, which is what agreeing or disputing is about.
func (d *Draft) Heard(speaker engine.SeatID) castle.Stated {
	for _, memory := range slices.Backward(d.View.Memories) {
		stated, _ := memory.Fact.(castle.Stated)
		if stated.Speaker == speaker && stated.To == "" && stated.TakesStand() {
			return stated
		}
	}
	return castle.Stated{}
}
