package draft

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// Honesty is how a line stands with the truth, and with what its speaker has said before.
type Honesty string

// The degrees of honesty.
const (
	Truthful Honesty = "truthful"
	// Invented is a lie that nothing exposes, and Exposed one that the public record does.
	Invented Honesty = "invented"
	Exposed  Honesty = "exposed"
	// Clashing is a lie that cannot be true beside what another guest has testified.
	Clashing Honesty = "clashing"
	// Inconsistent contradicts the speaker's own words, whether or not it is true.
	Inconsistent Honesty = "inconsistent"
)

// Honesty judges the line. For an inconsistent one it also returns what the human has said, or is about to,
// and for a clashing one the other guest's testimony.
func (l *Line) Honesty() (Honesty, castle.Grounds) {
	if !l.SaysSomething() {
		return Truthful, castle.Grounds{}
	}
	return l.honestyOf(l.Statement.Grounds)
}

func (l *Line) honestyOf(grounds castle.Grounds) (Honesty, castle.Grounds) {
	d := l.draft
	claim := d.claimOf(grounds)
	said := slices.Clone(d.claims)
	for _, other := range append([]*Line{d.Own}, d.Answers...) {
		if other != nil && other != l && other.SaysSomething() {
			said = append(said, d.claimOf(other.Statement.Grounds))
		}
	}
	i := slices.IndexFunc(said, claim.Contradicts)
	switch {
	case i >= 0 && claim.Witness == d.View.Viewer:
		return Inconsistent, said[i]
	case !d.isLie(grounds):
		return Truthful, castle.Grounds{}
	case d.Choice.Record.RulesOut(claim):
		return Exposed, castle.Grounds{}
	}
	if rival, clashes := d.rivalOf(claim); clashes {
		return Clashing, rival
	}
	return Invented, castle.Grounds{}
}

func (d *Draft) isLie(grounds castle.Grounds) bool {
	return grounds.Kind != "" && !slices.Contains(d.known, grounds)
}

// Lies lists those that bear on the line, the best first. One false hint of a day stands for all: see [Line.NameInHint].
func (l *Line) Lies() []castle.Grounds {
	if l.lies != nil {
		return l.lies
	}
	situation := l.draft.Choice
	var all []castle.Grounds
	for day := 1; day <= situation.Day; day++ {
		// Ranking puts the last of equals first, and they are to be in the order of the table.
		ofDay := slices.Concat(situation.Inventions(day), l.falseHints(day), l.falseVotes(day))
		slices.Reverse(ofDay)
		all = append(all, ofDay...)
	}
	l.lies = append([]castle.Grounds{}, l.rank(all)...)
	return l.lies
}

// falseHints has one, if the human could have won the day's. It is the one that they have told, or else names
// whom the line is against, and no fellow traitor if there are others.
func (l *Line) falseHints(day int) []castle.Grounds {
	situation := l.draft.Choice
	if !situation.Rules.Hints || situation.Record.RulesOut(castle.Grounds{Kind: castle.Hinted, Day: day, Witness: situation.You.ID}) {
		return nil
	}
	isHintOfDay := func(lie castle.Grounds) bool { return lie.Kind == castle.Hinted && lie.Day == day }
	if i := slices.IndexFunc(l.draft.told, isHintOfDay); i >= 0 {
		return []castle.Grounds{l.draft.told[i]}
	}
	var names, fellows []engine.SeatID
	for _, seat := range l.HintNames(day) {
		if slices.Contains(situation.You.Fellows, seat) {
			fellows = append(fellows, seat)
		} else {
			names = append(names, seat)
		}
	}
	names = append(names, fellows...)
	if i := slices.Index(names, l.opposed()); i > 0 {
		names[0], names[i] = names[i], names[0]
	}
	for third := 2; third < len(names); third++ {
		hint := castle.HintOf(day, []engine.SeatID{names[0], names[1], names[third]})
		if !slices.Contains(l.draft.known, hint) {
			return []castle.Grounds{hint}
		}
	}
	return nil
}

// HintNames lists those whom the hint of a day could have named.
func (l *Line) HintNames(day int) []engine.SeatID {
	var names []engine.SeatID
	for _, guest := range l.draft.View.People {
		if guest.ID != l.draft.View.Viewer && l.draft.Choice.Record.WasInOn(guest.ID, day) {
			names = append(names, guest.ID)
		}
	}
	return names
}

// falseVotes lists those that the person of the line did not cast on a day.
func (l *Line) falseVotes(day int) []castle.Grounds {
	record := l.draft.Choice.Record
	voter := l.Statement.About
	hasVoted := slices.ContainsFunc(record.Ballots, func(ballot castle.Ballot) bool { return ballot.Day == day })
	if voter == "" || !hasVoted {
		return nil
	}
	var votes []castle.Grounds
	for _, guest := range l.draft.View.People {
		vote := castle.Grounds{Kind: castle.VoteFor, Day: day, Who: voter, Other: guest.ID}
		if guest.ID != voter && record.WasInOn(guest.ID, day) && record.RulesOut(vote) {
			votes = append(votes, vote)
		}
	}
	return votes
}

// Lie turns to the lies, and takes the best. It does nothing if there are none.
func (l *Line) Lie() {
	if lies := l.Lies(); len(lies) > 0 {
		l.Lying = true
		l.Invent(l.safest(lies))
	}
}

// safest is the first of some lies that the human has told, or that contradicts nothing and does their side no harm. Else it is the first.
func (l *Line) safest(lies []castle.Grounds) castle.Grounds {
	for _, lie := range lies {
		if honesty, _ := l.honestyOf(lie); l.draft.HasTold(lie) || honesty == Invented && !l.harmsOwnSide(lie) {
			return lie
		}
	}
	return lies[0]
}

// harmsOwnSide is true of grounds against the human or a fellow traitor, unless the line is meant to be against them.
func (l *Line) harmsOwnSide(grounds castle.Grounds) bool {
	situation := l.draft.Choice
	isHarmed := func(seat engine.SeatID) bool {
		return seat != l.opposed() && against(seat, grounds, situation.Record) != irrelevant
	}
	return slices.ContainsFunc(situation.Walkers(), isHarmed)
}

// StopLying turns back to the Offers.
func (l *Line) StopLying() { l.reconsider() }

// Invent takes one of the Lies.
func (l *Line) Invent(lie castle.Grounds) {
	l.Give(lie)
	l.hinted = lie.Named()
}

// LieKinds has the best lie of each kind.
func (l *Line) LieKinds() []castle.Grounds {
	var best []castle.Grounds
	for _, kind := range castle.GroundsKinds {
		ofKind := slices.DeleteFunc(slices.Clone(l.Lies()), func(lie castle.Grounds) bool { return lie.Kind != kind })
		if len(ofKind) > 0 {
			best = append(best, l.safest(ofKind))
		}
	}
	return best
}

// LieDays has the best lie of the chosen kind for each day that allows one.
func (l *Line) LieDays() []castle.Grounds {
	var best []castle.Grounds
	for day := 1; day <= l.draft.View.Day; day++ {
		if ofDay := l.liesOn(day); len(ofDay) > 0 {
			best = append(best, l.safest(ofDay))
		}
	}
	return best
}

// LieVariants lists the lies of the chosen kind and day, which differ in a guest or a wing.
func (l *Line) LieVariants() []castle.Grounds { return l.liesOn(l.Statement.Grounds.Day) }

func (l *Line) liesOn(day int) []castle.Grounds {
	differs := func(lie castle.Grounds) bool { return lie.Kind != l.Statement.Grounds.Kind || lie.Day != day }
	return slices.DeleteFunc(slices.Clone(l.Lies()), differs)
}

// NameInHint puts a guest in a false hint, in place of whoever has been in it longest. Whom the line is against stays.
func (l *Line) NameInHint(seat engine.SeatID) {
	if slices.Contains(l.hinted, seat) {
		return
	}
	leaving := slices.IndexFunc(l.hinted, func(named engine.SeatID) bool { return named != l.opposed() })
	l.hinted = append(slices.Delete(l.hinted, leaving, leaving+1), seat)
	l.Give(castle.HintOf(l.Statement.Grounds.Day, l.hinted))
}
