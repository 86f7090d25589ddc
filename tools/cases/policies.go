package main

import (
	"cmp"
	"fmt"
	"log"
	"slices"

	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/engine/shadows/forecast"
	"stiny/game/cases"
	pursuit "stiny/game/shadows/cases"
)

// policy is a simple way to play the human's seats.
type policy struct {
	name      string
	rollsDice bool
	make      func(cases.Case, engine.Seed) cases.Policy
}

var policies = []policy{
	{name: "still", make: func(cases.Case, engine.Seed) cases.Policy { return cases.StandStill }},
	{name: "straight", make: straight},
	{name: "walking", make: func(c cases.Case, seed engine.Seed) cases.Policy { return walking(straight(c, seed)) }},
	{name: "greedy", make: asBot("bot:greedy")},
	{name: "normal", rollsDice: true, make: asBot("bot:planner?level=normal")},
	{name: "hard", rollsDice: true, make: asBot("bot:planner")},
}

func asBot(name string) func(cases.Case, engine.Seed) cases.Policy {
	bot := must(roster.Parse(name))
	return func(c cases.Case, seed engine.Seed) cases.Policy { return c.AsBot(bot, seed) }
}

// straight runs at the nearest thing: a Shadow for a seal and then an exit, and a detective for where a thief was last known to be.
func straight(c cases.Case, seed engine.Seed) cases.Policy {
	dasher := asBot("bot:dasher")(c, seed)
	return func(o engine.Observation) (engine.Action, error) {
		situation := o.Situation.(shadows.Situation)
		thefts := forecast.Of(&situation, o.Memories).Thefts
		if len(thefts) == 0 {
			return dasher(o)
		}
		chase := engine.Action{Type: shadows.Move, Target: engine.Target(thefts[0].Cache)}
		for _, suspect := range thefts[0].Suspects {
			if slices.Contains(o.Legal, engine.Action{Type: shadows.Move, Target: engine.Target(suspect.ID)}) {
				chase.Target = engine.Target(suspect.ID)
			}
		}
		chase.Details = shadows.SprintIf(situation.You.Tokens > 0)
		return chase, nil
	}
}

// walking saves a policy's sprints.
func walking(choose cases.Policy) cases.Policy {
	return func(o engine.Observation) (engine.Action, error) {
		action, err := choose(o)
		if shadows.Sprints(action) {
			action.Details = ""
		}
		return action, err
	}
}

// measure gives the stars of a policy, or for one that rolls dice the shares that earn at least one, two and three.
func (p policy) measure(c cases.Case) string {
	if !p.rollsDice {
		return fmt.Sprint(must(c.Try(allowed(p.make(c, 0)))).Standings.Stars())
	}
	var percent [cases.GoalCount]float64
	for seed := range engine.Seed(*samples) {
		for star := range must(c.Try(allowed(p.make(c, seed)))).Standings.Stars() {
			percent[star] += 100 / float64(*samples)
		}
	}
	return fmt.Sprintf("%.0f / %.0f / %.0f", percent[0], percent[1], percent[2])
}

// allowed replaces an action that the game would refuse, or that -without names, by the walk that goes with it, or by waiting.
func allowed(choose cases.Policy) cases.Policy {
	return func(o engine.Observation) (engine.Action, error) {
		action, err := choose(o)
		if string(action.Type) == *without {
			action = engine.Action{Type: shadows.Move, Target: shadows.DetailsOf(action).Toward}
		}
		if o.Situation.Judge(engine.Decision{Action: action}).Refusal != "" {
			action = engine.Action{Type: engine.Wait}
		}
		return action, err
	}
}

func policyNamed(name string, c cases.Case, path string) cases.Policy {
	if name == "solution" {
		return must(pursuit.ReadSolution(path)).Then(cases.StandStill)
	}
	i := slices.IndexFunc(policies, func(p policy) bool { return p.name == name })
	if i < 0 {
		log.Fatalf("there is no policy %q; use solution, or the head of a column", name)
	}
	return allowed(policies[i].make(c, 0))
}

// printTrace has a line for each turn: who did what, where they got to in metres, and what came of it.
func printTrace(c cases.Case, human cases.Policy) {
	trial := must(c.Try(human))
	fmt.Printf("%s: %v", c.ID, trial.Standings)
	turn := -1
	for _, event := range trial.History.Events {
		words := wordsFor(event.Fact)
		if words != "" && event.Turn != turn {
			turn = event.Turn
			fmt.Printf("\n%3d", turn)
		}
		fmt.Print(words)
	}
	fmt.Println()
}

func wordsFor(fact engine.Fact) string {
	switch fact := fact.(type) {
	case shadows.Acted:
		return fmt.Sprintf(" %s:%s>%s", fact.Who, fact.Action, cmp.Or(fact.Toward, fact.Target))
	case shadows.Moved:
		return fmt.Sprintf(" %s(%d,%d)", fact.Who, fact.To.X/100, fact.To.Y/100)
	case shadows.Sprinted, shadows.Arrested, shadows.Testified, shadows.SealMarked, shadows.SealMoved, engine.Ended:
		return fmt.Sprintf(" [%s]", fact.Kind())
	}
	return ""
}
