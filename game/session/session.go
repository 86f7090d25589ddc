package session

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"path/filepath"
	"strings"
	"time"

	aigames "stiny/ai/games"
	"stiny/ai/llm"
	"stiny/ai/roster"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/match"
	"stiny/engine/record"
)

// Session is one match, from its first turn or from where it was paused.
type Session struct {
	Run *record.Run
	// Human is the seat that is played at the window, if any. For the leader of a team it is the first of theirs.
	Human engine.SeatID
	// Stopped, if set, is told where the match stands when it ends or pauses.
	Stopped func(record.Summary)

	// led has the human's other seats.
	led      []engine.SeatID
	protocol record.Protocol
	players  map[engine.SeatID]engine.Player
	// models has the seats that a model plays.
	models map[engine.SeatID]*llm.Model
	link   *windowLink
	// fresh is true for a run that this session created.
	fresh bool
}

// New seats the players and then creates the run folder, so that a bad option leaves nothing behind.
func New(o Options) (*Session, error) {
	seed := randomSeed()
	if o.Seed != nil {
		seed = *o.Seed
	}
	s, err := o.prepare(seed)
	if err != nil {
		return nil, err
	}
	dir := o.Out
	if dir == "" {
		record.RemoveUnbegun(o.Home.Runs())
		dir = newFolder(o.Home)
	}
	s.fresh = true
	if o.origin != nil {
		err = s.fork(o.origin, dir)
	} else {
		s.Run, err = record.Create(dir, s.protocol, o.Setup(seed).District)
	}
	if err != nil {
		return nil, err
	}
	return s, nil
}

// newFolder has a name that does not give the seed away.
func newFolder(home content.Home) string {
	const randomLetters = 6
	suffix := strings.ToLower(rand.Text()[:randomLetters])
	return filepath.Join(home.Runs(), time.Now().Format("2006-01-02-150405-")+suffix)
}

// randomSeed stays below 2⁵³, which every JSON reader holds exactly.
func randomSeed() engine.Seed {
	const exactBits = 53
	var bytes [8]byte
	_, _ = rand.Read(bytes[:])
	return engine.Seed(binary.BigEndian.Uint64(bytes[:]) >> (64 - exactBits))
}

// prepare returns a session that has its players and no run.
func (o Options) prepare(seed engine.Seed) (*Session, error) {
	if err := o.checkSeats(); err != nil {
		return nil, err
	}
	protocol, err := o.protocol(seed)
	if err != nil {
		return nil, err
	}
	s := &Session{protocol: protocol}
	return s, s.seatPlayers(o, 0)
}

func (o Options) protocol(seed engine.Seed) (record.Protocol, error) {
	if o.origin != nil {
		return o.branchProtocol()
	}
	players, err := aigames.Find(o.Rules.Game())
	if err != nil {
		return record.Protocol{}, err
	}
	if o.Profile.LiveResearch && players.ResearchRules != nil {
		o.Rules = players.ResearchRules(o.Setup(seed))
	}
	game, seed, err := o.deal(seed)
	if err != nil {
		return record.Protocol{}, err
	}
	protocol := record.Protocol{
		Game:            o.Rules.Game(),
		Rules:           o.Rules,
		Seed:            seed,
		Swap:            o.Swap,
		Case:            o.Case,
		Opening:         o.Opening,
		Language:        o.Language.OrEnglish(),
		RulesRevision:   cmp.Or(o.RulesRevision, o.Game().Revision()),
		PromptsRevision: cmp.Or(o.PromptsRevision, players.PromptsRevision()),
		LiveResearch:    o.Profile.LiveResearch,
	}
	prompts, err := players.PromptsAt(protocol.PromptsRevision)
	if err != nil {
		return record.Protocol{}, err
	}
	for _, seat := range game.Seats() {
		spec := o.specAsDealt(seat, game.Seats())
		instructions, err := InstructionsFor(spec, prompts, o.Rules, protocol.Language, seat)
		if err != nil {
			return record.Protocol{}, err
		}
		protocol.Players = append(protocol.Players, record.Entrant{Seat: seat, Player: spec.String(), SystemPrompt: instructions})
	}
	return protocol, nil
}

// Play runs the match to its end or to a pause, calling show after each turn, and closes the run.
// A new run that fails before anything was played or paid, as with a wrong key, is removed.
func (s *Session) Play(ctx context.Context, show func()) (record.Summary, error) {
	m := match.Match{Game: s.Run.Game, Players: s.players, Journal: s.Run, Decided: s.Run.Decided, Show: show}
	playErr := m.Play(ctx)
	summary := s.Run.Summary()
	if pause, paused := errors.AsType[*engine.Pause](playErr); paused {
		summary.Reason = pause.Reason
	}
	if s.Stopped != nil {
		s.Stopped(summary)
	}

	var closeErr error
	if s.isWorthKeeping(summary, playErr) {
		closeErr = s.Run.Close()
	} else {
		summary.Run = ""
		closeErr = s.Run.Discard()
	}
	return summary, cmp.Or(playErr, closeErr)
}

func (s *Session) isWorthKeeping(summary record.Summary, playErr error) bool {
	ownTurns := summary.Turns
	if summary.Origin != nil {
		ownTurns -= summary.Origin.Turns
	}
	untouched := s.fresh && ownTurns == 0 && summary.Cost+summary.Unsettled == 0
	if !untouched || playErr == nil {
		return true
	}
	pause, paused := errors.AsType[*engine.Pause](playErr)
	if !paused {
		return false
	}
	// Whoever leaves a match before their first move does not want it back.
	attended := s.Human != engine.Spectator || seatsAny(s.protocol, roster.Outside)
	return !attended || pause.Reason != engine.Interrupted
}
