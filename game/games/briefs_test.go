package games

import (
	"regexp"
	"slices"
	"testing"

	"stiny/ai/chances"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/game"
	"stiny/game/brief"
	"stiny/game/commentary"
	"stiny/game/locale"
	"stiny/game/story"
)

// shownRecords are those of the full story. A match with no run folder has no answers, which would bring the orders in.
func shownRecords(run record.Transcript, shown game.Descriptor) map[int]bool {
	options := story.Options{Narration: shown.Narration, Details: shown.Details, Partings: brief.Partings(run, shown.Account)}
	page := story.PageOf(run, options)
	ids := map[int]bool{page.EndRecord: true}
	for _, entry := range page.Entries {
		ids[entry.Record] = true
	}
	for _, event := range run.Events {
		if _, isOrder := event.Fact.(shadows.Acted); isOrder {
			ids[event.ID] = true
		}
	}
	return ids
}

func TestABriefEndsWithTheEndCitesWhatTheStoryShowsAndTellsSwingsAsTheCommentaryDoes(t *testing.T) {
	defer locale.Use(engine.English)
	unfilled := regexp.MustCompile(`[a-z]\.[a-z]|[{}]`)
	for seed := range engine.Seed(8) {
		locale.Use(locale.Languages[seed%2])
		for _, match := range playEachGame(seed) {
			run := record.Transcript{History: match.history}
			shown := MustFind(run.Rules.Game())
			analysis := chances.Analysis{Teams: [2]engine.Team{run.Outcome().Winner, "others"}}
			for _, seat := range run.Seats {
				if seat.Team != analysis.Teams[0] {
					analysis.Teams[1] = seat.Team
				}
			}
			for last := 3; last < run.Played; last += 3 {
				after := []float64{0.2, 0.8}[last%2]
				point := chances.TurningPoint{First: last - 2, Last: last, Before: 0.5, After: after}
				point.Change.Estimate = after - point.Before
				analysis.TurningPoints = append(analysis.TurningPoints, point)
			}
			moments := brief.Of(run, brief.Options{Account: shown.Account, Chances: brief.ChancesOf(analysis), Most: 1000}).Moments
			inStory := shownRecords(run, shown)
			for _, m := range moments {
				if slices.ContainsFunc(m.Records, func(id int) bool { return !inStory[id] }) || unfilled.MatchString(m.Headline) {
					t.Errorf("seed %d: %q cites %v", seed, m.Headline, m.Records)
				}
			}
			for _, remark := range commentary.New(run.History, shown.Narration, shown.Details, shown.Account).TurningPoints(analysis) {
				at := slices.IndexFunc(moments, func(m brief.Moment) bool { return m.Swing != nil && m.Swing.Turns.Last == remark.Turn })
				if at >= 0 && moments[at].Headline+"." != remark.Text {
					t.Errorf("seed %d: the brief says %q, and the commentary %q", seed, moments[at].Headline, remark.Text)
				}
			}
			if end := brief.Of(run, brief.Options{Account: shown.Account, Most: 3}).Moments; end[len(end)-1].Turn != run.Played {
				t.Errorf("seed %d: %s ends with turn %d, and its brief with %+v", seed, shown.Game, run.Played, end)
			}
		}
	}
}
