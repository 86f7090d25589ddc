package adviser

import (
	"cmp"
	"fmt"
	"strings"

	"stiny/ai/agent"
	"stiny/engine"
	"stiny/engine/castle"
)

// past is a guest's memories, with when each happened and which were lies, both by a memory's id.
type past struct {
	secondAdviser
	hours map[int]hour
	lies  map[int]castle.CaughtLie
}

// hour is when something happened.
type hour struct {
	day   int
	phase castle.Phase
}

func (a secondAdviser) past() past {
	p := past{secondAdviser: a, hours: map[int]hour{}, lies: castle.LiesCaught(a.You.ID, a.observation.Memories)}
	now := hour{day: 1}
	for _, memory := range a.observation.Memories {
		if began, isBeginning := memory.Fact.(castle.Began); isBeginning {
			now = hour{day: began.Day, phase: began.Phase}
		}
		p.hours[memory.ID] = now
	}
	return p
}

// isAtTable is true of the phases in which everyone hears the talk that a vote turns on.
func (h hour) isAtTable() bool {
	switch h.phase {
	case castle.RoundTable, castle.Answers, castle.LastWords, castle.Fire:
		return true
	default:
		return false
	}
}

func (p past) isOfThisPhase(memory engine.Memory) bool {
	return p.hours[memory.ID] == hour{day: p.Day, phase: p.Phase}
}

func (p past) isSinceYesterday(memory engine.Memory) bool { return p.hours[memory.ID].day >= p.Day-1 }

// isWorthShowing leaves out the memories that the present or the public record states, and those that have stopped mattering.
func (p past) isWorthShowing(memory engine.Memory) bool {
	switch fact := memory.Fact.(type) {
	case castle.Lodged, castle.Noticed, castle.Watched, castle.Prowled, castle.Doomed, castle.Reported, castle.MissionEnded, castle.Voted:
		return false
	case castle.Walked, castle.Worked, castle.CodeTried:
		return p.isOfThisPhase(memory)
	case castle.Left, castle.Spared:
		return p.isSinceYesterday(memory)
	case engine.Refused:
		return p.hours[memory.ID].day == p.Day || memory.Turn == p.Turn-1
	case engine.Said:
		return fact.Signal.Kind != castle.Shares || p.isOfThisPhase(memory)
	default:
		return true
	}
}

// isOld is true of what only recall brings back: the talk of a finished mission, yesterday's talk in the rooms
// and at the vote, and all that was said and seen before yesterday.
func (p past) isOld(memory engine.Memory) bool {
	if source := memory.Fact.Source(); source != engine.Told && source != engine.Seen {
		return false
	}
	said, isSpeech := engine.SaidIn(memory.Fact)
	switch then := p.hours[memory.ID]; {
	case then.phase == castle.Mission:
		return !p.isOfThisPhase(memory) && memory.Turn < p.Turn-1
	case then.phase == castle.Voting, then.phase == castle.FreeTime && isSpeech && said.To == "":
		return then.day < p.Day
	default:
		return !p.isSinceYesterday(memory)
	}
}

// gistLength is the characters that a gist keeps of a message.
const gistLength = 50

// gist keeps today's and yesterday's table and the latest round, with every statement whole and the words cut short.
func (p past) gist(memory engine.Memory) agent.Fields {
	isLatest := memory.Turn >= p.Turn-1
	speech, isSpeech := memory.Fact.(engine.Speech)
	_, isRefusal := memory.Fact.(engine.Refused)
	switch {
	case isSpeech && (isLatest || p.hours[memory.ID].isAtTable()):
		line := p.lineOf(memory, speech)
		if start := engine.Clip(line.Text, gistLength); start != line.Text {
			line.Text = start + "…"
		}
		return agent.FieldsOf(line)
	case isRefusal && isLatest:
		return p.phrase(memory)
	default:
		return ""
	}
}

// moment stands at the head of each memory.
type moment struct {
	Turn int    `json:"turn"`
	When string `json:"when"`
}

func (p past) momentOf(memory engine.Memory) moment {
	then := p.hours[memory.ID]
	when := fmt.Sprintf("day %d %s", then.day, then.phase)
	if then.phase == castle.Conclave && memory.Fact.Source() == engine.Confirmed {
		when = fmt.Sprintf("night before day %d", then.day+1)
	}
	return moment{Turn: memory.Turn, When: strings.TrimSpace(when)}
}

// phrase gives a memory with its day and its phase.
func (p past) phrase(memory engine.Memory) agent.Fields {
	fact := memory.Fact
	switch known := fact.(type) {
	case engine.Speech:
		return agent.FieldsOf(p.lineOf(memory, known))
	case engine.Wrote:
		return agent.Joined(agent.FieldsOf(p.momentOf(memory)), agent.Keyed("text", known.Text))
	case castle.Left:
		known.Role = cmp.Or(known.Role, hiddenRole)
		fact = known
	}
	return agent.Joined(agent.FieldsOf(p.momentOf(memory)), agent.Keyed("kind", memory.Kind), agent.FieldsOf(fact))
}

// line is a message and what it states. The speaker's own words are only ever its text.
type line struct {
	moment
	Speaker   engine.SeatID     `json:"speaker"`
	Verb      engine.ActionType `json:"verb,omitempty"`
	To        engine.SeatID     `json:"to,omitempty"`
	Regarding engine.ActionType `json:"regarding,omitempty"`
	About     engine.Target     `json:"about,omitempty"`
	Topic     castle.Topic      `json:"topic,omitempty"`
	Because   string            `json:"because,omitempty"`
	Flaw      castle.Flaw       `json:"caught_lie,omitempty"`
	Clue      engine.Target     `json:"clue,omitempty"`
	Walker    engine.Target     `json:"walker,omitempty"`
	Text      string            `json:"text,omitempty"`
}

func (p past) lineOf(memory engine.Memory, speech engine.Speech) line {
	said := speech.Message()
	statement := castle.StatementIn(speech)
	l := line{
		moment:    p.momentOf(memory),
		Speaker:   said.Speaker,
		Verb:      statement.Verb,
		To:        statement.To,
		Regarding: statement.Regarding,
		About:     engine.Target(statement.About),
		Topic:     statement.Topic,
		Because:   p.asCited(statement.Grounds, said.Speaker).String(),
		Flaw:      p.lies[memory.ID].Flaw,
		Text:      said.Text,
	}
	switch {
	case said.To != "":
		l.Verb = castle.Whisper
		l.To = said.To
	case statement.ProposesToEnd():
		l.About = engine.Target(castle.EndGame)
	case said.Signal.Kind == castle.Shares:
		l.Verb = castle.Share
		l.Clue = said.Signal.Target
	case said.Signal.Kind == castle.Suggests:
		l.Verb = castle.Suggest
		l.About = engine.Target(said.Signal.Who)
		l.Walker = said.Signal.Target
	}
	return l
}

// asCited names the witness of another's testimony, so that a model that copies it does not claim it as its own.
func (a secondAdviser) asCited(grounds castle.Grounds, speaker engine.SeatID) castle.Grounds {
	if grounds.Kind.IsTestimony() && grounds.Witness == "" && speaker != a.You.ID {
		grounds.Witness = speaker
	}
	return grounds
}
