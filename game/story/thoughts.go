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
func (n Narrator) Thoughts(everything []engine.Memory) (lines []Line) {
	known, when := n.Lines(), ""
	for _, m := range everything {
		when = n.when(m, when)
		add := func(source engine.Source, id locale.ID, args locale.Args) {
			lines = append(lines, Line{Turn: m.Turn, When: when, Source: source, Text: locale.Fill(id, args)})
		}
		if checked, is := m.Fact.(engine.Checked); is && checked.Who == n.Viewer {
			for _, c := range checked.Wrong {
				add(Disproved, "mind.wrong", locale.Args{Text: n.Contradiction(c)})
			}
		}
		thought, is := m.Fact.(engine.Reflected)
		if !is || thought.Who != n.Viewer {
			continue
		}
		if thought.Woken != "" {
			add(engine.Confirmed, "mind.woken", locale.Args{Text: locale.Text(locale.Of("woken", thought.Woken))})
		}
		for _, id := range thought.Recalled {
			if i := slices.IndexFunc(known, func(l Line) bool { return l.ID == id }); i >= 0 {
				add(engine.Seen, "mind.recalled", locale.Args{Count: id, Other: known[i].When, Text: strings.TrimPrefix(known[i].Heading+": "+known[i].Text, ": ")})
			}
		}
		if doubt := thought.Doubt; doubt != nil {
			if doubt.Refusal != "" {
				add(Disproved, "mind.sent_back", locale.Args{Text: Reason(doubt.Refusal)})
			}
			for _, c := range doubt.Contradictions {
				add(Disproved, "mind.sent_back", locale.Args{Text: n.Contradiction(c)})
			}
		}
		if thought.Plan.Type != "" {
			add(engine.Confirmed, "mind.plan", locale.Args{Text: n.plan(thought.Plan)})
		} else if thought.Routine {
			add(engine.Confirmed, "mind.routine", locale.Args{})
		}
	}
	return lines
}

func (n Narrator) plan(p engine.Plan) string {
	var targets []string
	for _, target := range p.Targets {
		targets = append(targets, n.Target(target))
	}
	name := locale.Text(locale.Of("routine", p.Type))
	return fmt.Sprintf("%s (%s)", strings.TrimPrefix(name, "routine."), strings.Join(targets, ", "))
}
