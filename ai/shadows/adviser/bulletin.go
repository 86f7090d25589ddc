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
func (b bulletin) Brief() agent.Brief {
	if !b.mind.Compact() {
		return b.briefing.Brief()
	}
	o := b.outlook()
	o.shortWarnings = true
	present := agent.FieldsOf(b.shortPresent())
	additions := o.additions()
	changing := agent.Joined(present, o.routes(), o.forecast(), additions, b.soFar())

	brief := b.briefWithNoOpening()
	brief.LeanOpening = []agent.Fields{agent.Keyed("map", b.leanChart()), present, o.bareRoutes(), additions}
	brief.Opening = []agent.Fields{agent.Keyed("map", b.chart()), changing}
	brief.RoomyOpening = []agent.Fields{agent.Keyed("map", o.atlas()), changing}
	brief.RoomyFrom = roomForTheTable
	brief.Shows = b.isWorthShowing
	brief.OnlyRecalled = b.isALesson
	brief.Recall.Importance = lessonImportance
	brief.Phrase = b.phrase
	return brief
}

// shortPresent leaves out the goal, which the system message has, and the witnesses when a tracker has asked them all.
func (b bulletin) shortPresent() present {
	p := b.present()
	p.You.Goal = ""
	if len(p.Asked) > 1 && len(p.Asked) == len(b.Witnesses) {
		p.Asked = []engine.Target{"all"}
	}
	return p
}

// isWorthShowing keeps the radio, and what recall may bring back, however old they are.
func (b bulletin) isWorthShowing(memory engine.Memory) bool {
	if _, isMessage := memory.Fact.(engine.Said); isMessage {
		return true
	}
	return b.isALesson(memory) || b.briefing.isWorthShowing(memory)
}

// isALesson is true of an old memory that matters again when a route leads there: an arrest, a failure, or the last time
// that a detective stood guard at a place.
func (b bulletin) isALesson(memory engine.Memory) bool {
	switch fact := memory.Fact.(type) {
	case shadows.Failed:
		return !b.isFresh(memory)
	case shadows.Noticed:
		_, lastTurn := memoriesUpTo(b.observation.Memories, fact)
		return b.You.Team == shadows.Shadows && !b.isFresh(memory) && memory.Turn == lastTurn
	default:
		return b.isOldArrest(memory)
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
func (b bulletin) phrase(memory engine.Memory) agent.Fields {
	turn := agent.Keyed("turn", memory.Turn)
	switch fact := memory.Fact.(type) {
	case engine.Said:
		return agent.Joined(turn, b.reword(fact))
	case engine.Wrote:
		return agent.Joined(turn, agent.Keyed("text", engine.Clip(fact.Text, longestDiaryEntry)))
	default:
		return agent.Joined(turn, agent.Keyed("kind", b.kindOf(fact)), b.reword(abridgeResearch(fact)))
	}
}
