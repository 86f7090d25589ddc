package shadowstest

import (
	"fmt"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// Referee checks the invariants of the pursuit from outside the rules.
type Referee struct {
	streets map[[2]district.NodeID]bool
}

// NewReferee returns a referee for matches on a district.
func NewReferee(d *district.District) Referee {
	r := Referee{map[[2]district.NodeID]bool{}}
	for _, e := range d.Edges {
		r.streets[[2]district.NodeID{e.A, e.B}], r.streets[[2]district.NodeID{e.B, e.A}] = true, true
	}
	return r
}

// Resolve plays a turn, and returns the first invariant that it broke.
func (r Referee) Resolve(g *shadows.Game, decisions map[engine.SeatID]engine.Decision) error {
	before, turn, actors := slices.Clone(g.State.Characters), g.Turn(), g.Actors()
	seals := slices.Clone(g.State.Seals)
	events := g.Resolve(decisions)
	if turn > g.Rules.Turns {
		return fmt.Errorf("turn %d is past the last", turn)
	}
	for i, was := range before {
		err := r.checkMovement(g, i, was, slices.ContainsFunc(seals, func(s shadows.Seal) bool { return s.Carrier == was.ID }))
		if was.Custody != nil {
			err = checkPrisoner(g, i, was, slices.Contains(actors, was.ID), events)
		}
		if err != nil {
			return fmt.Errorf("turn %d: %s %w", turn, was.ID, err)
		}
	}
	if err := checkSeals(g); err != nil {
		return fmt.Errorf("turn %d: %w", turn, err)
	}
	return nil
}

func (r Referee) checkMovement(g *shadows.Game, i int, was shadows.Character, carried bool) error {
	c, d := g.State.Characters[i], g.District
	pos := c.Position
	if onStreet := r.streets[[2]district.NodeID{pos.From, pos.To}] && pos.Along > 0 && pos.Along < d.Nodes[pos.From].Distance(d.Nodes[pos.To]); !onStreet && pos != district.At(pos.From) {
		return fmt.Errorf("is off the network at %+v", pos)
	}
	allowed := g.Rules.Pace(c.Tokens < was.Tokens, carried)
	if c.DivertedTurn == g.State.Played {
		allowed = 0
	}
	walked := d.Walk(was.Position, pos.From) + pos.Along
	if was.Position.From == pos.From && was.Position.To == pos.To && pos.Along >= was.Position.Along {
		walked = pos.Along - was.Position.Along
	}
	if walked > allowed || c.Tokens < 0 {
		return fmt.Errorf("went %d cm along the streets and has %d tokens", walked, c.Tokens)
	}
	const rounding = 4
	at := d.PointOf(was.Position)
	for tick, step := range g.Tracks[i] {
		if !at.Within(allowed/shadows.Ticks+rounding, step.Point) {
			return fmt.Errorf("jumped at tick %d", tick)
		}
		at = step.Point
	}
	return nil
}

func checkPrisoner(g *shadows.Game, i int, was shadows.Character, asked bool, events []engine.Event) error {
	c := g.State.Characters[i]
	spoke := slices.ContainsFunc(events, func(e engine.Event) bool {
		said, ok := e.Fact.(engine.Said)
		return ok && said.Speaker == c.ID || slices.Equal(e.Audience, []engine.SeatID{c.ID}) && e.Fact.Source() != engine.Seen
	})
	exit, _ := g.District.Place(was.Custody.Exit)
	released := was.Custody.Release == g.Turn() && g.Outcome() == nil
	switch {
	case asked || spoke || len(g.Tracks[i]) > 0 || c.Tokens != was.Tokens || c.TrailUsed != was.TrailUsed || c.Target != "":
		return fmt.Errorf("acted in custody: %+v", c)
	case released != (c.Custody == nil) || released && c.Position != district.At(exit.Node) || !released && c.Position != was.Position:
		return fmt.Errorf("was released at the wrong time or place: %+v", c)
	}
	return nil
}

func checkSeals(g *shadows.Game) error {
	ids, carriers := map[shadows.SealID]bool{}, map[engine.SeatID]bool{}
	for _, seal := range g.State.Seals {
		ids[seal.ID] = true
		if slices.ContainsFunc(g.State.Seals, func(s shadows.Seal) bool {
			return s.ID != seal.ID && s.Site == seal.Site && s.State != shadows.Delivered && seal.State != shadows.Delivered
		}) {
			return fmt.Errorf("two seals belong to %s", seal.Site)
		}
		if (seal.State == shadows.Carried) != (seal.Carrier != "") {
			return fmt.Errorf("the seal %+v is half carried", seal)
		}
		if seal.Carrier == "" {
			continue
		}
		if c := g.Character(seal.Carrier); c.Team != shadows.Shadows || c.Custody != nil || carriers[c.ID] {
			return fmt.Errorf("%s cannot be carrying the seal %s", c.ID, seal.ID)
		}
		carriers[seal.Carrier] = true
	}
	if len(ids) != 3 || len(g.State.Seals) != 3 {
		return fmt.Errorf("there are not three seals: %+v", g.State.Seals)
	}
	return nil
}
