// Package chances works out the chance that each side would win if bots played on. A match's decisions go in. The chance after
// each turn, the turning points, and what a decision was worth come out. docs/chances.md explains the method.
//
// A playout copies a [Position], redraws all dice that are yet to be rolled, and lets planners play to the end. Playout number k
// has the same seed from every position of a match, so results are deterministic and differences are less noisy. Effort is
// counted in decisions and never by the clock, so a result does not depend on the machine.
package chances

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"stiny/ai"
	"stiny/ai/bot"
	aigames "stiny/ai/games"
	"stiny/engine"
	"stiny/engine/games"
	"stiny/engine/match"
)

// Decisions are those of one turn.
type Decisions = map[engine.SeatID]engine.Decision

// Position is the true state of a match between two turns. It never changes, and any goroutine may use it.
type Position struct {
	game engine.Game
	seed engine.Seed
	bots ai.Descriptor
	// team is the one whose wins are counted.
	team engine.Team
}

// PositionOf copies a game that was dealt from a set-up.
func PositionOf(setup engine.Setup, game engine.Game) (*Position, error) {
	bots, err := aigames.Find(setup.Rules.Game())
	if err != nil {
		return nil, err
	}
	return &Position{game: game.Copy(setup.Seed), seed: setup.Seed, bots: bots, team: games.MustFind(bots.Game).Teams[0]}, nil
}

// Played is how many turns lie behind it.
func (p *Position) Played() int { return p.game.Turn() - 1 }

// IsTelling is false within a run of rounds in which little can change. Only a telling position gets a point on the graph.
func (p *Position) IsTelling() bool {
	return p.bots.IsTelling == nil || p.Played() == 0 || p.game.Outcome() != nil || p.bots.IsTelling(p.game)
}

// Point estimates the chance of the game's first team, on so many goroutines or, with 0, on every core.
func (p *Position) Point(ctx context.Context, workers int) (Point, error) {
	s := &sample{from: p}
	effort := effort{workers: workers}
	err := effort.extend(ctx, s, pointPlayouts)
	return s.point(), err
}

// LeisurelyPoint is Point on one goroutine that rests three quarters of the time, for a processor that has other work to keep even.
func (p *Position) LeisurelyPoint(ctx context.Context) (Point, error) {
	const restPerWork = 3
	s := &sample{from: p}
	effort := effort{workers: 1}
	for playouts := 1; playouts <= pointPlayouts; playouts++ {
		began := time.Now()
		if err := effort.extend(ctx, s, playouts); err != nil {
			return Point{}, err
		}
		select {
		case <-time.After(restPerWork * time.Since(began)):
		case <-ctx.Done():
		}
	}
	return s.point(), nil
}

// after returns the position that some turns lead to with the match's own dice.
func (p *Position) after(turns ...Decisions) *Position {
	next := *p
	next.game = p.game.Copy(p.seed)
	for _, decisions := range turns {
		next.game.Resolve(decisions)
	}
	return &next
}

// settledFor is the team that has won a game, or will whatever anyone does. It is empty while the game is open.
func (p *Position) settledFor(game engine.Game) engine.Team {
	if game.Outcome() != nil || p.bots.SettledFor == nil {
		return winnerOf(game)
	}
	return p.bots.SettledFor(game)
}

// settledBy is the team that a turn's decisions make sure of winning. The turn is played with many dice, since it may hold a lot.
func (p *Position) settledBy(decisions Decisions) engine.Team {
	const throws = 64
	var winner engine.Team
	for number := range throws {
		game := p.game.Copy(p.seedOfPlayout(number))
		game.Resolve(decisions)
		team := p.settledFor(game)
		if team == "" || number > 0 && team != winner {
			return ""
		}
		winner = team
	}
	return winner
}

// work is effort, in the time that a planner takes to read one memory.
type work int64

// usualDecisionWork stands in for a descriptor's own figure.
const usualDecisionWork = 200

func (p *Position) workOfDecision(memories int) work {
	return work(cmp.Or(p.bots.DecisionWork, usualDecisionWork) + memories)
}

// workOfTurn is about what it takes to resolve a turn whose decisions are given.
func (p *Position) workOfTurn() work {
	seats := len(p.game.Seats())
	return work(seats) * p.workOfDecision(len(p.game.Events())/seats) / 2
}

func (p *Position) planner(seed engine.Seed) engine.Player {
	return p.bots.Planner().New(bot.Settings{Seed: seed, Level: bot.Hard, PlayOnly: true})
}

func (p *Position) seedOfPlayout(number int) engine.Seed {
	return p.seed.Derive(fmt.Sprint("playout ", number))
}

// longestPlayout is in turns. One that has not ended by then counts as half a win.
const longestPlayout = 300

const halfAWin = 0.5

var errPlayoutTooLong = errors.New("the playout is too long")

// playout is how one playing on went.
type playout struct {
	// win is 1 if the first team won, and 0 if it lost.
	win  float64
	work work
}

// playOut takes the decisions that are held for the first turn, if any.
func (p *Position) playOut(ctx context.Context, number int, held Decisions) (result playout, err error) {
	// A bot's fault must not take a window down, and a paid match with it.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a planner failed to play on from turn %d: %v", p.Played(), cause)
		}
	}()
	seed := p.seedOfPlayout(number)
	m := match.Match{Game: p.game.Copy(seed), Players: map[engine.SeatID]engine.Player{}, Decided: held, InTurn: true}
	result.work = p.workOfTurn()
	for _, seat := range m.Game.Seats() {
		m.Players[seat.ID] = meteredPlayer{player: p.planner(seed.For(seat.ID)), from: p, spent: &result.work}
	}
	err = m.Play(ctx)
	switch {
	case errors.Is(err, errPlayoutTooLong):
		result.win = halfAWin
	case err != nil:
		return result, err
	case m.Game.Outcome().Winner == p.team:
		result.win = 1
	}
	return result, nil
}

// meteredPlayer counts the work of a playout, and ends one that is too long.
type meteredPlayer struct {
	player engine.Player
	from   *Position
	spent  *work
}

func (m meteredPlayer) Decide(ctx context.Context, observation engine.Observation) (engine.Answer, error) {
	if observation.Turn > m.from.Played()+longestPlayout {
		return engine.Answer{}, errPlayoutTooLong
	}
	*m.spent += m.from.workOfDecision(len(observation.Memories))
	return m.player.Decide(ctx, observation)
}
