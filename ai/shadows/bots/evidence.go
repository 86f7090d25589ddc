package bots

import (
	"math"
	"slices"

	"stiny/engine/district"
	"stiny/engine/shadows"
)

// How what has happened since a lead's start changes its weight.
const (
	// overdueHalfLife halves an exit's weight with so many metres that the carrier would have walked since delivering there.
	overdueHalfLife = 110
	// clueMatchFactor is for a way that fits a later clue.
	clueMatchFactor = 3.5
	// unseenFactor is for a way past a witness who saw nobody.
	unseenFactor = 0.32
	// unheardFactor is for a Shadow who would be heard now and is not, and heardFactor for one who is.
	unheardFactor = 0.35
	heardFactor   = 2.4
)

// fitOf is how well a lead agrees with the clue, the witnesses and the footsteps.
func (p *planning) fitOf(guess *lead) float64 {
	if guess.isPresent {
		return 1
	}
	fit := p.fitWithWitnesses(guess) * p.fitWithFootsteps(guess)
	if !guess.carrying {
		return fit
	}
	fit *= decay(guess.covered-guess.length-guess.pace, overdueHalfLife)
	if p.fitsLaterClue(guess) {
		fit *= clueMatchFactor
	}
	return fit
}

// fitsLaterClue reports whether a clue since the lead's start names the area where the Shadow would then have been.
func (p *planning) fitsLaterClue(guess *lead) bool {
	clue, ok := p.latestClue()
	if !ok || float64(clue.Age) >= guess.elapsed {
		return false
	}
	walked := fromMetres(guess.pace * (guess.elapsed - float64(clue.Age)))
	return slices.Contains(clue.Areas, p.areaAlong(guess.node, guess.goal.Node, walked))
}

// fitWithWitnesses counts each on the way who was asked after the Shadow would have come by. One who had
// seen that Shadow would have given a later start.
func (p *planning) fitWithWitnesses(guess *lead) float64 {
	fit := 1.0
	fromStart := p.District.WalksFrom(guess.node)
	fromGoal := p.District.WalksFrom(guess.goal.Node)
	for _, witness := range p.Witnesses {
		askedAgo := float64(p.Turn - 1 - witness.Asked)
		if witness.Asked == 0 || askedAgo >= guess.elapsed {
			continue
		}
		there := inMetres(fromStart.To(witness.Node))
		detour := there + inMetres(fromGoal.To(witness.Node)) - guess.length
		sight := inMetres(p.Rules.WitnessSight)
		if detour < sight && there > sight && there < guess.pace*(guess.elapsed-askedAgo) {
			fit *= unseenFactor
		}
	}
	return fit
}

// hearingMargin allows for a Shadow who is not quite where a lead has them.
const hearingMargin = 45

func (p *planning) fitWithFootsteps(guess *lead) float64 {
	earshot := inMetres(p.Rules.FaintEarshot)
	if earshot == 0 {
		return 1
	}
	position := p.District.Advance(district.At(guess.node), guess.goal.Node, fromMetres(guess.covered))
	point := p.District.PointOf(position)
	fit := 1.0
	for _, detective := range p.team() {
		own := p.District.PointOf(detective.Position)
		distance := inMetres(own.Distance(point))
		if distance > earshot+hearingMargin {
			continue
		}
		comesFromThere := func(heard shadows.FootstepsHeard) bool {
			return heard.Hearer == detective.ID && stepsBetween(heard.Direction, own.CompassTo(point)) <= 1
		}
		if slices.ContainsFunc(p.Footsteps, comesFromThere) {
			fit *= heardFactor
		} else if distance < earshot-hearingMargin {
			fit *= unheardFactor
		}
	}
	return fit
}

// stepsBetween is how many eighths of a circle part two directions.
func stepsBetween(a, b district.Compass) int {
	steps := slices.Index(district.Compasses, a) - slices.Index(district.Compasses, b)
	steps = max(steps, -steps)
	return min(steps, len(district.Compasses)-steps)
}

// sound is where footsteps may have come from, some turns ago.
type sound struct {
	node district.NodeID
	age  int
}

func (k *knowledge) recentFootsteps(oldest int) []sound {
	var sounds []sound
	for _, memory := range slices.Backward(k.observation.Memories) {
		age := k.Turn - 1 - memory.Turn
		if age > oldest {
			break
		}
		if heard, isFootsteps := memory.Fact.(shadows.FootstepsHeard); isFootsteps {
			sounds = append(sounds, sound{node: k.sourceOf(heard), age: age})
		}
	}
	return sounds
}

// footstepsShareOfEarshot is how far off footsteps are taken to be.
const footstepsShareOfEarshot = 0.85

// sourceOf is the junction that footsteps are taken to have come from.
func (k *knowledge) sourceOf(heard shadows.FootstepsHeard) district.NodeID {
	angle := 2 * math.Pi * float64(slices.Index(district.Compasses, heard.Direction)) / float64(len(district.Compasses))
	distance := footstepsShareOfEarshot * inMetres(k.Rules.FaintEarshot)
	point := k.District.Nodes[heard.From]
	point.X += fromMetres(distance * math.Sin(angle))
	point.Y += fromMetres(distance * math.Cos(angle))
	nearest := heard.From
	shortest := point.Distance(k.District.Nodes[nearest])
	for _, node := range k.District.Junctions() {
		if point.Within(shortest, k.District.Nodes[node]) {
			nearest = node
			shortest = point.Distance(k.District.Nodes[node])
		}
	}
	return nearest
}
