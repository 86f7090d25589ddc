package chances

import (
	"context"
	"math"

	"stiny/engine"
	"stiny/engine/fault"
	"stiny/engine/record"
)

// ErrSecret is why a run cannot be opened while a seat's player could still use its chances, which follow from every secret.
var ErrSecret = fault.New("its chances are secret until the match is over, since a human or an outside agent has a seat in it")

// Run is the match in a run folder, which keeps the results once the match is over. It is for one goroutine at a time.
type Run struct {
	*Match
	Dir      string
	Protocol record.Protocol

	script record.Script
	// known has the results so far, which a folder that is read-only or unfinished does not keep.
	known cache
}

// Open reads a run as far as its last whole turn. It writes nothing.
func Open(dir string) (*Run, error) {
	script, err := record.ReadScript(dir)
	if err != nil {
		return nil, err
	}
	match, err := matchOf(script)
	if err != nil {
		return nil, fault.New("cannot analyse the run %s: %w", dir, err)
	}
	return &Run{Match: match, Dir: dir, Protocol: script.Protocol, script: script}, nil
}

func matchOf(script record.Script) (*Match, error) {
	var turns []Turn
	hash := script.Protocol.FirstStateHash
	for i, turn := range script.Turns {
		turns = append(turns, Turn{Decisions: turn.Decisions, Attended: script.AttendedIn(i + 1)})
		hash = turn.StateHash
	}
	match, err := NewMatch(script.Protocol.Setup(script.District), turns)
	if err != nil {
		return nil, err
	}
	state, err := match.last.game.Snapshot()
	if err != nil {
		return nil, err
	}
	if engine.HashOf(state) != hash {
		return nil, fault.New("its last state is not what the recorded decisions lead to; `stiny verify` names the turn")
	}
	if !match.Finished() && len(script.AttendedIn(math.MaxInt)) > 0 {
		return nil, ErrSecret
	}
	return match, nil
}

// Cached returns the analysis if the folder has it.
func (r *Run) Cached() (Analysis, bool) {
	results, found := r.load()
	return results.Analysis, found
}

// Analyse is [Match.Analyse], worked out only once.
func (r *Run) Analyse(ctx context.Context) (Analysis, error) {
	if analysis, found := r.Cached(); found {
		return analysis, nil
	}
	analysis, err := r.Match.Analyse(ctx)
	if err != nil {
		return Analysis{}, err
	}
	r.store(results{Analysis: analysis})
	return analysis, nil
}

// Review is [Match.Review], worked out only once for each seat.
func (r *Run) Review(ctx context.Context, seat engine.SeatID) (Review, error) {
	analysis, err := r.Analyse(ctx)
	if err != nil {
		return Review{}, err
	}
	results, _ := r.load()
	if review, found := results.Reviews[seat]; found {
		return review, nil
	}
	review, err := r.Match.Review(ctx, analysis, seat)
	if err != nil {
		return Review{}, err
	}
	r.store(results.with(seat, review))
	return review, nil
}
