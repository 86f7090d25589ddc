package castle

import "stiny/engine"

// The ways a match ends.
const (
	EndedAtFire engine.Reason = "ended_at_the_fire"
	TwoLeft     engine.Reason = "two_left"
)

// leave takes someone out of the game, which ends when only two are left.
func (g *Game) leave(p *Person, how Leaving, byLot bool) {
	p.Fate = &Fate{Who: p.ID, Day: g.State.Day, How: how, Role: p.Team}
	g.tellAll(Left{Who: p.ID, How: how, Role: p.Team, ByLot: byLot})
	if len(g.living()) <= 2 {
		g.end(TwoLeft)
	}
}

// end gives the pot to the traitors if one of them is left.
func (g *Game) end(reason engine.Reason) {
	winner := Faithful
	if len(g.livingTraitors()) > 0 {
		winner = Traitors
	}
	g.State.Outcome = &engine.Outcome{Winner: winner, Reason: reason}
	g.tellAll(Unveiled{
		Traitors: g.seatsWhere(func(p *Person) bool { return p.Team == Traitors }),
		Winners:  g.seatsWhere(func(p *Person) bool { return p.alive() && p.Team == winner }),
		Pot:      g.State.Pot,
	})
	g.tellAll(engine.Ended{Outcome: *g.State.Outcome})
}
