// Package bots holds the castle's reasoning bot. An observation goes in, and a decision comes out. The bot
// keeps nothing between rounds, and decides in three steps:
//
//  1. From all that it remembers (memory.go, heard.go) it works out who the traitors may be (beliefs.go, and package deduce).
//     A traitor works out the same as if it were faithful, and also how it looks to the table.
//  2. It plays the phase (freetime.go, mission.go, table.go, vote.go, night.go), and answers what it was asked (answers.go).
//     A traitor talks as the faithful do, from a story that it has made up (cover.go).
//  3. It puts that into the guest's own words (speech.go, and package voice).
package bots

import (
	"context"
	"fmt"
	"slices"

	"stiny/ai/bot"
	"stiny/ai/castle/deduce"
	"stiny/ai/castle/voice"
	"stiny/engine"
	"stiny/engine/castle"
)

// Planner reasons from what it has perceived. As a traitor it weighs the evidence as the faithful will, and lies.
type Planner struct {
	Seed  engine.Seed
	Level bot.Level
	Style Style
	// SkipsQuiz leaves the questions of fact unanswered.
	SkipsQuiz bool
}

// Style is a simple way to play, which the planner is measured against. It has none unless it is given one.
type Style string

// The styles. With any of them a traitor spoils nothing and makes up no trace, and still murders with care.
const (
	// Silent says nothing at all, and votes with the crowd.
	Silent Style = "silent"
	// Meek answers that it noticed nothing, says no more, and votes with the crowd.
	Meek Style = "meek"
	// Loud answers likewise, and accuses someone in every round.
	Loud Style = "loud"
)

// PlannerKind lists [Planner] in the game's descriptor.
var PlannerKind = bot.Kind{Name: bot.Planner, Option: bot.OptionOf("style", []Style{Silent, Meek, Loud}), New: newPlanner}

func newPlanner(settings bot.Settings) engine.Player {
	return Planner{Seed: settings.Seed, Level: settings.Level, Style: Style(settings.Option), SkipsQuiz: settings.PlayOnly}
}

// planning is a planner's work on one round.
type planning struct {
	castle.Situation
	observation engine.Observation
	seed        engine.Seed
	dice        engine.Dice
	habit       habit
	skill       skill
	style       Style
	speaker     voice.Speaker

	// heard has every statement that the guest has heard or made, and known what it has made of all its memories.
	heard []heard
	known []castle.Grounds
	// onTrust is the part of known that it has only been told, or only feels.
	onTrust []castle.Grounds
	// belief and appearance are worked out when first needed.
	belief, appearance *deduce.Belief
	// hasStories is true once a traitor has made up what it will say of today.
	hasStories bool
	// replies are its answers in this round.
	replies []castle.Reply
}

// Decide thinks the whole match through afresh.
func (planner Planner) Decide(_ context.Context, observation engine.Observation) (engine.Answer, error) {
	p := &planning{
		Situation:   observation.Situation.(castle.Situation),
		observation: observation,
		seed:        planner.Seed,
		dice:        planner.Seed.Dice("guest", observation.Turn),
		skill:       skills[planner.Level],
		style:       planner.Style,
	}
	p.habit = habits[p.Rules.Guests.Guest(p.You.ID).Temperament]
	p.speaker = voice.Speaker{Situation: &p.Situation, Language: observation.Language, Memories: observation.Memories}
	p.remember()
	p.answerQuestions()
	decision, err := p.playPhase()
	if suspicions := p.suspicions(); suspicions != nil || p.replies != nil {
		decision.Details = castle.WithReplies(p.replies, suspicions...)
	}
	if planner.SkipsQuiz {
		return engine.Answer{Decision: decision}, err
	}
	if answers := p.answerQuiz(); len(answers) > 0 {
		decision.Details = castle.WithQuizAnswers(decision.Details, answers)
	}
	return engine.Answer{Decision: decision}, err
}

func (p *planning) playPhase() (engine.Decision, error) {
	switch p.Phase {
	case castle.FreeTime:
		return p.spendFreeTime(), nil
	case castle.Mission:
		return p.workOnMission(), nil
	case castle.RoundTable:
		return p.speakAtTable(), nil
	case castle.Answers:
		return p.answerTheTable(), nil
	case castle.Voting:
		return p.vote(), nil
	case castle.LastWords:
		return p.sayLastWords(), nil
	case castle.Confessional:
		return p.writeDiary(), nil
	case castle.Conclave:
		return p.chooseVictim(), nil
	case castle.Fire:
		return p.sitAtFire(), nil
	}
	return engine.Decision{}, fmt.Errorf("this bot does not know the phase %q", p.Phase)
}

func (p *planning) isTraitor() bool { return p.You.Role == castle.Traitors }

// isAlly is true of this guest, and of a traitor's fellows.
func (p *planning) isAlly(seat engine.SeatID) bool {
	return seat == p.You.ID || slices.Contains(p.You.Fellows, seat)
}

// roll is true with a chance from 0 to 1. Each call uses the dice, so the order of calls decides what the bot does.
func (p *planning) roll(chance float64) bool { return p.dice.Float64() < chance }

// settled is like roll, but comes out the same whenever it is asked about one matter and one day.
func (p *planning) settled(matter string, day int, chance float64) bool {
	return p.seed.Dice(matter, day).Float64() < chance
}

func (p *planning) isLegal(verb engine.ActionType) bool {
	return slices.ContainsFunc(p.observation.Legal, func(action engine.Action) bool { return action.Type == verb })
}

// targetsOf lists the guests at whom an action can be aimed.
func (p *planning) targetsOf(verb engine.ActionType) []engine.SeatID {
	var seats []engine.SeatID
	for _, action := range p.observation.Legal {
		if seat := engine.SeatID(action.Target); action.Type == verb && castle.ChairOf(seat) >= 0 {
			seats = append(seats, seat)
		}
	}
	return seats
}

func aimedAt(verb engine.ActionType, seat engine.SeatID) engine.Action {
	return engine.Action{Type: verb, Target: engine.Target(seat)}
}

// best returns the item with the highest score, or the zero value if there are none.
func best[Item any](items []Item, score func(Item) float64) Item {
	var leader Item
	var highest float64
	for i, item := range items {
		if value := score(item); i == 0 || value > highest {
			leader, highest = item, value
		}
	}
	return leader
}
