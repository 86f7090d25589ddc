// Package arena plays many matches between bots, and counts what happened.
package arena

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"stiny/ai/bot"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/match"
	"stiny/engine/shadows"
)

// Players says who plays each team.
type Players map[engine.Team]roster.Spec

// Play plays one match, with no record.
func Play(ctx context.Context, setup shadows.Setup, players Players) (*shadows.Game, error) {
	game, err := shadows.New(setup)
	if err != nil {
		return nil, err
	}
	m := match.Match{Game: game, Players: map[engine.SeatID]engine.Player{}, InTurn: true}
	for _, seat := range game.Seats() {
		spec := players[seat.Team]
		if spec.Kind != roster.Bot {
			return nil, fmt.Errorf("the arena seats only bots, and %s is not one; play it with `stiny run`", spec)
		}
		if m.Players[seat.ID], err = spec.Player(roster.Seating{Seed: setup.Seed.For(seat.ID)}); err != nil {
			return nil, err
		}
	}
	return game, m.Play(ctx)
}

// Pairing is what some matches between the same players came to.
type Pairing struct {
	Players map[engine.Team]string `json:"players"`
	Score
	// Interval bounds the detectives' share of the wins, at 95%.
	Interval Interval `json:"detectives_share_95"`
	// Starts has a score for each start of the map.
	Starts      []Score               `json:"starts"`
	Reasons     map[engine.Reason]int `json:"reasons"`
	MedianTurns int                   `json:"median_turns"`
	// Used counts the matches in which each team used each special action.
	Used map[engine.Team]map[bot.Ability]int `json:"used"`

	// Winners has the winner of each seed.
	Winners []engine.Team `json:"-"`

	// lengths counts the matches of each number of turns.
	lengths []int
}

// Run plays the seeds from the setup's own, on all cores.
func Run(ctx context.Context, setup shadows.Setup, players Players, matches int) (*Pairing, error) {
	p := &Pairing{
		Players: map[engine.Team]string{}, Starts: make([]Score, len(setup.District.Starts)), Reasons: map[engine.Reason]int{},
		Used: map[engine.Team]map[bot.Ability]int{}, Winners: make([]engine.Team, matches), lengths: make([]int, setup.Rules.Turns+1),
	}
	for team, spec := range players {
		p.Players[team], p.Used[team] = spec.String(), map[bot.Ability]int{}
	}
	var mu sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < matches && ctx.Err() == nil; i++ {
		dealt := setup
		dealt.Seed += engine.Seed(i)
		group.Go(func() error {
			game, err := Play(ctx, dealt, players)
			if err == nil {
				mu.Lock()
				defer mu.Unlock()
				p.add(game)
				p.Winners[i] = game.Outcome().Winner
			}
			return err
		})
	}
	if err := group.Wait(); err != nil || p.Matches < matches {
		return nil, cmp.Or(err, context.Canceled)
	}
	p.Interval = Wilson(p.Wins[shadows.Detectives], p.Matches)
	for shorter := p.lengths[0]; 2*shorter < p.Matches; shorter += p.lengths[p.MedianTurns] {
		p.MedianTurns++
	}
	return p, nil
}

func (p *Pairing) add(game *shadows.Game) {
	p.Score.add(game.Outcome().Winner)
	p.Starts[game.State.Start].add(game.Outcome().Winner)
	p.Reasons[game.Outcome().Reason]++
	p.lengths[game.State.Played]++
	for team, counts := range p.Used {
		for _, ability := range bot.Abilities {
			if slices.ContainsFunc(game.Events(), func(e engine.Event) bool {
				shown, by := abilityOf(e.Fact)
				return shown == ability && (by == "" && team == shadows.Detectives || by != "" && game.Character(by).Team == team)
			}) {
				counts[ability]++
			}
		}
	}
}

// abilityOf names nobody for the closure, which is the detectives' as a team.
func abilityOf(fact engine.Fact) (bot.Ability, engine.SeatID) {
	switch f := fact.(type) {
	case shadows.ExitClosing:
		return bot.Closure, ""
	case shadows.TrailLaid:
		return bot.FalseTrail, f.Who
	case shadows.Diverted:
		return bot.Diversion, f.Shadow
	case shadows.TokenEarned:
		return bot.Research, f.Who
	case shadows.Pinpointed:
		return bot.SharperClue, f.Buyer
	case shadows.Moved:
		if f.Sprint {
			return bot.Sprint, f.Who
		}
	}
	return "", ""
}

// Fairness is the detectives' share of some quick night matches between planners.
func Fairness(d *district.District) (float64, error) {
	const matches = 160
	p, err := Run(context.Background(), shadows.Setup{District: d, Rules: shadows.Night()}, Players{shadows.Detectives: roster.Default, shadows.Shadows: roster.Default}, matches)
	if err != nil {
		return 0, err
	}
	return p.Share(shadows.Detectives), nil
}
