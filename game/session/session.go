package session

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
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

var errOneHuman = errors.New("only one seat can be played by a human; give the others to bots or models")

// Session is one match, from its first turn or from where it was paused.
type Session struct {
	Run *record.Run
	// Human is the seat that is played at the window, if any.
	Human engine.SeatID
	// Stopped, if set, is told where the match stands when it ends or pauses.
	Stopped func(record.Summary)

	protocol record.Protocol
	players  map[engine.SeatID]engine.Player
	// models has the seats that a model plays.
	models map[engine.SeatID]*llm.Model
	table  *table
	// fresh is true for a run that this session created.
	fresh bool
}

// New seats the players and then creates the run folder, so that a bad option
// leaves nothing behind.
func New(o Options) (*Session, error) {
	seed := randomSeed()
	if o.Seed != nil {
		seed = *o.Seed
	}
	s, err := o.prepare(seed)
	if err != nil {
		return nil, err
	}
	s.fresh = true
	if s.Run, err = record.Create(cmp.Or(o.Out, newFolder(o.Home)), s.protocol, o.Setup(seed).District); err != nil {
		return nil, err
	}
	return s, nil
}

// newFolder has a name that does not give the seed away.
func newFolder(home content.Home) string {
	return filepath.Join(home.Runs(), time.Now().Format("2006-01-02-150405-")+strings.ToLower(rand.Text()[:6]))
}

// randomSeed stays below 2⁵³, which every JSON reader holds exactly.
func randomSeed() engine.Seed {
	var bytes [8]byte
	_, _ = rand.Read(bytes[:])
	return engine.Seed(binary.BigEndian.Uint64(bytes[:]) >> 11)
}

func (o Options) prepare(seed engine.Seed) (*Session, error) {
	if err := o.checkSeats(); err != nil {
		return nil, err
	}
	game, seed, err := o.deal(seed)
	if err != nil {
		return nil, err
	}
	protocol := record.Protocol{Game: o.Rules.Game(), Rules: o.Rules, Seed: seed, Swap: o.Swap, Language: o.Language.OrEnglish(), LiveResearch: o.Profile.LiveResearch}
	players, err := aigames.Find(protocol.Game)
	if err != nil {
		return nil, err
	}
	protocol.RulesRevision = o.Game().Revision()
	protocol.PromptsRevision = players.PromptsRevision()
	for _, seat := range game.Seats() {
		spec := o.SpecOf(seat)
		entrant := record.Entrant{Seat: seat, Player: spec.String()}
		if entrant.SystemPrompt, err = InstructionsFor(spec, players.LatestPrompts(), o.Rules, protocol.Language, seat); err != nil {
			return nil, err
		}
		protocol.Players = append(protocol.Players, entrant)
	}
	s := &Session{protocol: protocol}
	return s, s.seat(o, 0)
}

// Resume goes on with a paused or killed run. With no budget given, the cap is
// the run's latest or the default, whichever is lower: a folder may be a
// stranger's, so it cannot raise a cap or set a price.
func Resume(profile *Profile, dir string, budget *engine.Money) (*Session, error) {
	return resume(Options{Profile: profile, Out: dir, Windowed: true}, budget)
}

// Continue goes on with the run in o.Out, under the options' cap.
func Continue(o Options) (*Session, error) { return resume(o, &o.Budget) }

func resume(o Options, budget *engine.Money) (*Session, error) {
	run, err := record.Resume(o.Out)
	if err != nil {
		return nil, err
	}
	s := &Session{Run: run, protocol: run.Protocol, table: newTable()}
	if run.Game.Outcome() != nil {
		return s, nil
	}
	o.Budget = *cmp.Or(budget, new(min(run.Terms.Budget, o.Profile.MatchCap.Money())))
	if err = s.seat(o, run.Spent(o.Profile.Released())); err == nil {
		if s.Human, s.table.sawEverything = run.Protocol.Human(run.Takeovers); s.Human != "" && !o.Windowed {
			err = errors.New("a human has a seat in it; finish it with `stiny resume`")
		}
	}
	if err == nil {
		err = run.Renew(s.protocol.Terms)
	}
	if err != nil {
		_ = run.Close()
		return nil, fmt.Errorf("cannot resume the run %s: %w", o.Out, err)
	}
	return s, nil
}

// Play runs the match to its end or to a pause, calling show after each turn,
// and closes the run. A new run that fails before anything was played or paid,
// as with a wrong key, is removed.
func (s *Session) Play(ctx context.Context, show func()) (record.Summary, error) {
	m := match.Match{Game: s.Run.Game, Players: s.players, Journal: s.Run, Decided: s.Run.Decided, Show: show}
	err := m.Play(ctx)
	summary := s.Run.Summary()
	pause, paused := errors.AsType[*engine.Pause](err)
	if paused {
		summary.Reason = pause.Reason
	}
	if s.Stopped != nil {
		s.Stopped(summary)
	}
	untouched := s.fresh && summary.Turns == 0 && summary.Cost+summary.Unsettled == 0
	attended := s.Human != "" || slices.ContainsFunc(s.protocol.Players, func(e record.Entrant) bool { return roster.KindOf(e.Player) == roster.Outside })
	if abandoned := paused && attended && pause.Reason == engine.Interrupted; untouched && err != nil && (!paused || abandoned) {
		summary.Run = ""
		return summary, cmp.Or(err, s.Run.Discard())
	}
	return summary, cmp.Or(err, s.Run.Close())
}
