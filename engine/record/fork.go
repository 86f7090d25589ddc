package record

import (
	"cmp"
	"fmt"
	"path/filepath"

	"stiny/engine"
)

// Origin is the run whose first turns another run repeats.
type Origin struct {
	Run   string `json:"run"`
	Turns int    `json:"turns"`
}

// Walk reads a run, and shows it to visit as it is dealt and after each turn, with
// that turn's answers. It writes nothing.
func Walk(dir string, visit func(r *Run, answers []Entry)) (*Run, error) {
	r := &Run{Dir: dir, visit: visit}
	if _, err := r.replay(); err != nil {
		return nil, fmt.Errorf("cannot read the run %s: %w", dir, err)
	}
	return r, nil
}

// Fork starts a run in dir that repeats the decisions of another's first turns.
// Their calls and costs stay with the original.
func Fork(from string, turns int, dir string, terms Terms) (*Run, error) {
	var answers [][]Entry
	original, err := Walk(from, func(_ *Run, turn []Entry) {
		for i := range turn {
			turn[i].Calls = nil
		}
		answers = append(answers, turn)
	})
	if err != nil {
		return nil, err
	}
	if turns < 0 || turns >= len(answers) {
		return nil, fmt.Errorf("the run %s has no turn %d", from, turns)
	}
	protocol := original.Protocol
	protocol.Terms, protocol.Origin = terms, &Origin{filepath.Base(from), turns}
	r, err := Create(dir, protocol, original.District)
	if err != nil {
		return nil, err
	}
	for _, turn := range answers[1 : turns+1] {
		if err := r.repeat(turn, original.Takeovers); err != nil {
			return nil, cmp.Or(err, r.Discard())
		}
	}
	return r, nil
}

func (r *Run) repeat(answers []Entry, takeovers []Takeover) (err error) {
	for _, t := range takeovers {
		if t.Turn == r.Game.Turn() {
			err = cmp.Or(err, r.TakenOver(t))
		}
	}
	decisions := map[engine.SeatID]engine.Decision{}
	for _, e := range answers {
		if e.Decision != nil {
			decisions[e.Seat], err = *e.Decision, cmp.Or(err, r.Answered(e.Seat, engine.Answer{Decision: *e.Decision}))
		}
	}
	return cmp.Or(err, r.Resolved(r.Game.Resolve(decisions)))
}
