package shadowstest

import (
	"fmt"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/street"
)

// Referee checks the invariants of the pursuit from outside the rules.
type Referee struct {
	// streets has each edge in both directions, without its name.
	streets map[district.Edge]bool
}

// NewReferee returns a referee for matches on a district.
func NewReferee(d *district.District) Referee {
	streets := map[district.Edge]bool{}
	for _, edge := range d.Edges {
		streets[district.Edge{A: edge.A, B: edge.B}] = true
		streets[district.Edge{A: edge.B, B: edge.A}] = true
	}
	return Referee{streets: streets}
}

// characterTurn is what became of one character in a turn.
type characterTurn struct {
	was, now shadows.Character
	track    street.Track
	// asked and carried are of the turn's beginning.
	asked, carried bool
}

// Resolve plays a turn, and returns the first invariant that it broke.
func (r Referee) Resolve(g *shadows.Game, decisions map[engine.SeatID]engine.Decision) error {
	turn := g.Turn()
	actors := g.Actors()
	var characters []characterTurn
	for _, c := range g.State.Characters {
		characters = append(characters, characterTurn{was: c, asked: slices.Contains(actors, c.ID), carried: carries(c.ID, g.State.Seals)})
	}
	events := g.Resolve(decisions)
	if turn > g.Rules.Turns {
		return fmt.Errorf("turn %d is past the last", turn)
	}
	for i, c := range characters {
		c.now = g.State.Characters[i]
		c.track = g.Tracks[i]
		var err error
		if c.was.Custody == nil {
			err = r.checkMovement(g, c)
		} else {
			err = checkPrisoner(g, c, events)
		}
		if err != nil {
			return fmt.Errorf("turn %d: %s %w", turn, c.was.ID, err)
		}
	}
	if err := checkSeals(g); err != nil {
		return fmt.Errorf("turn %d: %w", turn, err)
	}
	return nil
}

func (r Referee) checkMovement(g *shadows.Game, c characterTurn) error {
	if !r.isOnNetwork(g.District, c.now.Position) {
		return fmt.Errorf("is off the network at %+v", c.now.Position)
	}
	spentToken := c.now.Tokens < c.was.Tokens
	allowed := g.Rules.Pace(shadows.Gait{Talent: c.now.Talent, Sprint: spentToken, Carrying: c.carried})
	if c.now.DivertedTurn == g.State.Played {
		allowed = 0
	}
	walked := shortestWalk(g.District, c.was.Position, c.now.Position)
	if walked > allowed || c.now.Tokens < 0 {
		return fmt.Errorf("went %d cm along the streets and has %d tokens", walked, c.now.Tokens)
	}
	const rounding district.Length = 4
	last := g.District.PointOf(c.was.Position)
	for tick, step := range c.track {
		if !last.Within(allowed/street.Ticks+rounding, step.Point) {
			return fmt.Errorf("jumped at tick %d", tick)
		}
		last = step.Point
	}
	return nil
}

func (r Referee) isOnNetwork(d *district.District, position district.Position) bool {
	if position == district.At(position.From) {
		return true
	}
	length := d.Nodes[position.From].Distance(d.Nodes[position.To])
	return r.streets[district.Edge{A: position.From, B: position.To}] && position.Along > 0 && position.Along < length
}

func shortestWalk(d *district.District, from, to district.Position) district.Length {
	sameEdge := from.From == to.From && from.To == to.To
	if sameEdge && to.Along >= from.Along {
		return to.Along - from.Along
	}
	return d.Walk(from, to.From) + to.Along
}

func checkPrisoner(g *shadows.Game, c characterTurn, events []engine.Event) error {
	changed := c.now.Tokens != c.was.Tokens || c.now.TrailUsed != c.was.TrailUsed || c.now.Target != ""
	if c.asked || changed || len(c.track) > 0 || appearsToAct(c.now.ID, events) {
		return fmt.Errorf("acted in custody: %+v", c.now)
	}
	due := c.was.Custody.Release == g.Turn() && g.Outcome() == nil
	released := c.now.Custody == nil
	position := c.was.Position
	if due {
		exit, _ := g.District.Place(c.was.Custody.Exit)
		position = district.At(exit.Node)
	}
	if released != due || c.now.Position != position {
		return fmt.Errorf("was released at the wrong time or place: %+v", c.now)
	}
	return nil
}

// appearsToAct reports whether a seat spoke, or was told in private of anything but what it saw.
func appearsToAct(seat engine.SeatID, events []engine.Event) bool {
	return slices.ContainsFunc(events, func(event engine.Event) bool {
		said, _ := event.Fact.(engine.Said)
		private := slices.Equal(event.Audience, []engine.SeatID{seat})
		return said.Speaker == seat || private && event.Fact.Source() != engine.Seen
	})
}

func checkSeals(g *shadows.Game) error {
	ids := map[shadows.SealID]bool{}
	sites := map[district.PlaceID]bool{}
	carriers := map[engine.SeatID]bool{}
	for _, seal := range g.State.Seals {
		ids[seal.ID] = true
		if seal.State != shadows.Delivered {
			if sites[seal.Site] {
				return fmt.Errorf("two seals belong to %s", seal.Site)
			}
			sites[seal.Site] = true
		}
		if (seal.State == shadows.Carried) != (seal.Carrier != "") {
			return fmt.Errorf("the seal %+v is half carried", seal)
		}
		if seal.Carrier == "" {
			continue
		}
		carrier := g.Character(seal.Carrier)
		if carrier.Team != shadows.Shadows || carrier.Custody != nil || carriers[carrier.ID] {
			return fmt.Errorf("%s cannot be carrying the seal %s", carrier.ID, seal.ID)
		}
		carriers[carrier.ID] = true
	}
	if len(ids) != 3 || len(g.State.Seals) != 3 {
		return fmt.Errorf("there are not three seals: %+v", g.State.Seals)
	}
	return nil
}
