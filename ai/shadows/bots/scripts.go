package bots

import (
	"cmp"
	"context"
	"slices"

	"stiny/engine"
	"stiny/engine/shadows"
)

// Hider is a Shadow with one trick: it plays as [Greedy], but hides for as long as a detective is near.
// As a detective it plays as [Greedy].
type Hider struct{}

// hiderWariness is how near a detective makes a hider hide.
const hiderWariness = 200

// Decide hides, unless the work in hand is done in this turn.
func (Hider) Decide(ctx context.Context, observation engine.Observation) (engine.Answer, error) {
	k, err := knowledgeOf(observation)
	if err != nil || !k.isShadow() {
		return Greedy{}.Decide(ctx, observation)
	}
	usual := k.greedyShadow()
	isNear := func(seen sighting) bool { return seen.age == 0 && k.ownDistance(seen.node) < hiderWariness }
	hideouts := k.legalTargets(shadows.Hide)
	switch {
	case usual.motive == delivering || !slices.ContainsFunc(k.sightings(ownEyes), isNear):
		return k.answer(usual, noOffer), nil
	case k.You.Hidden:
		return k.answer(k.lieLow(), noOffer), nil
	case len(hideouts) == 0:
		return k.answer(usual, noOffer), nil
	}
	nearest := slices.MinFunc(hideouts, func(a, b engine.Target) int {
		return cmp.Compare(k.ownDistance(k.nodeOf(a)), k.ownDistance(k.nodeOf(b)))
	})
	return k.answer(intentTo(engine.Action{Type: shadows.Hide, Target: nearest}, hiding), noOffer), nil
}

func (k *knowledge) lieLow() intent {
	return intent{action: engine.Action{Type: engine.Wait}, motive: lyingLow, place: k.targetAt(k.nextNode())}
}

// Dasher is a Shadow who runs for the nearest seal, whoever else does, and then for the nearest exit.
// As a detective it plays as [Greedy].
type Dasher struct{}

// Decide looks at nothing but distances.
func (Dasher) Decide(ctx context.Context, observation engine.Observation) (engine.Answer, error) {
	k, err := knowledgeOf(observation)
	if err != nil || !k.isShadow() {
		return Greedy{}.Decide(ctx, observation)
	}
	chosen := k.greedyShadow()
	switch chosen.motive {
	case fetching:
		chosen = k.hurryTo(k.nearestTo(k.nextNode(), k.sealsToFetch()), fetching)
	case escaping:
		chosen = k.hurryTo(k.nearestTo(k.nextNode(), k.exits), escaping)
	}
	return k.answer(chosen, noOffer), nil
}
