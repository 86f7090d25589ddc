package adviser

import (
	"fmt"
	"slices"
	"strings"

	"stiny/ai/agent"
	"stiny/ai/llm"
	"stiny/ai/memory"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// Ceiling bounds the full mind's two messages, in [agent.Tokens].
const Ceiling = 3000

// pursuit advises on a turn of the pursuit.
type pursuit struct {
	shadows.Situation
	o    engine.Observation
	mind agent.Mind
}

func (p pursuit) Brief() agent.Brief {
	b := agent.Brief{
		Opening: []agent.Fields{agent.FieldsOf(p.Situation)},
		Windows: []agent.Window{
			{Count: 8, Shelves: []agent.Shelf{{Name: "confirmed_results", Source: engine.Confirmed}}}, {Count: 3, Shelves: []agent.Shelf{{Name: "research_results", Source: engine.Researched}}},
			{Count: 12, Shelves: []agent.Shelf{{Name: "team_messages", Source: engine.Told}}}, {Count: 6, Shelves: []agent.Shelf{{Name: "your_diary", Source: engine.Own}}},
		},
	}
	if p.mind.Compact() {
		b.Opening, b.Terse, b.Grouped, b.Ceiling = []agent.Fields{p.tersely()}, 500, true, Ceiling
		b.Abridge = abridged
		b.Windows[1].Count = p.pendingResearch()
	}
	if p.mind.Recall {
		b.Recall = memory.Query{Cues: p.cues(), Importance: pursuitImportance, Turn: p.Turn, HalfLife: 14, Count: 5}
	}
	var extra struct {
		Pacts  []shadows.Pact  `json:"pacts,omitempty"`
		Rivals []engine.SeatID `json:"teammates_with_your_target,omitempty"`
		Hints  []shadows.Hint  `json:"hints,omitempty"`
	}
	for _, mate := range p.Teammates {
		if p.mind.Pacts && mate.Target != "" && mate.Target == p.You.Target {
			extra.Rivals = append(extra.Rivals, mate.ID)
		}
	}
	if p.mind.Pacts {
		extra.Pacts = p.openPactsFirst()
	}
	if p.mind.Hints {
		extra.Hints = p.Hints(p.o)
	}
	b.Opening = append(b.Opening, agent.FieldsOf(extra))
	return b
}

// pendingResearch is 1 while there are results to report on.
func (p pursuit) pendingResearch() int {
	if slices.ContainsFunc(p.o.Legal, func(a engine.Action) bool { return a.Type == shadows.Report }) {
		return 1
	}
	return 0
}

// abridged keeps what a report needs, and is short enough for any prompt.
func abridged(fact engine.Fact) engine.Fact {
	f, isResearch := fact.(shadows.Found)
	if !isResearch {
		return fact
	}
	const title, excerpt = 60, 240
	f.Query, f.Results = "", slices.Clone(f.Results)
	for i, r := range f.Results {
		f.Results[i].Title, f.Results[i].Excerpt, f.Results[i].Link = engine.Clip(r.Title, title), engine.Clip(r.Excerpt, excerpt), ""
	}
	return f
}

// openPactsFirst makes room for every open pact by leaving out the oldest that have ended.
func (p pursuit) openPactsFirst() []shadows.Pact {
	const enough = 4
	pacts, spare := slices.Clone(p.Pacts), len(p.Pacts)-enough
	return slices.DeleteFunc(pacts, func(pact shadows.Pact) bool {
		if pact.Open() || spare <= 0 {
			return false
		}
		spare--
		return true
	})
}

// tersely is the situation with each place on one line.
func (p pursuit) tersely() agent.Fields {
	lines := func(places []shadows.Destination) map[district.PlaceID]string {
		table := map[district.PlaceID]string{}
		for _, d := range places {
			words := []string{engine.Clip(d.Name, 24)}
			for _, role := range d.Roles {
				words = append(words, string(role))
			}
			table[d.ID] = strings.TrimPrefix(fmt.Sprintf("%s, at %d %d, %d m, turns %d", strings.Join(words, ", "), d.East, d.North, d.Metres, d.Turns), ", ")
		}
		return table
	}
	return agent.FieldsOf(struct {
		shadows.Situation
		Places    map[district.PlaceID]string `json:"places"`
		Junctions map[district.PlaceID]string `json:"junctions,omitempty"`
	}{p.Situation, lines(p.Places), lines(p.Junctions)})
}

// cues are the areas here and on the way, more faintly those on the ways that could be
// taken next, and whoever was just seen.
func (p pursuit) cues() (cues []memory.Cue) {
	weights := map[district.PlaceID]float64{}
	if p.You.Where != nil {
		weights[p.You.Where.Area] = 1
	}
	for _, place := range p.Places {
		weight := 0.0
		switch {
		case engine.Target(place.ID) == p.You.Target:
			weight = 1
		case slices.Contains(place.Roles, district.Exit) && (p.You.Carrying != nil || p.You.Team == shadows.Detectives):
			weight = 0.6
		case len(place.Roles) > 0:
			weight = 0.3
		}
		for at := p.You.Position; weight > 0; at = p.District.Advance(at, place.Node, p.Rules.Walk/2) {
			area := p.District.AreaOf(p.District.PointOf(at))
			if weights[area] = max(weights[area], weight); at == district.At(place.Node) {
				break
			}
		}
	}
	for _, place := range p.Places {
		if weights[place.ID] > 0 {
			cues = append(cues, memory.Cue{Names: []string{string(place.ID), place.Name}, Weight: weights[place.ID]})
		}
	}
	for _, o := range p.Opponents {
		if o.LastSeen != nil && o.LastSeen.Age <= 1 {
			cues = append(cues, memory.Cue{Names: []string{string(o.ID), o.Name}, Weight: 0.5})
		}
	}
	return cues
}

func pursuitImportance(fact engine.Fact) float64 {
	switch fact.(type) {
	case shadows.Arrested:
		return 12
	case shadows.SealDelivered, shadows.SealTaken, shadows.Failed, shadows.Noticed:
		return 2
	case shadows.Sighted, shadows.Pinpointed, shadows.SealMoved, shadows.CacheSeen:
		return 1.2
	case engine.Said, engine.Wrote:
		return 0.4
	}
	return 0
}

func (p pursuit) ReplyFields() []llm.Property {
	fields := []llm.Property{{Name: "message", Schema: llm.Text()}, {Name: "diary", Schema: llm.Text()}}
	if p.mind.Facts() {
		fields = append(fields, agent.FactsField(shadows.BeliefKinds))
	}
	if p.mind.Plans {
		types := []string{agent.None, string(Patrol), string(Follow)}
		if p.You.Team == shadows.Shadows {
			types[2] = string(Fetch)
		}
		fields = append(fields, llm.Property{Name: "plan", Schema: llm.Object(llm.Property{Name: "type", Schema: llm.Text(types...)}, llm.Property{Name: "targets", Schema: llm.List(llm.Text())})})
	}
	if p.mind.Pacts {
		step := func(among ...string) llm.Property { return llm.Property{Name: "step", Schema: llm.Text(among...)} }
		text := func(name string) llm.Property { return llm.Property{Name: name, Schema: llm.Text()} }
		fields = append(fields, llm.Property{Name: "pact", Schema: &llm.Schema{AnyOf: []*llm.Schema{
			llm.Object(step(agent.None)),
			llm.Object(step(string(shadows.Propose)), text("who"), text("covers"), llm.Property{Name: "until_turn", Schema: llm.Whole()}, text("if_arrested")),
			llm.Object(step(string(shadows.Accept), string(shadows.Decline), string(shadows.Release)), llm.Property{Name: "id", Schema: llm.Whole()}),
		}}})
	}
	return fields
}
