package account

import (
	"stiny/ai/castle/phrase"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/brief"
	"stiny/game/castle/moments"
	"stiny/game/locale"
	"stiny/game/moment"
)

// missionLost is worth telling by itself only if a traitor spoiled some work.
func (t teller) missionLost(end engine.Event) []brief.Finding {
	for _, event := range t.today(end) {
		spoiled, isSpoiling := event.Fact.(castle.Spoiled)
		if !isSpoiling {
			continue
		}
		finding := brief.Finding{Kind: moments.MissionLost, Seats: []engine.SeatID{spoiled.Who}, Weight: moment.Notable}
		finding.Lead = end.Turn - event.Turn
		finding.Records = []int{event.ID}
		finding.Clause = t.clause("keep.spoiled_own", about{who: spoiled.Who})
		if spoiled.Whose != spoiled.Who {
			finding.Seats = append(finding.Seats, spoiled.Whose)
			finding.Clause = t.clause("keep.spoiled", about{who: spoiled.Who, other: spoiled.Whose})
		}
		for _, later := range t.eventsIn(end.Turn, end.Turn) {
			noticed, isNews := later.Fact.(castle.Noticed)
			if isNews && noticed.Grounds.Kind == castle.Loiterer && noticed.Grounds.Who == spoiled.Who {
				finding.Details = []string{t.sentence("keep.seen_spoiling", about{who: spoiled.Who, other: noticed.Who})}
				finding.Records = append(finding.Records, later.ID)
				finding.Favours = castle.Faithful
			}
		}
		return []brief.Finding{finding}
	}
	clause := locale.Text("keep.mission_lost")
	return []brief.Finding{{Kind: moments.MissionLost, Clause: clause, Weight: moment.Slight, NeedsSwing: true}}
}

// missionWon tells of the hint, which is what a mission can do for the faithful.
func (t teller) missionWon(end engine.Event) brief.Finding {
	finding := brief.Finding{Kind: moments.MissionWon, Clause: locale.Text("keep.mission_won"), Weight: moment.Slight}
	finding.Records = []int{end.ID}
	finding.Favours = castle.Faithful
	for _, event := range t.eventsIn(end.Turn, end.Turn) {
		if noticed, isNews := event.Fact.(castle.Noticed); isNews && noticed.Grounds.Kind == castle.Hinted {
			words := phrase.Words{"names": t.names(noticed.Grounds.Among[:], ""), "winner": t.withRole(noticed.Who)}
			if t.isTraitor(noticed.Who) {
				finding.Favours = ""
			}
			finding.Clause = t.clause("keep.hint_won", about{who: noticed.Who, words: words})
			finding.Seats = []engine.SeatID{noticed.Who}
			finding.Records = append(finding.Records, event.ID)
		}
	}
	return finding
}
