package castle

import "stiny/engine"

// TraceChance is how likely one of the faithful is to have a trace, which names its witness, if a certain traitor walked.
// It goes by the public record, so after a night with no victim it takes each wing to be as likely to have been the goal.
func (r Record) TraceChance(rules *Rules, trace Grounds, walker engine.SeatID) float64 {
	wakes := share(rules.WakePercent)
	if trace.Kind == Nothing {
		return 1 - wakes
	}
	if r.RulesOut(trace) {
		return 0
	}
	if trace.Day > 1 && r.VictimOn(trace.Day) == "" {
		inGoal := 1 / float64(len(Wings))
		if trace.Kind == Cloak {
			wakes *= inGoal
		} else {
			wakes *= 1 - inGoal
		}
	}
	if trace.Kind == Cloak {
		if trace.Who == walker {
			return wakes * (1 - share(rules.WrongCloakPercent))
		}
		return wakes * share(rules.WrongCloakPercent) / float64(max(r.CountInOn(trace.Day)-2, 1))
	}
	return wakes * r.soundChance(rules, trace, walker)
}

// soundChance is the chance of steps or of a neighbour asleep, for a witness who has woken outside the victim's wing.
func (r Record) soundChance(rules *Rules, trace Grounds, walker engine.SeatID) float64 {
	wing := r.Beds[trace.Witness]
	neighbours := len(r.SleepersIn(wing, trace.Day)) - 1
	listens, toEach := 0.0, 0.0
	if neighbours > 0 {
		listens = share(listenPercent)
		toEach = listens / float64(neighbours)
	}
	if trace.Kind == Asleep {
		if trace.Who == walker {
			return toEach * share(rules.WrongSleeperPercent)
		}
		return toEach
	}
	otherWings := len(r.WingsInUse(trace.Day, trace.Witness)) - 1
	mishears := 0.0
	if otherWings > 0 {
		mishears = share(rules.WrongStepsPercent)
	}
	if trace.Wing != r.Beds[walker] {
		return (1 - listens) * mishears / float64(max(otherWings, 1))
	}
	chance := (1 - listens) * (1 - mishears)
	if trace.Wing == wing {
		chance += toEach * (1 - share(rules.WrongSleeperPercent))
	}
	return chance
}

func share(percent int) float64 { return float64(percent) / 100 }
