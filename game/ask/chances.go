package ask

import (
	"context"
	"slices"

	"stiny/ai/chances"
	"stiny/engine"
	"stiny/engine/fault"
)

// Chance is how often the seat's team wins if bots play on after an action.
type Chance struct {
	Share float64 `json:"share"`
	// Change is what it gains over the recorded action, with its interval.
	Change chances.Difference `json:"change"`
}

// WithChances returns a report that has the chance after each action, or says why it has none. All else in the
// turn is held as it was, the seat's own words too, so that equal actions have equal chances.
func (s *Situation) WithChances(ctx context.Context, report Report) Report {
	comparison, actions, err := s.compare(ctx, report)
	if ctx.Err() != nil {
		err = fault.New("they were interrupted")
	}
	if err != nil {
		report.NoChances = err.Error()
		report.chancesFailure = err
		return report
	}
	withChance := func(choice Choice) Choice {
		option := comparison.Alternatives[slices.Index(actions, choice.Action)]
		choice.Chance = &Chance{Share: option.Chance, Change: option.Change}
		return choice
	}
	report.Playouts = comparison.Playouts
	report.Recorded = new(withChance(*report.Recorded))
	report.Players = slices.Clone(report.Players)
	for i, spread := range report.Players {
		report.Players[i].Actions = []Choice{}
		for _, choice := range spread.Actions {
			report.Players[i].Actions = append(report.Players[i].Actions, withChance(choice))
		}
	}
	return report
}

// compare returns each action of a report once, in the order of the comparison's alternatives.
func (s *Situation) compare(ctx context.Context, report Report) (chances.Comparison, []engine.Action, error) {
	run, err := chances.Open(s.Turn.Dir)
	if err != nil {
		return chances.Comparison{}, nil, err
	}
	if s.Decision == nil || s.Turn.Number > len(run.Turns) {
		return chances.Comparison{}, nil, fault.New("the run has not played that turn to its end")
	}
	actions := []engine.Action{report.Recorded.Action}
	decisions := []engine.Decision{*s.Decision}
	for _, spread := range report.Players {
		for _, choice := range spread.Actions {
			if slices.Contains(actions, choice.Action) {
				continue
			}
			instead := *s.Decision
			instead.Action = choice.Action
			instead.Unusable = ""
			actions = append(actions, choice.Action)
			decisions = append(decisions, instead)
		}
	}
	run.Progress = s.Progress
	comparison, err := run.Compare(ctx, s.Turn.Number, s.Entrant.ID, decisions)
	return comparison, actions, err
}
