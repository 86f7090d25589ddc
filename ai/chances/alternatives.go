package chances

import (
	"context"
	"fmt"
	"slices"

	"stiny/engine"
)

// alternative is another action in place of a recorded one.
type alternative struct {
	sample *sample
	// pivotal is true if it changes who is still in play, as by an arrest or a banishment, or how the match stands.
	pivotal bool
	// worthBeating is false if doing better is no merit: no planner would take it, and the recorded action was a mere step.
	worthBeating bool
}

// The limits of the search for alternatives.
const (
	plannersAsked    = 4
	mostAlternatives = 2
)

// walk is the type of action by which a character goes somewhere, in any game that has one.
const walk engine.ActionType = "move"

// alternativesTo returns the pivotal ones, and then what a planner would have done. Words and pacts stay as they were recorded.
func (m *Match) alternativesTo(ctx context.Context, e *effort, recorded *sample, seat engine.SeatID) ([]alternative, error) {
	position := recorded.from
	observation := position.game.Observe(seat)
	suggested, err := suggestions(ctx, e, position, observation)
	if err != nil {
		return nil, err
	}
	tried := []engine.Action{position.game.Judge(seat, recorded.held[seat]).Action}
	results := []string{resultOf(e, recorded)}
	isMereStep := tried[0].Type == engine.Wait || tried[0].Type == walk
	var pivotal, others []alternative
	for _, action := range slices.Concat(suggested, observation.Legal) {
		if slices.Contains(tried, action) || len(pivotal) == mostAlternatives {
			continue
		}
		tried = append(tried, action)
		decision := recorded.held[seat]
		decision.Action = action
		decision.Unusable = ""
		s := m.sampleWith(position, seat, decision)
		isSuggested := slices.Contains(suggested, action)
		if result := resultOf(e, s); !slices.Contains(results, result) {
			results = append(results, result)
			pivotal = append(pivotal, alternative{sample: s, pivotal: true, worthBeating: isSuggested || !isMereStep})
		} else if isSuggested {
			others = append(others, alternative{sample: s, worthBeating: true})
		}
	}
	all := slices.Concat(pivotal, others)
	return all[:min(len(all), mostAlternatives)], nil
}

// suggestions lists what a few planners would do in a seat.
func suggestions(ctx context.Context, e *effort, position *Position, observation engine.Observation) ([]engine.Action, error) {
	var actions []engine.Action
	for number := range plannersAsked {
		action, err := position.suggestion(ctx, observation, number)
		if err != nil {
			return nil, err
		}
		e.spent += position.workOfDecision(len(observation.Memories))
		actions = append(actions, action)
	}
	return actions, nil
}

// suggestion is what the planner of a number would do in a seat, as the rules take it.
func (p *Position) suggestion(ctx context.Context, observation engine.Observation, number int) (engine.Action, error) {
	planner := p.planner(p.seedOfPlayout(number).Derive("suggestion"))
	answer, err := planner.Decide(ctx, observation)
	if err != nil {
		return engine.Action{}, err
	}
	return p.game.Judge(observation.Seat, answer.Decision).Action, nil
}

// resultOf plays a sample's first turn, and names who is to act after it, or the outcome.
func resultOf(e *effort, s *sample) string {
	e.spent += s.from.workOfTurn()
	game := s.from.after(s.held).game
	if winner := winnerOf(game); winner != "" {
		return string(winner)
	}
	return fmt.Sprint(game.Actors())
}
