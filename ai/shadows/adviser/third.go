package adviser

import (
	"stiny/ai/agent"
	"stiny/engine"
	"stiny/engine/shadows"
)

// roomForTheTable is the lowest ceiling, in [agent.Tokens], at which the table of walks crowds out no memory.
const roomForTheTable = 7000

// Brief adds to the second revision's the table of walks, the whole radio, and a line on the match so far.
// The basic mind is the control, and stays as it was.
func (a thirdAdviser) Brief() agent.Brief {
	if !a.mind.Compact() {
		return a.secondAdviser.Brief()
	}
	o := a.outlook()
	o.shortWarnings = true
	present := agent.FieldsOf(a.shortPresent())
	additions := o.additions()
	changing := agent.Joined(present, o.routes(), o.forecast(), additions, a.soFar())

	brief := a.briefWithNoOpening()
	brief.LeanOpening = []agent.Fields{agent.Keyed("map", a.leanChart()), present, o.bareRoutes(), additions}
	brief.Opening = []agent.Fields{agent.Keyed("map", a.chart()), changing}
	brief.RoomyOpening = []agent.Fields{agent.Keyed("map", o.atlas()), changing}
	brief.RoomyFrom = roomForTheTable
	brief.Shows = a.isWorthShowing
	brief.OnlyRecalled = a.isALesson
	brief.Recall.Importance = lessonImportance
	brief.Phrase = a.phrase
	return brief
}

// shortPresent leaves out the goal, which the system message has, and the witnesses when a tracker has asked them all.
func (a thirdAdviser) shortPresent() present {
	p := a.present()
	p.You.Goal = ""
	if len(p.Asked) > 1 && len(p.Asked) == len(a.Witnesses) {
		p.Asked = []engine.Target{"all"}
	}
	return p
}

// isWorthShowing keeps the radio, and what recall may bring back, however old they are.
func (a thirdAdviser) isWorthShowing(memory engine.Memory) bool {
	if _, isMessage := memory.Fact.(engine.Said); isMessage {
		return true
	}
	return a.isALesson(memory) || a.secondAdviser.isWorthShowing(memory)
}

// isALesson is true of an old memory that matters again when a route leads there: an arrest, a failure, or the last time
// that a detective stood guard at a place.
func (a thirdAdviser) isALesson(memory engine.Memory) bool {
	switch fact := memory.Fact.(type) {
	case shadows.Failed:
		return !a.isFresh(memory)
	case shadows.Noticed:
		_, lastTurn := memoriesUpTo(a.observation.Memories, fact)
		return a.You.Team == shadows.Shadows && !a.isFresh(memory) && memory.Turn == lastTurn
	default:
		return a.isOldArrest(memory)
	}
}

// lessonImportance keeps old traces from being recalled, since the forecast has already allowed for them.
func lessonImportance(fact engine.Fact) float64 {
	switch fact.(type) {
	case shadows.Arrested, shadows.Failed, shadows.Noticed:
		return importance(fact)
	default:
		return 0
	}
}

// phrase gives words no kind, since their list says what they are.
func (a thirdAdviser) phrase(memory engine.Memory) agent.Fields {
	turn := agent.Keyed("turn", memory.Turn)
	switch fact := memory.Fact.(type) {
	case engine.Said:
		return agent.Joined(turn, a.reword(fact))
	case engine.Wrote:
		return agent.Joined(turn, agent.Keyed("text", engine.Clip(fact.Text, longestDiaryEntry)))
	default:
		return agent.Joined(turn, agent.Keyed("kind", a.kindOf(fact)), a.reword(abridgeResearch(fact)))
	}
}
