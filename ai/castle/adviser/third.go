package adviser

import (
	"slices"
	"strings"

	"stiny/ai/agent"
	"stiny/ai/llm"
	"stiny/engine"
	"stiny/engine/castle"
)

// LongestInstructions is more bytes than a system message of today's prompts has.
const LongestInstructions = 5400

// unchanging is the beginning of every prompt of a guest, which a provider's cache can keep. Only a room ends it.
type unchanging struct {
	Beds map[castle.Wing]string `json:"beds,omitempty"`
	You  castle.Self            `json:"you"`
}

// Brief puts what never changes first. The public record stays after the memories, right before the choice.
func (a thirdAdviser) Brief() agent.Brief {
	past := a.past()
	present := a.present()
	record := past.publicRecord()
	first := agent.FieldsOf(unchanging{Beds: record.Beds, You: present.You})
	present.You = castle.Self{}
	record.Beds = nil
	evidence := past.evidence()
	if hint, canBeTold := past.falseHint(); canBeTold {
		evidence.Safe = append(evidence.Safe, hint.String())
	}

	brief := past.briefOfMemories()
	brief.LeanOpening = []agent.Fields{first, agent.FieldsOf(present)}
	brief.Opening = []agent.Fields{first, agent.FieldsOf(present), agent.FieldsOf(evidence), past.earlierTables()}
	brief.Closing = []agent.Fields{agent.Keyed("public_record", record), agent.FieldsOf(a.choice()), a.quizFields()}
	brief.Gist = past.gistButOfVotes
	brief.Favours = past.isTableTalk
	brief.LongestInstructions = LongestInstructions
	if a.mind.Recall {
		brief.Recall = past.queryForStakes()
	}
	return brief
}

func (p past) isTableTalk(memory engine.Memory) bool {
	return memory.Fact.Source() == engine.Told && p.hours[memory.ID].isAtTable()
}

// gistButOfVotes lets what was said with a tied vote give way to the tables, since the record has the votes themselves.
func (p past) gistButOfVotes(memory engine.Memory) agent.Fields {
	if memory.Fact.Source() == engine.Told && p.hours[memory.ID].phase == castle.Voting {
		return ""
	}
	return p.gist(memory)
}

// earlierTables sums up in a line each table whose talk a prompt no longer has.
func (p past) earlierTables() agent.Fields {
	lines := map[string]string{}
	for day := 1; day < p.Day-1; day++ {
		stands := p.standsOn(day, p.isTableTalk)
		var parts []string
		for _, guest := range castle.Guests {
			if accusers := stands.accusers[guest.ID]; accusers != nil {
				parts = append(parts, string(guest.ID)+" accused by "+spaced(accusers))
			}
			if defenders := stands.defenders[guest.ID]; defenders != nil {
				parts = append(parts, string(guest.ID)+" defended by "+spaced(defenders))
			}
		}
		if parts != nil {
			lines[dayKey(day)] = strings.Join(parts, "; ")
		}
	}
	if len(lines) == 0 {
		return ""
	}
	return agent.Keyed("earlier_tables", lines)
}

// falseHint names the three of the faithful who stand worst, for a traitor whose story and the record leave room for a hint.
func (p past) falseHint() (castle.Grounds, bool) {
	const names = len(castle.Grounds{}.Among)
	faithful := slices.DeleteFunc(p.mostAccusedFirst(p.Others()), func(seat engine.SeatID) bool {
		return slices.Contains(p.You.Fellows, seat)
	})
	mayInvent := p.mind.Hints && p.Rules.Hints && p.You.Role == castle.Traitors && p.may(castle.Tell)
	if !mayInvent || len(faithful) < names {
		return castle.Grounds{}, false
	}
	hint := castle.HintOf(p.Day, faithful[:names])
	isInTheWay := func(told claim) bool {
		return told.witness == p.You.ID && (told.grounds == hint || hint.Contradicts(told.grounds))
	}
	testified := hint
	testified.Witness = p.You.ID
	return hint, !p.Record.RulesOut(testified) && !slices.ContainsFunc(p.claims(), isInTheWay)
}

// ReplyFields offers no facts at a mission, where nothing rests on the record, and adds the answers to the questions of fact.
func (a thirdAdviser) ReplyFields() []llm.Property {
	fields := a.secondAdviser.ReplyFields()
	if a.Phase == castle.Mission {
		fields = slices.DeleteFunc(fields, func(field llm.Property) bool { return field.Name == "facts" })
	}
	if a.quiz != nil {
		fields = append(fields, a.quizField())
	}
	return fields
}
