package castle

import "stiny/engine"

// The ways a match ends.
const (
	EndedAtFire engine.Reason = "ended_at_the_fire"
	TwoLeft     engine.Reason = "two_left"
	AllUnmasked engine.Reason = "all_unmasked"
	// Distrust is a banishment from the fire when no traitor was left, which gives the traitors the pot.
	Distrust engine.Reason = "distrust"
)

// leave takes someone out of the game, which ends when only two are left.
func (g *Game) leave(p *Person, how Leaving, byLot bool) {
	role := p.Team
	if g.Rules.BlindFinale && g.isLastDay() && how == ByVote {
		role = ""
	}
	p.Fate = &Fate{Who: p.ID, Day: g.State.Day, How: how, Role: role}
	g.tellAll(Left{Who: p.ID, How: how, Role: role, ByLot: byLot})
	if g.State.Needless {
		g.end(Distrust)
	} else if len(g.living()) <= 2 {
		g.end(TwoLeft)
	}
}

// SettledFor is the traitors once nothing can take the pot from them: after a needless call to banish, or with
// fewer than two of the faithful left. Otherwise it is empty.
func (g *Game) SettledFor() engine.Team {
	if g.State.Needless || len(g.living())-len(g.livingTraitors()) < 2 {
		return Traitors
	}
	return ""
}

// end gives the pot to the traitors if one of them is left, or if the faithful have turned on their own.
func (g *Game) end(reason engine.Reason) {
	winner := Faithful
	if len(g.livingTraitors()) > 0 || reason == Distrust {
		winner = Traitors
	}
	g.State.Outcome = &engine.Outcome{Winner: winner, Reason: reason}
	g.tellAll(Unveiled{
		Traitors: g.seatsWhere(func(p *Person) bool { return p.Team == Traitors }),
		Winners:  g.seatsWhere(func(p *Person) bool { return p.Team == winner && (p.alive() || reason == Distrust) }),
		Pot:      g.State.Pot,
	})
	g.tellAll(engine.Ended{Outcome: *g.State.Outcome})
}
