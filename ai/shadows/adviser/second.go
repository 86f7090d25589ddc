package adviser

import (
	"fmt"
	"slices"

	"stiny/ai/agent"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

const (
	// sightingsShown is how many of the newest a prompt has, beside each opponent's last.
	sightingsShown = 5
	// notesShown is how many entries of its diary the full mind has.
	notesShown = 4
	// longestName is where the name of a place or a street is cut, in characters.
	longestName = 40
	// longestInstructions is more bytes than the system message has.
	longestInstructions = 6000
)

// Brief puts first what never changes, then the present, and then what the mind's parts add to it.
func (a secondAdviser) Brief() agent.Brief {
	brief := a.briefWithNoOpening()
	o := a.outlook()
	present := agent.FieldsOf(a.present())
	additions := o.additions()
	if !a.mind.Compact() {
		brief.Opening = []agent.Fields{agent.FieldsOf(a.witnesses()), present, a.destinations(), additions}
		return brief
	}
	brief.LeanOpening = []agent.Fields{agent.Keyed("map", a.leanChart()), present, o.bareRoutes(), additions}
	brief.Opening = []agent.Fields{agent.Keyed("map", a.chart()), present, o.routes(), o.forecast(), additions}
	return brief
}

func (a secondAdviser) briefWithNoOpening() agent.Brief {
	brief := a.briefOfMemories()
	brief.Shows = a.isWorthShowing
	brief.Reword = a.reword
	brief.Rename = a.kindOf
	if a.mind.Compact() || a.Rules.SharedSight {
		brief.Windows = slices.Insert(brief.Windows, 1, window("sightings", engine.Seen, sightingsShown))
	}
	if a.Rules.QuickResearch {
		isResearch := func(w agent.Window) bool { return w.Sections[0].Source == engine.Researched }
		brief.Windows = slices.DeleteFunc(brief.Windows, isResearch)
	}
	if !a.mind.Compact() {
		return brief
	}
	brief.Ceiling = Ceiling
	brief.LongestInstructions = longestInstructions
	brief.SumUp = true
	brief.OnlyRecalled = a.isOldArrest
	brief.Recall.Importance = lastingImportance
	brief.Windows[len(brief.Windows)-1].Count = notesShown
	return brief
}

// chart is the same for every seat in every turn, so a provider's cache can keep it with the system message.
type chart struct {
	Places map[district.PlaceID]string `json:"places"`
	// Walks has those from each cache to the exits.
	Walks map[district.PlaceID]string `json:"walk_metres_to_exits,omitempty"`
	witnessList
}

type witnessList struct {
	Witnesses []engine.Target `json:"witnesses,omitempty"`
}

func (a secondAdviser) chart() chart {
	c := chart{Places: map[district.PlaceID]string{}, Walks: map[district.PlaceID]string{}, witnessList: a.witnesses()}
	for _, place := range a.Places {
		parts := []string{engine.Clip(place.Name, longestName)}
		for _, role := range place.Roles {
			parts = append(parts, string(role))
		}
		c.Places[place.ID] = joined(append(parts, fmt.Sprintf("at %d %d", place.East, place.North)))

		var walks []string
		for _, other := range a.Places {
			if slices.Contains(place.Roles, district.Cache) && slices.Contains(other.Roles, district.Exit) {
				walks = append(walks, fmt.Sprintf("%s %d", other.ID, a.District.Between(place.Node, other.Node).Metres()))
			}
		}
		if walks != nil {
			slices.Sort(walks)
			c.Walks[place.ID] = joined(walks)
		}
	}
	return c
}

func (a secondAdviser) leanChart() chart {
	lean := a.chart()
	lean.Walks = nil
	return lean
}

func (a secondAdviser) witnesses() witnessList {
	var list witnessList
	for _, witness := range a.Witnesses {
		list.Witnesses = append(list.Witnesses, a.spot(witness.Node))
	}
	slices.Sort(list.Witnesses)
	return list
}

// nodesFor lists the targets of a type of legal action that are nodes. For a move it leaves out those that are places.
func (a secondAdviser) nodesFor(verb engine.ActionType) []district.NodeID {
	var nodes []district.NodeID
	for _, action := range a.observation.Legal {
		node, isNode := a.District.Junction(string(action.Target))
		if action.Type != verb || !isNode {
			continue
		}
		if _, isPlace := a.District.PlaceAt(district.At(node)); !isPlace || verb != shadows.Move {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

// destinations is the basic mind's lists of where it can go, as the prototype laid them out.
func (a secondAdviser) destinations() agent.Fields {
	listFor := func(verb engine.ActionType) []shadows.Destination {
		var list []shadows.Destination
		for _, node := range a.nodesFor(verb) {
			point := a.District.Nodes[node]
			walk := a.District.Walk(a.You.Position, node)
			list = append(list, shadows.Destination{
				ID:     district.PlaceID(a.spot(node)),
				Name:   a.streetsAt(node),
				East:   point.X.Metres(),
				North:  point.Y.Metres(),
				Metres: walk.Metres(),
				Turns:  a.Rules.TurnsToWalk(walk, a.You.Gait()),
			})
		}
		return list
	}
	return agent.FieldsOf(struct {
		Places    []shadows.Destination `json:"places"`
		Junctions []shadows.Destination `json:"junctions,omitempty"`
		Hideouts  []shadows.Destination `json:"hideouts,omitempty"`
		Landings  []shadows.Destination `json:"climb_landings,omitempty"`
	}{a.Places, listFor(shadows.Move), listFor(shadows.Hide), listFor(shadows.Climb)})
}

// pact is an agreement without the engine's bookkeeping.
type pact struct {
	ID int           `json:"id"`
	By engine.SeatID `json:"proposed_by"`
	shadows.PactTerms
	State shadows.PactState `json:"state"`
}

// currentPacts are those that are open, and the seat's own that have just ended. What a bot has taken on itself
// is left out, since its target says the same.
func (a secondAdviser) currentPacts() []pact {
	latest := a.memoriesOfTurn(a.Turn - 1)
	var current []pact
	for _, agreed := range a.pactsToShow() {
		isOwn := agreed.Who == a.You.ID || agreed.By == a.You.ID
		hasJustChanged := slices.ContainsFunc(latest, func(fact engine.Fact) bool {
			change, isChange := fact.(shadows.PactChanged)
			return isChange && change.ID == agreed.ID
		})
		if agreed.Open() && (isOwn || !agreed.Loose || agreed.Who != agreed.By) || isOwn && hasJustChanged {
			agreed.Loose = false
			current = append(current, pact{ID: agreed.ID, By: agreed.By, PactTerms: agreed.PactTerms, State: agreed.State})
		}
	}
	return current
}

// hint says that a delay is only possible.
type hint struct {
	Action engine.Action    `json:"action"`
	Whom   engine.Target    `json:"could_delay"`
	At     district.PlaceID `json:"at"`
	Turns  int              `json:"by_turns"`
	OnlyIf string           `json:"only_if,omitempty"`
}

func hintOf(weighed shadows.Hint) hint {
	worded := hint{Action: weighed.Action, Whom: weighed.Whom, At: weighed.At, Turns: weighed.Turns}
	if weighed.Action.Type == shadows.FalseTrail {
		worded.OnlyIf = "they go where the false clue says"
	}
	return worded
}

// additions is what the mind's parts add, and a rule that has come to matter.
func (o outlook) additions() agent.Fields {
	// The outer hints hide those of the first revision.
	var fields struct {
		additions[pact]
		Hints []hint `json:"hints,omitempty"`
	}
	fields.Levels = o.ruleOfLevels()
	if o.mind.Pacts {
		fields.Pacts = o.currentPacts()
		fields.SameTarget = o.teammatesWithOwnTarget()
	}
	if o.mind.Hints {
		for _, weighed := range o.hints() {
			fields.Hints = append(fields.Hints, hintOf(weighed))
		}
	}
	return agent.FieldsOf(fields)
}
