package record

import (
	"cmp"
	"encoding/json"
	"fmt"
)

// Verify re-simulates a run from its recorded decisions. It fails, naming the
// turn, if any event, state, cost or player differs. It writes nothing.
func Verify(dir string) (Summary, error) {
	r := &Run{Dir: dir}
	p := &replay{Run: r, checksPlayers: true}
	err := p.play()
	if err == nil {
		err = p.checkEnd()
	}
	if err != nil {
		return Summary{}, fmt.Errorf("the run %s does not verify: %w", dir, err)
	}
	return r.Summary(), nil
}

// Read opens a run to look at, as far as its last whole turn. It writes nothing.
func Read(dir string) (*Run, error) { return Walk(dir, nil) }

// checkEnd requires that the folder holds nothing beyond its last whole turn.
func (p *replay) checkEnd() error {
	const remedy = "; if the match was killed, `stiny resume` mends that"
	played := p.Game.Turn() - 1
	if err := p.checkRecordIsWhole(); err != nil {
		return err
	}
	if p.torn {
		return fmt.Errorf("turn %d: the last line of %s is cut short%s", played+1, recordFile, remedy)
	}
	if len(p.events) > len(p.Game.Events()) {
		return fmt.Errorf("turn %d: %s goes on after the last recorded turn%s", played, eventsFile, remedy)
	}
	want, wantErr := p.Game.Snapshot()
	got, gotErr := readFile(p.Dir, stateFile)
	if err := cmp.Or(wantErr, gotErr); err != nil {
		return err
	}
	if !sameJSON(want, got) {
		return fmt.Errorf("turn %d: %s is not the state after that turn%s", played, stateFile, remedy)
	}
	return nil
}

// checkRecordIsWhole tells a record that has lost its end from one that a kill stopped. A kill leaves the
// events of one more turn at most, and never a later state.
func (p *replay) checkRecordIsWhole() error {
	type stamp struct {
		Turn   int `json:"turn"`
		Played int `json:"turns_played"`
	}
	stampOf := func(data []byte) (s stamp) {
		// What cannot be read says nothing.
		_ = json.Unmarshal(data, &s)
		return s
	}
	state, _ := readFile(p.Dir, stateFile)
	played, reached := p.Game.Turn()-1, stampOf(state).Played
	for _, line := range p.events[len(p.Game.Events()):] {
		reached = max(reached, stampOf(line).Turn-1)
	}
	if reached > played {
		return fmt.Errorf("turn %d: %s ends there, though the match went on; restore that file, or open the run with `stiny replay` and play on from there", played+1, recordFile)
	}
	return nil
}
