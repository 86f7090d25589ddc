package brief

import (
	"stiny/engine/record"
	"stiny/game/locale"
	"stiny/game/moment"
	"stiny/game/story"
)

// whatTurnedIt says that the match turned only where the chances show it.
func whatTurnedIt(key *Finding) string {
	switch {
	case key == nil:
		return ""
	case !key.isLasting:
		return key.within("brief.key_moment")
	case key.Final:
		return sentences(locale.Text("brief.open_to_the_end"), key.swing.Sentence())
	case key.Kind == SwingKind:
		return sentences(key.within("brief.turned_quietly"), key.swing.Sentence())
	}
	return sentences(key.within("brief.turned"), key.swing.Sentence())
}

// whatStoodOut is the worthiest quarrel between words and the record, if one is of some weight.
func whatStoodOut(findings []Finding, key *Finding) string {
	var best *Finding
	for i := range findings {
		finding := &findings[i]
		if finding.Words != "" && finding.Weight >= moment.Major && finding != key && (best == nil || finding.worth() > best.worth()) {
			best = finding
		}
	}
	if best == nil {
		return ""
	}
	return story.Capitalised(best.within("brief.stood_out"))
}

// within puts a finding into a sentence of the paragraph.
func (f Finding) within(id locale.ID) string {
	var cited string
	// The paragraph has neither quotes nor details.
	f.Quotes = nil
	f.Repeats = nil
	if records := f.records(); len(records) > 0 {
		cited = " (" + story.Records(records...) + ")"
	}
	return story.Blanks{"time": f.time.Within, "clause": f.Clause, "cited": cited}.Say(id)
}

// unusableReplies speaks up only if a tenth of the replies were, since the match then says little of how a model plays.
func unusableReplies(totals record.Totals) string {
	const oneIn = 10
	if totals.Calls == 0 || totals.Unusable*oneIn < totals.Calls {
		return ""
	}
	return story.Counted("brief.unusable", totals.Unusable)
}
