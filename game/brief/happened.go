package brief

import (
	"cmp"
	"slices"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/moment"
	"stiny/game/story"
)

// SwingsTold returns the moment that a brief has for each swing, in their order. The game's account may be nil.
func SwingsTold(history engine.History, ofGame func(record.Transcript) Account, known *Chances) []Moment {
	moments := make([]Moment, len(known.Swings))
	for _, finding := range withSwings(accountOf(record.Transcript{History: history}, ofGame), known) {
		if finding.swing != nil {
			moments[slices.Index(known.Swings, *finding.swing)] = finding.moment(false)
		}
	}
	return moments
}

// withSwings gives each swing to what happened in its turns, in the order of time. A swing in which nothing did becomes a finding.
func withSwings(account Account, known *Chances) []Finding {
	findings := slices.Clone(account.Findings)
	if known == nil {
		return findings
	}
	for _, swing := range inOrderOfTime(known.Swings) {
		told := whatHappened(findings, swing)
		if told == nil {
			findings = append(findings, bareSwing(swing, account.TimeOf(swing.Turns.Last)))
			told = &findings[len(findings)-1]
		}
		told.swing = &swing
		told.isLasting = swing.isLasting(known.Swings)
	}
	return findings
}

// whatHappened takes what most helped the team that gained. A greater deed of the same turns is told with it, or in its place
// if nothing helped, since a deed can hurt its own side. It is nil if nothing is known of those turns.
func whatHappened(findings []Finding, swing Swing) *Finding {
	isFree := func(f *Finding) bool { return f.swing == nil && f.turns().Overlaps(swing.Turns) }
	help := greatest(findings, func(f *Finding) bool { return isFree(f) && f.Favours == swing.Team })
	deed := greatest(findings, func(f *Finding) bool { return isFree(f) && f.Words == "" })
	switch {
	case help == nil:
		return deed
	case deed == nil || help.Words != "" || compareAsEvents(deed, help) <= 0:
		return help
	}
	deed.join(help)
	return deed
}

// greatest returns the last of equals among the findings that pass a test, or nil.
func greatest(findings []Finding, passes func(*Finding) bool) *Finding {
	var best *Finding
	for i := range findings {
		if finding := &findings[i]; passes(finding) && (best == nil || compareAsEvents(finding, best) >= 0) {
			best = finding
		}
	}
	return best
}

func compareAsEvents(a, b *Finding) int {
	return cmp.Or(compareTruths(a.Final, b.Final), compareTruths(!a.NeedsSwing, !b.NeedsSwing), cmp.Compare(a.Weight, b.Weight))
}

// compareTruths puts true above false.
func compareTruths(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

// join tells a lesser finding within this one's clause, in their order of time, and no longer by itself.
func (f *Finding) join(lesser *Finding) {
	first, second := f, lesser
	if compareInTime(lesser, f) < 0 {
		first = lesser
		second = f
	}
	f.Clause = story.Blanks{"first": first.Clause, "second": second.Clause}.Say("brief.both")
	f.Records = slices.Concat(f.Records, lesser.Records)
	f.Seats = slices.Clone(f.Seats)
	for _, seat := range lesser.Seats {
		if !slices.Contains(f.Seats, seat) {
			f.Seats = append(f.Seats, seat)
		}
	}
	// A detail's "he" or "it" could now be taken for the other clause's.
	f.Details = nil
	lesser.NeedsSwing = true
}

// bareSwing cites and quotes nothing, since no record is known to bear on it.
func bareSwing(swing Swing, time Time) Finding {
	return Finding{
		Kind:    SwingKind,
		Turn:    swing.Turns.Last,
		Clause:  story.Blanks{"team": story.TeamIn("team_whom", swing.Team)}.Say("brief.bare_swing"),
		Weight:  moment.Slight,
		Favours: swing.Team,
		time:    time,
	}
}

// WhatElse words the greatest thing that happens in a turn of only one of two matches, the one that was played and one that might
// have been. It is empty if the game's account, which may be nil, knows of none.
func WhatElse(played, instead engine.History, turn int, ofGame func(record.Transcript) Account) string {
	inTurn := func(history engine.History) []Finding {
		history.Events = EventsIn(history, story.Turns{Last: turn})
		history.Played = turn
		findings := accountOf(record.Transcript{History: history}, ofGame).Findings
		return slices.DeleteFunc(findings, func(f Finding) bool { return f.Turn != turn || f.Words != "" })
	}
	onlyIn := func(these, those []Finding) *Finding {
		return greatest(these, func(f *Finding) bool {
			isAlike := func(other Finding) bool { return other.Kind == f.Kind && slices.Equal(other.Seats, f.Seats) }
			return !slices.ContainsFunc(those, isAlike)
		})
	}
	happened, possible := inTurn(played), inTurn(instead)
	lost, gained := onlyIn(happened, possible), onlyIn(possible, happened)
	switch {
	case gained != nil && (lost == nil || compareAsEvents(gained, lost) >= 0):
		return story.Blanks{"clause": gained.Clause}.Say("brief.would_happen")
	case lost != nil:
		return story.Blanks{"clause": lost.Clause}.Say("brief.would_not_happen")
	}
	return ""
}
