// Package narration words the castle's own events, statements and clues. A fact goes in, and a sentence comes out.
//
// Its texts are in game/locale/narration.*.toml, and their blanks are those of package phrase.
package narration

import (
	"stiny/ai/castle/phrase"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/notebook"
	"stiny/game/locale"
	"stiny/game/story"
)

// Narration is the castle's.
var Narration = story.Narration{When: tellTime, Speech: tellSpeech, Note: tellNote, Event: tellEvent, Detail: tellDetail}

// MeasureFormats has the castle's measures that are shown as averages.
var MeasureFormats = story.Formats{
	castle.SuspicionError: "%.3f",
	castle.OfTraitors:     "%.0f",
	castle.OfFaithful:     "%.0f",
	castle.Spread:         "%.1f",
}

// NarratorOf words what the viewer of a view knows.
func NarratorOf(view *castle.View) story.Narrator {
	return story.Narrator{Narration: Narration, Cast: view.Cast(), Rules: view.Rules, Standpoint: view.Standpoint}
}

// narrator adds the castle's sentences to those that all games share.
type narrator struct {
	story.Narrator
	wording
	rules castle.Rules
}

// newNarrator takes the names from the cast where it has no rules to take them from.
func newNarrator(shared story.Narrator) narrator {
	rules, hasRules := shared.Rules.(castle.Rules)
	if !hasRules {
		for i, guest := range castle.Guests {
			guest.Name = shared.Name(guest.ID)
			rules.Guests[i] = guest
		}
	}
	return narrator{Narrator: shared, wording: wordingOf(&rules.Guests), rules: rules}
}

// seesEverything is false for a player, and for a spectator who guesses along.
func (n narrator) seesEverything() bool { return n.Team == "" }

// tellTime goes by days and phases. The news of the night is told at breakfast, which is no phase of the rules.
func tellTime(shared story.Narrator, memory engine.Memory, before string) string {
	switch fact := memory.Fact.(type) {
	case castle.Lodged:
		return locale.Text("phase.arrival")
	case castle.Prowled, castle.Noticed:
		if memory.Turn == castle.ArrivalTurn {
			return locale.Text("phase.first_night")
		}
	case castle.Began:
		return Hour(fact.Day, fact.Phase)
	case castle.Left:
		if fact.How == castle.ByMurder {
			return Hour(dayOf(fact, shared.Memories), Breakfast)
		}
	case castle.Spared:
		return Hour(fact.Day, Breakfast)
	}
	return before
}

// dayOf is the day on which a guest left. A murder counts for the morning after it.
func dayOf(left castle.Left, memories []engine.Memory) int {
	day := 1
	for today, memory := range notebook.Dated(memories) {
		day = today
		if earlier, isDeparture := memory.Fact.(castle.Left); isDeparture && earlier == left {
			break
		}
	}
	if left.How == castle.ByMurder {
		return day + 1
	}
	return day
}

func tellEvent(shared story.Narrator, fact engine.Fact) (text string, headline bool) {
	return newNarrator(shared).sentence(fact), isHeadline(fact)
}

func isHeadline(fact engine.Fact) bool {
	switch fact := fact.(type) {
	case castle.Left, castle.Spared, castle.FireVoted, castle.Unveiled:
		return true
	case castle.MissionEnded:
		return fact.Solved
	}
	return false
}

// sentence is empty for what is routine.
func (n narrator) sentence(fact engine.Fact) string {
	switch fact := fact.(type) {
	case castle.Began:
		return n.ceremony(fact)
	case castle.Walked:
		return n.say(locale.Of("told", "walked_to_"+fact.To), about{who: fact.Who})
	case castle.Whispered:
		// A spectator who hears the whisper need not be told of it.
		if n.seesEverything() {
			return ""
		}
		return n.say("told.whispered", about{who: fact.Who, other: fact.To})
	case castle.Unanswered:
		return n.say("told.unanswered", about{who: fact.To, other: fact.Who, words: phrase.Words{"topic": topicWithin(fact.Topic)}})
	case castle.PromiseBroken:
		return n.brokenPromise(fact)
	case castle.Invented:
		return n.invention(fact)
	case castle.Quizzed:
		return n.quiz(fact)

	case castle.Lodged:
		return n.beds(fact)
	case castle.Prowled:
		return n.prowl(fact)
	case castle.Noticed:
		return n.notice(fact)
	case castle.Doomed:
		return n.doom(fact)

	case castle.Worked:
		return n.work(fact)
	case castle.Watched:
		return n.watch(fact)
	case castle.Spoiled:
		return n.spoiling(fact)
	case castle.Reported:
		return n.reports(fact)
	case castle.CodeTried:
		return n.say(locale.Of("told", "code_"+fact.Verdict), about{words: phrase.Words{"code": Signs(string(fact.Code))}})
	case castle.MissionEnded:
		return n.missionEnd(fact)

	case castle.Voted:
		return n.vote(fact)
	case castle.Left:
		return n.departure(fact)
	case castle.Spared:
		return n.say(variant("told.spared", fact.Day), about{})
	case castle.FireVoted:
		return n.pouches(fact)
	case castle.Unveiled:
		return n.unveiling(fact)
	}
	return ""
}
