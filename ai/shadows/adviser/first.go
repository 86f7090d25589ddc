package adviser

import (
	"fmt"
	"slices"
	"strings"

	"stiny/ai/agent"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// The ceilings bound the full mind's two messages, in [agent.Tokens].
const (
	FirstCeiling = 3000
	Ceiling      = 8000
)

// How many of the newest memories of each source a prompt has.
const (
	resultsShown  = 8
	researchShown = 3
	messagesShown = 12
	diaryShown    = 6
)

// Where the compact layout cuts a text, in characters.
const (
	longestDiaryEntry = 500
	longestTitle      = 60
	longestExcerpt    = 240
	longestPlaceName  = 24
)

// Brief puts the situation first, and then what the mind's parts add to it.
func (a firstAdviser) Brief() agent.Brief {
	brief := a.briefOfMemories()
	if a.mind.Compact() {
		brief.Opening = []agent.Fields{a.compactSituation(), a.additions()}
		brief.Ceiling = FirstCeiling
	} else {
		brief.Opening = []agent.Fields{agent.FieldsOf(a.Situation), a.additions()}
	}
	return brief
}

// briefOfMemories has no opening and no ceiling.
func (a firstAdviser) briefOfMemories() agent.Brief {
	brief := agent.Brief{
		Windows: []agent.Window{
			window("confirmed_results", engine.Confirmed, resultsShown),
			window("research_results", engine.Researched, a.researchToShow()),
			window("team_messages", engine.Told, messagesShown),
			window("your_diary", engine.Own, diaryShown),
		},
	}
	if a.mind.Compact() {
		brief.Terse = true
		brief.LongestDiaryEntry = longestDiaryEntry
		brief.Abridge = abridgeResearch
		brief.GroupActions = true
	}
	if a.mind.Recall {
		brief.Recall = a.recallQuery()
	}
	return brief
}

func window(key string, source engine.Source, count int) agent.Window {
	return agent.Window{Count: count, Sections: []agent.Section{{Key: key, Source: source}}}
}

// researchToShow gives the compact layout only the latest search, and only while it can be reported on.
func (a firstAdviser) researchToShow() int {
	isReport := func(action engine.Action) bool { return action.Type == shadows.Report }
	switch {
	case !a.mind.Compact():
		return researchShown
	case slices.ContainsFunc(a.observation.Legal, isReport):
		return 1
	default:
		return 0
	}
}

// abridgeResearch keeps what a report needs, and is short enough for any prompt.
func abridgeResearch(fact engine.Fact) engine.Fact {
	found, isResearch := fact.(shadows.Found)
	if !isResearch {
		return fact
	}
	found.Query = ""
	found.Results = slices.Clone(found.Results)
	for i := range found.Results {
		result := &found.Results[i]
		result.Title = engine.Clip(result.Title, longestTitle)
		result.Excerpt = engine.Clip(result.Excerpt, longestExcerpt)
		result.Link = ""
	}
	return found
}

// compactSituation has each place on one line.
func (a firstAdviser) compactSituation() agent.Fields {
	// The outer fields hide the situation's own lists.
	type compact struct {
		shadows.Situation
		Places    map[district.PlaceID]string `json:"places"`
		Junctions map[district.PlaceID]string `json:"junctions,omitempty"`
	}
	return agent.FieldsOf(compact{Situation: a.Situation, Places: linesOf(a.Places), Junctions: linesOf(a.Junctions)})
}

func linesOf(places []shadows.Destination) map[district.PlaceID]string {
	lines := map[district.PlaceID]string{}
	for _, place := range places {
		parts := []string{engine.Clip(place.Name, longestPlaceName)}
		for _, role := range place.Roles {
			parts = append(parts, string(role))
		}
		parts = append(parts, fmt.Sprintf("at %d %d, %d m, turns %d", place.East, place.North, place.Metres, place.Turns))
		const separator = ", "
		// A junction may have no name.
		lines[place.ID] = strings.TrimPrefix(strings.Join(parts, separator), separator)
	}
	return lines
}

// additions is what follows the situation: pacts, hints, and a rule that has come to matter.
type additions[Pact any] struct {
	Pacts      []Pact          `json:"pacts,omitempty"`
	SameTarget []engine.SeatID `json:"teammates_with_your_target,omitempty"`
	Hints      []shadows.Hint  `json:"hints,omitempty"`
	Levels     string          `json:"rule_of_levels,omitempty"`
}

func (a firstAdviser) additions() agent.Fields {
	fields := additions[shadows.Pact]{Levels: a.ruleOfLevels()}
	if a.mind.Pacts {
		fields.Pacts = a.pactsToShow()
		fields.SameTarget = a.teammatesWithOwnTarget()
	}
	if a.mind.Hints {
		fields.Hints = a.Hints(a.observation)
	}
	return agent.FieldsOf(fields)
}

// pactsShown is how many pacts a prompt has, unless more than that are open.
const pactsShown = 4

// pactsToShow leaves out the oldest that have ended.
func (a firstAdviser) pactsToShow() []shadows.Pact {
	surplus := len(a.Pacts) - pactsShown
	var shown []shadows.Pact
	for _, pact := range a.Pacts {
		if surplus > 0 && !pact.Open() {
			surplus--
			continue
		}
		shown = append(shown, pact)
	}
	return shown
}

func (a firstAdviser) teammatesWithOwnTarget() []engine.SeatID {
	var seats []engine.SeatID
	for _, teammate := range a.Teammates {
		if teammate.Target != "" && teammate.Target == a.You.Target {
			seats = append(seats, teammate.ID)
		}
	}
	return seats
}
