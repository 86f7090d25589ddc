package session

import (
	"errors"
	"io/fs"
	"maps"
	"os"

	"stiny/ai/agent"
	aigames "stiny/ai/games"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/record"
)

// From returns options that play a recorded turn again, and on from there, as a new run. The set-up is the run's.
//
// A seat that the options name no player for keeps its bot. Any other player gives way to the default bot and is
// listed in replaced: the folder may be a stranger's, and so must not choose who is paid.
func (o Options) From(turn *record.Turn) (branch Options, replaced []record.Entrant) {
	protocol := turn.Protocol.At(turn.Number)
	o.origin = turn
	o.Rules = protocol.Rules
	o.District = turn.District
	o.Language = protocol.Language
	o.Seed = &protocol.Seed
	o.Swap = protocol.Swap
	o.Opening = protocol.Opening

	seats := map[engine.SeatID]roster.Spec{}
	maps.Copy(seats, o.Seats)
	for _, entrant := range protocol.Players {
		if o.Seats[entrant.ID].Kind != "" || o.Teams[entrant.Team].Kind != "" {
			continue
		}
		// A player that this version does not know is no bot of its own.
		spec, _ := roster.ParseRecorded(entrant.Player)
		if spec.Kind == roster.Bot {
			seats[entrant.ID] = spec
		} else {
			replaced = append(replaced, entrant)
		}
	}
	o.Seats = seats
	return o, replaced
}

// branchProtocol is the origin's, with the players of the options.
func (o Options) branchProtocol() (record.Protocol, error) {
	then := o.origin.Protocol.At(o.origin.Number)
	protocol := *then
	protocol.Players = nil
	for _, entrant := range then.Players {
		spec := o.SpecOf(entrant.Seat)
		instructions, err := InstructionsIn(then, entrant.ID, spec)
		if err != nil {
			return record.Protocol{}, err
		}
		protocol.Players = append(protocol.Players, record.Entrant{Seat: entrant.Seat, Player: spec.String(), SystemPrompt: instructions})
	}
	return protocol, nil
}

// fork starts the session's run from the turns before one of another. A human who had taken a seat there hands it back.
func (s *Session) fork(origin *record.Turn, dir string) (err error) {
	s.Run, err = record.Fork(origin.Dir, origin.Number-1, dir, s.protocol.Terms, s.protocol.Players...)
	if err != nil {
		return err
	}
	human, _ := s.protocol.Human(s.Run.Takeovers)
	if human == engine.Spectator {
		return nil
	}
	if err := s.noteTakeover(human, engine.Spectator); err != nil {
		return errors.Join(err, s.Run.Discard())
	}
	return nil
}

// InstructionsIn returns the system message that a player gets in a seat of a recorded match, under that run's revision
// of the prompts. The seat's own player gets the recorded one, unless its prompt file is there to be read again.
func InstructionsIn(protocol *record.Protocol, seat engine.SeatID, spec roster.Spec) (string, error) {
	entrant := protocol.Entrant(seat)
	// A player that this version does not know is equal to none.
	recorded, _ := roster.ParseRecorded(entrant.Player)
	if spec == recorded && (spec.Prompt == "" || isMissing(spec.Prompt)) {
		return entrant.SystemPrompt, nil
	}
	prompts, err := PromptsOf(protocol)
	if err != nil {
		return "", err
	}
	return InstructionsFor(spec, prompts, protocol.Rules, protocol.Language.OrEnglish(), entrant.Seat)
}

// PromptsOf returns the revision of the prompts that a run is played under.
func PromptsOf(protocol *record.Protocol) (agent.Prompts, error) {
	game, err := aigames.Find(protocol.Game)
	if err != nil {
		return nil, err
	}
	return game.PromptsAt(protocol.PromptsRevision)
}

func isMissing(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist)
}
