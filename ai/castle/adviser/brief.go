package adviser

import (
	"slices"

	"stiny/ai/agent"
	"stiny/ai/llm"
	"stiny/ai/memory"
	"stiny/engine"
	"stiny/engine/castle"
)

// Ceiling bounds the two messages of either mind, in [agent.Tokens].
const Ceiling = 8000

// intrigue advises on a round in the castle.
type intrigue struct {
	castle.Situation
	o    engine.Observation
	mind agent.Mind
}

func (c intrigue) Brief() agent.Brief {
	b := agent.Brief{
		Opening: []agent.Fields{agent.FieldsOf(c.Situation)}, Closing: []agent.Fields{agent.Keyed("public_record", c.Record)}, Ceiling: Ceiling,
		Windows: []agent.Window{
			{Count: 45, Shelves: []agent.Shelf{{Name: "confirmed_results", Source: engine.Confirmed}, {Name: "seen", Source: engine.Seen}, {Name: "hearsay", Source: engine.Told}}}, {Count: 4, Shelves: []agent.Shelf{{Name: "your_diary", Source: engine.Own}}},
		},
	}
	if c.mind.Compact() {
		b.Terse = c.Rules.DiaryLength
	}
	if c.mind.Recall {
		b.Recall = memory.Query{Cues: c.cues(), Importance: castleImportance, Turn: c.Turn, HalfLife: 20, Count: 6}
	}
	return b
}

// cues are the living, those at hand or lately accused above the rest, and the unmasked.
func (c intrigue) cues() (cues []memory.Cue) {
	weights := map[engine.SeatID]float64{}
	for _, seat := range c.Record.StillIn {
		weights[seat] = 0.4
	}
	for _, fate := range c.Record.Gone {
		if fate.Role == castle.Traitors {
			weights[fate.Who] = 1
		}
	}
	for _, m := range c.o.Memories {
		if said, is := m.Fact.(engine.Said); is && said.Signal.Kind == castle.Accuses && c.Turn-m.Turn <= c.Rules.TableRounds {
			weights[said.Signal.Who] = 1
		}
	}
	for _, seat := range slices.Concat(c.Company, c.Tied) {
		weights[seat] = 1
	}
	for _, g := range castle.Guests {
		if weights[g.ID] > 0 {
			cues = append(cues, memory.Cue{Names: []string{string(g.ID), g.Name}, Weight: weights[g.ID]})
		}
	}
	return cues
}

// castleImportance leaves out what the public record repeats in every prompt.
func castleImportance(fact engine.Fact) float64 {
	switch f := fact.(type) {
	case engine.Said:
		if f.To != "" || f.Signal.Kind != "" && f.Signal.Kind != castle.Shares {
			return 2
		}
		return 1
	case castle.Whispered:
		return 1.5
	case engine.Wrote:
		return 0.7
	}
	return 0
}

func (intrigue) FollowPlan() (engine.Decision, *agent.PlanStop) { return engine.Decision{}, nil }

func (c intrigue) ReplyFields() []llm.Property {
	fields := []llm.Property{{Name: "message", Schema: llm.Text()}}
	if c.Phase == castle.Confessional {
		var others []string
		for _, seat := range c.Record.StillIn {
			others = append(others, string(seat))
		}
		score := llm.Object(llm.Property{Name: "who", Schema: llm.Text(others...)}, llm.Property{Name: "score", Schema: llm.Whole()})
		fields = []llm.Property{{Name: "diary", Schema: llm.Text()}, {Name: "suspicions", Schema: llm.List(score)}}
	}
	if c.mind.Facts() {
		fields = append(fields, agent.FactsField(castle.BeliefKinds))
	}
	return fields
}
