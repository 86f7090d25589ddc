package record

import (
	"encoding/json"
	"fmt"
	"slices"

	"stiny/engine/fault"
)

// Verify plays a run again from its recorded decisions. It fails, naming the
// turn, if any event, state, cost or player differs. It writes nothing.
func Verify(dir string) (Summary, error) {
	r := replay{Run: &Run{Dir: dir}, isVerifying: true}
	err := r.play()
	if err == nil {
		err = r.checkEnd()
	}
	if err != nil {
		return Summary{}, fault.New("the run %s does not verify: %w", dir, err)
	}
	return r.Summary(), nil
}

// checkEnd requires that the folder holds nothing beyond its last whole turn.
func (r *replay) checkEnd() error {
	const remedy = "; if the match was killed, `stiny resume` mends that"
	if err := r.checkRecordIsWhole(); err != nil {
		return err
	}
	if r.torn {
		return fmt.Errorf("turn %d: the last line of %s is cut short%s", r.Game.Turn(), recordFile, remedy)
	}
	if len(r.eventLines) > len(r.Game.Events()) {
		return fmt.Errorf("turn %d: %s goes on after the last recorded turn%s", r.played(), eventsFile, remedy)
	}
	state, err := r.Game.Snapshot()
	if err != nil {
		return err
	}
	stored, err := readFile(r.Dir, stateFile)
	if err != nil {
		return err
	}
	if !sameJSON(state, stored) {
		return fmt.Errorf("turn %d: %s is not the state after that turn%s", r.played(), stateFile, remedy)
	}
	return nil
}

// checkRecordIsWhole tells a record that has lost its end from one that a kill stopped. A kill leaves the
// events of one more turn at most, and never a later state. What cannot be read says nothing.
func (r *replay) checkRecordIsWhole() error {
	if r.Protocol.repeats(r.Game.Turn()) {
		const cutOff = "turn %d: %s ends within the turns that it repeats from the run %s; play on from that one again"
		return fmt.Errorf(cutOff, r.Game.Turn(), recordFile, r.Protocol.Origin.Run)
	}
	reached := 0
	if state, _ := readStanding(r.Dir); state.Played != nil {
		reached = *state.Played
	}
	for _, line := range r.eventLines[len(r.Game.Events()):] {
		var event struct {
			Turn int `json:"turn"`
		}
		_ = json.Unmarshal(line, &event)
		reached = max(reached, event.Turn-1)
	}
	if reached > r.played() {
		const remedy = "restore that file, or open the run with `stiny replay` and play on from there"
		return fmt.Errorf("turn %d: %s ends there, though the match went on; %s", r.Game.Turn(), recordFile, remedy)
	}
	return nil
}

// checkPlayer requires that an answer came from whom the protocol names for its seat.
func (r *replay) checkPlayer(answer Entry) error {
	entrant := r.Protocol.Entrant(answer.Seat)
	disagree := func(found string) error {
		return fmt.Errorf("%s says that %s was played by %s, but %s", protocolFile, answer.Seat, entrant.Player, found)
	}
	for _, call := range answer.Calls {
		if call.Model != entrant.model() {
			return disagree(fmt.Sprintf("its calls went to %s", call.Model))
		}
	}
	if answer.Player != "" && !entrant.agreesWith(Entrant{Player: answer.Player}) {
		return disagree("its calls were made as " + answer.Player)
	}
	decidedWithNoCall := answer.Decision != nil && len(answer.Calls) == 0
	if entrant.model() != "" && decidedWithNoCall && !r.needsNoCall(answer) {
		return disagree("it decided with no call")
	}
	return nil
}

// needsNoCall reports whether a model's seat may have reached a decision without asking.
func (r *replay) needsNoCall(answer Entry) bool {
	repeated := r.Protocol.repeats(answer.Turn)
	takenOver := slices.ContainsFunc(r.Takeovers, func(takeover Takeover) bool { return takeover.Seat == answer.Seat })
	_, bought := r.bought[answer.Seat]
	return answer.Decision.Thought.Routine || repeated || takenOver || bought
}
