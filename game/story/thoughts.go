package story

import (
	"fmt"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/game/locale"
)

// Thoughts words what the viewer's mind did. A model has its plans, what it recalled, and each claim beside the fact that it
// contradicts. A bot has what it intends and believes, in each turn that changes either. Everything is a spectator's memories.
func (n Narrator) Thoughts(everything []engine.Memory) []Line {
	known := n.Lines()
	var lines []Line
	clock := clock{narrator: &n}
	var lastOutlook []Line
	for _, memory := range everything {
		when := clock.timeOf(memory)
		thoughts := n.thoughtsIn(memory.Fact, known)
		if reflected, isThought := memory.Fact.(engine.Reflected); isThought && reflected.Who == n.Viewer {
			outlook := n.outlook(reflected.Thought)
			if !slices.EqualFunc(outlook, lastOutlook, func(a, b Line) bool { return a.Text == b.Text }) {
				thoughts = append(thoughts, outlook...)
			}
			lastOutlook = outlook
		}
		for _, line := range thoughts {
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

// A guess is left out below the first percentage, and is called strong from the second.
const (
	leastGuess  = 10
	strongGuess = 50
)

// outlook words a bot's aim and its guesses. A game has a text for each of its motives under "aim",
// and for each kind of guess under "guess".
func (n Narrator) outlook(thought engine.Thought) []Line {
	var lines []Line
	if thought.Aim.Motive != "" {
		lines = append(lines, Line{Source: engine.Confirmed, Text: n.aim(thought.Aim)})
	}
	for _, guess := range thought.Guesses {
		line := Line{Source: engine.Seen, Text: n.guess(guess)}
		// Two hideouts in one street read alike.
		isRepeat := slices.ContainsFunc(lines, func(other Line) bool { return other.Text == line.Text })
		if guess.Percent >= leastGuess && !isRepeat {
			lines = append(lines, line)
		}
	}
	return lines
}

// aim goes by its name for a motive with no text of its own.
func (n Narrator) aim(aim engine.Aim) string {
	text := locale.Fill(locale.Of("aim", aim.Motive), locale.Args{Place: n.Target(aim.Target)})
	return strings.TrimPrefix(text, "aim.")
}

// guess gives no number, since a bot's percentages are weights and not true chances.
func (n Narrator) guess(guess engine.Guess) string {
	who := locale.Text("mind.someone")
	if guess.Who != "" {
		who = n.Name(guess.Who)
	}
	claim := locale.Fill(locale.Of("guess", guess.Kind), locale.Args{Who: who, Place: n.Target(guess.Target)})
	args := locale.Args{Text: strings.TrimPrefix(claim, "guess.")}
	if guess.Percent >= strongGuess {
		return locale.Fill("mind.strong_guess", args)
	}
	return locale.Fill("mind.possible_guess", args)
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
