package bots

import (
	"cmp"
	"math"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// duty is a lead that falls to a detective.
type duty struct {
	lead
	meeting
	worth float64
}

// intercept is a detective's turn.
func (p *planning) intercept() intent {
	if chase, near := p.pounce(); near {
		return chase
	}
	leads := p.leads()
	if closing, pays := p.closeExit(leads); pays {
		return closing
	}
	d := p.dutyAmong(leads)
	if study, can := p.study(); can && p.can(Research) && p.You.Tokens == 0 && (study.action.Type == shadows.Report && d.worth < 0.6 || !d.carrying && d.worth < 0.2) {
		return study
	}
	// The clue costs no time to one who is on the right way already.
	onCourse := p.You.Target != "" && p.metres(d.at, p.nodeOrHere(p.You.Target)) < 150 && p.You.TurnsToGo > 1
	if buy, can := p.legal(shadows.BuyClue); can && p.can(SharperClue) && onCourse && d.carrying && d.weight < 0.7 && d.covered >= d.pace && (p.You.Tokens > 1 || d.weight < 0.35) {
		return intent{buy, asking, engine.Target(d.goal.ID)}
	}
	if d.worth < 0.022 {
		return p.patrol()
	}
	going := p.goTo(d.at, headingOff)
	if d.carrying {
		going = p.goTo(d.at, cuttingOff)
	}
	if going.motive != holding {
		going.place = engine.Target(d.goal.ID)
		going.action.Details = shadows.SprintIf(p.canSprint() && d.carrying && d.turns > 1 && d.weight > 0.35 && p.meet(p.You.Colleague, d.lead, p.dash()*float64(p.You.Tokens)).late < 0.5)
	}
	return going
}

// dash is what a sprint gains.
func (p *planning) dash() float64 { return p.pace(true, false) - p.pace(false, false) }

// nodeOrHere is a target's node, unless the target is a person.
func (p *planning) nodeOrHere(target engine.Target) node {
	if slices.ContainsFunc(p.Opponents, func(o shadows.Opponent) bool { return engine.Target(o.ID) == target }) {
		return p.You.Position.To
	}
	return p.nodeOf(target)
}

// pounce goes straight for a Shadow who was just seen within reach.
func (p *planning) pounce() (intent, bool) {
	var quarry *shadows.Opponent
	nearest := math.Inf(1)
	for i, o := range p.Opponents {
		if seen := o.LastSeen; seen != nil && seen.Age == 0 && p.You.Position != district.At(seen.Node) {
			if far := p.walk(p.You.Colleague, seen.Node) - 53*truth(seen.Carrying); far < nearest {
				quarry, nearest = &p.Opponents[i], far
			}
		}
	}
	if nearest > 140 || !quarry.LastSeen.Carrying && !quarry.InSight && len(p.sites(shadows.Carried)) > 0 {
		return intent{}, false
	}
	chase := p.goTo(quarry.LastSeen.Node, chasing)
	if p.Rules.FreeTargets {
		chase.action.Target = engine.Target(quarry.ID)
	}
	chase.action.Details = shadows.SprintIf(chase.motive == chasing && p.canSprint() && (quarry.LastSeen.Carrying || quarry.InSight && nearest < 75))
	return chase, chase.motive == chasing
}

// dutyAmong gives out the leads, the most worthwhile first, as every teammate would.
func (p *planning) dutyAmong(leads []lead) duty {
	leads, team := slices.Clone(leads), p.team()
	meetings := make([][]meeting, len(team))
	for m, c := range team {
		for _, l := range leads {
			meetings[m] = append(meetings[m], p.meet(c, l, 0))
		}
	}
	for len(leads) > 0 {
		var best duty
		member, chosen := 0, 0
		for m := range team {
			for i, l := range leads {
				meeting := meetings[m][i]
				worth := l.weight * fading(meeting.late, 1.5) * fading(meeting.turns, 10)
				if team[m].ID == p.You.ID {
					worth *= p.whim()
				}
				if worth >= best.worth {
					best, member, chosen = duty{l, meeting, worth}, m, i
				}
			}
		}
		if team[member].ID == p.You.ID {
			return best
		}
		for i := range leads {
			if i == chosen || !leads[i].carrying && leads[i].goal.ID == best.goal.ID {
				leads[i].weight *= 0.11
			}
		}
		team, meetings = slices.Delete(team, member, member+1), slices.Delete(meetings, member, member+1)
	}
	return duty{}
}

// closeExit shuts an exit that a carrier would reach just before anyone else. It
// falls to the detective who is farthest from it.
func (p *planning) closeExit(leads []lead) (intent, bool) {
	closing, legal := p.legal(shadows.CloseExit)
	for _, l := range leads {
		due := math.Ceil((p.metres(l.goal.Node, l.from) - l.covered) / l.pace)
		if !legal || !p.can(Closure) || !l.carrying || l.weight < 0.31 || due != 1 {
			continue
		}
		team := p.team()
		slices.SortStableFunc(team, func(a, b shadows.Colleague) int { return int(p.walk(a, l.goal.Node) - p.walk(b, l.goal.Node)) })
		if late := p.meet(team[0], l, 0).late; late > 0 && late <= float64(p.Rules.ClosureTurns)+0.5 && team[len(team)-1].ID == p.You.ID {
			closing.Target = engine.Target(l.goal.ID)
			return intent{closing, closingExit, closing.Target}, true
		}
	}
	return intent{}, false
}

// patrol looks in on the likeliest cache that no teammate is bound for.
func (p *planning) patrol() intent {
	appeal := func(cache shadows.Destination) float64 {
		taken := slices.ContainsFunc(p.Teammates, func(c shadows.Colleague) bool {
			return c.Target == engine.Target(cache.ID) || p.walk(c, cache.Node) < 0.6*float64(cache.Metres)
		})
		return (p.stocked(cache.ID) + 0.05) * fading(float64(cache.Metres), 400) * (1 + p.liking(cache.Node)) * (1 - 0.8*truth(taken)) * (1 - 0.9*truth(p.You.Noticed && cache.Metres == 0))
	}
	return p.goTo(slices.MaxFunc(p.placesThatAre(district.Cache), func(a, b shadows.Destination) int { return cmp.Compare(appeal(a), appeal(b)) }).Node, guarding)
}
