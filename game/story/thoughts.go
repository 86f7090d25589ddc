package story

import (
	"fmt"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/game/locale"
)

// Thoughts words what the viewer's mind did: its plans, what it recalled, and each claim
// beside the fact that it contradicts. Everything is a spectator's memories.
func (n Narrator) Thoughts(everything []engine.Memory) []Line {
	known := n.Lines()
	var lines []Line
	var when string
	for _, memory := range everything {
		when = n.when(memory, when)
		for _, line := range n.thoughtsIn(memory.Fact, known) {
			line.Turn = memory.Turn
			line.When = when
			lines = append(lines, line)
		}
	}
	return lines
}

// thoughtsIn returns nothing for a fact that is not about the viewer's mind.
func (n Narrator) thoughtsIn(fact engine.Fact, known []Line) []Line {
	switch fact := fact.(type) {
	case engine.Checked:
		if fact.Who == n.Viewer {
			return n.mistakes(fact.Wrong)
		}
	case engine.Reflected:
		if fact.Who == n.Viewer {
			return n.reflection(fact.Thought, known)
		}
	}
	return nil
}

func (n Narrator) mistakes(wrong []engine.Contradiction) []Line {
	var lines []Line
	for _, contradiction := range wrong {
		text := locale.Fill("mind.wrong", locale.Args{Text: n.Contradiction(contradiction)})
		lines = append(lines, Line{Source: Disproved, Text: text})
	}
	return lines
}

func (n Narrator) reflection(thought engine.Thought, known []Line) []Line {
	var lines []Line
	if thought.Woken != "" {
		why := locale.Text(locale.Of("woken", thought.Woken))
		lines = append(lines, Line{Source: engine.Confirmed, Text: locale.Fill("mind.woken", locale.Args{Text: why})})
	}
	for _, id := range thought.Recalled {
		if i := slices.IndexFunc(known, func(line Line) bool { return line.ID == id }); i >= 0 {
			lines = append(lines, Line{Source: engine.Seen, Text: recollection(known[i])})
		}
	}
	for _, objection := range n.objections(thought.Doubt) {
		lines = append(lines, Line{Source: Disproved, Text: locale.Fill("mind.sent_back", locale.Args{Text: objection})})
	}
	switch {
	case thought.Plan.Type != "":
		lines = append(lines, Line{Source: engine.Confirmed, Text: locale.Fill("mind.plan", locale.Args{Text: n.plan(thought.Plan)})})
	case thought.Routine:
		lines = append(lines, Line{Source: engine.Confirmed, Text: locale.Text("mind.routine")})
	}
	return lines
}

func recollection(recalled Line) string {
	text := recalled.Text
	if recalled.Heading != "" {
		text = recalled.Heading + ": " + text
	}
	return locale.Fill("mind.recalled", locale.Args{Count: recalled.ID, Other: recalled.When, Text: text})
}

// objections lists why a first reply was sent back, if it was.
func (n Narrator) objections(doubt *engine.Doubt) []string {
	if doubt == nil {
		return nil
	}
	var objections []string
	if doubt.Refusal != "" {
		objections = append(objections, Reason(doubt.Refusal))
	}
	for _, contradiction := range doubt.Contradictions {
		objections = append(objections, n.Contradiction(contradiction))
	}
	return objections
}

func (n Narrator) plan(plan engine.Plan) string {
	var targets []string
	for _, target := range plan.Targets {
		targets = append(targets, n.Target(target))
	}
	// A routine with no text of its own goes by its type.
	name := strings.TrimPrefix(locale.Text(locale.Of("routine", plan.Type)), "routine.")
	return fmt.Sprintf("%s (%s)", name, strings.Join(targets, ", "))
}
