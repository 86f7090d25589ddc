package bots

import (
	"slices"

	"stiny/engine"
	"stiny/engine/shadows"
)

// When a bot keeps quiet, in turns.
const (
	// quietTurns follow whatever it says, so that it never tells of a plan and takes it back in the next breath.
	quietTurns = 4
	// repeatTurns must pass before it tells of the same deed again.
	repeatTurns = 8
)

// topic is what an intent means to a teammate. Motives that differ only in the bot's own reasons have the same.
type topic struct {
	kind motive
	// place is set for an errand: a goal that stands until the bot names another. Anything else is a deed, which is soon over.
	place engine.Target
}

func (k *knowledge) topicOf(why motive, place engine.Target) topic {
	switch why {
	case fetching, escaping, dodging, standingBy, guarding, camping, headingOff, cuttingOff, marking, obeying:
		return topic{kind: obeying, place: place}
	case holding:
		return topic{kind: obeying, place: engine.Target(k.areaOf(k.nodeOf(place)))}
	case meeting, combing, bringing, following, joining, refusingGuarded:
		return topic{kind: why, place: place}
	case lyingLow:
		return topic{kind: hiding}
	}
	return topic{kind: why}
}

// announcement is what a bot told its team of in some turn.
type announcement struct {
	topic
	turn int
}

// announcements lists this seat's, the latest first. A bot writes in its diary exactly when it makes one, and its aim says of what.
func (k *knowledge) announcements() []announcement {
	var all []announcement
	wrote := 0
	for _, memory := range slices.Backward(k.observation.Memories) {
		switch fact := memory.Fact.(type) {
		case engine.Wrote:
			wrote = memory.Turn
		case engine.Reflected:
			if memory.Turn != wrote || fact.Aim.Motive == "" {
				continue
			}
			made := announcement{topic: k.topicOf(motive(fact.Aim.Motive), fact.Aim.Target), turn: memory.Turn}
			all = append(all, made)
			// Nothing before the standing errand matters, once that is old.
			if made.place != "" && k.Turn-made.turn > repeatTurns {
				return all
			}
		}
	}
	return all
}

// isNews reports whether an intent is worth a message now. An errand that has to wait is told later, if it still holds.
func (k *knowledge) isNews(chosen intent) bool {
	if chosen.motive == passing || chosen.motive == closingExit || slices.Contains(lastWords, chosen.motive) {
		return true
	}
	now := k.topicOf(chosen.motive, chosen.place)
	earlier := k.announcements()
	if len(earlier) == 0 {
		return true
	}
	standing := slices.IndexFunc(earlier, func(made announcement) bool { return made.place != "" })
	if now.place != "" && standing >= 0 && earlier[standing].topic == now {
		return false
	}
	isRepeat := slices.ContainsFunc(earlier, func(made announcement) bool { return made.topic == now && k.Turn-made.turn <= repeatTurns })
	if isRepeat && now.place == "" {
		return false
	}
	return k.Turn-earlier[0].turn > quietTurns || k.cannotWait(chosen.motive) && !isRepeat
}

// cannotWait is true of what a teammate has to act on or has asked for, and of a thief's choice of exit.
func (k *knowledge) cannotWait(why motive) bool {
	if why == escaping || why == dodging {
		return happenedAfter(k, k.Turn-2, func(theft shadows.SealTaken) bool { return theft.By == k.You.ID })
	}
	return slices.Contains([]motive{meeting, awaitingPass, obeying, combing, bringing, following, joining, refusingGuarded}, why)
}
