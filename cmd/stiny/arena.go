package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"stiny/ai/arena"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/shadows"
)

type arenaCommand struct {
	Players    []string `placeholder:"A,B" help:"Bots to play in every pairing, on both sides."`
	Detectives string   `default:"bot:planner" placeholder:"P" help:"The detectives of a single pairing."`
	Shadows    string   `default:"bot:planner" placeholder:"P" help:"The Shadows of a single pairing."`
	Matches    int      `default:"100" help:"The matches of each pairing, on the seeds from --seed, or from 0."`
	JSON       bool     `help:"Print the result as one JSON object."`
	dealFlags
}

func (c *arenaCommand) Run(w *world) error {
	if c.Matches < 1 || c.Matches > 10_000_000 || len(c.Players) == 1 {
		return errors.New("--matches must be from 1 to 10000000, and --players needs at least two")
	}
	game, err := c.deal(w, engine.Seed(*cmp.Or(c.Seed, new(seed(0)))))
	if err != nil {
		return err
	}
	pairs, err := c.pairs()
	if err != nil {
		return err
	}
	var result struct {
		Pairings []*arena.Pairing `json:"pairings"`
	}
	rows := []string{"detectives\tshadows\tmatches\tdetectives win (95%)\tmedian turns"}
	for _, players := range pairs {
		p, err := arena.Run(w.ctx, game.Setup, players, c.Matches)
		if err != nil {
			return err
		}
		result.Pairings = append(result.Pairings, p)
		rows = append(rows, fmt.Sprintf("%s\t%s\t%d\t%s\t%d", p.Players[shadows.Detectives], p.Players[shadows.Shadows], p.Matches, p.Describe(shadows.Detectives), p.MedianTurns))
	}
	if c.JSON {
		return json.NewEncoder(w.stdout).Encode(result)
	}
	return w.table(rows)
}

func (c *arenaCommand) pairs() (pairs []arena.Players, err error) {
	names := c.Players
	if names == nil {
		names = []string{c.Detectives, c.Shadows}
	}
	specs := make([]roster.Spec, len(names))
	for i, name := range names {
		if specs[i], err = roster.Parse(name); err != nil {
			return nil, err
		}
		for _, other := range specs[:i] {
			pairs = append(pairs, arena.Players{shadows.Detectives: other, shadows.Shadows: specs[i]}, arena.Players{shadows.Detectives: specs[i], shadows.Shadows: other})
		}
	}
	if c.Players == nil {
		return pairs[:1], nil
	}
	return pairs, nil
}
