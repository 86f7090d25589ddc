package adviser

import (
	"cmp"
	"slices"
	"strings"

	"stiny/ai/agent"
	"stiny/engine"
	"stiny/engine/castle"
)

// present is who a guest is, where they stand, and what they alone know.
type present struct {
	Turn int `json:"turn"`
	castle.Hour
	You         castle.Self     `json:"you,omitzero"`
	Noticed     []string        `json:"you_noticed,omitempty"`
	Watched     []string        `json:"you_watched_and_saw_nothing,omitempty"`
	Nights      []night         `json:"traitors_nights,omitempty"`
	HoldsShield bool            `json:"you_hold_the_shield,omitempty"`
	Company     []engine.SeatID `json:"in_your_room,omitempty"`
	Pot         int             `json:"pot"`
	Mission     *castle.Lock    `json:"mission,omitempty"`
	Task        *castle.Task    `json:"your_task,omitempty"`
	Clue        castle.Clue     `json:"your_clue,omitempty"`
	Shared      bool            `json:"clue_shared,omitempty"`
	Pairs       []pair          `json:"pairs,omitempty"`
	Codes       []possibleCode  `json:"possible_codes,omitempty"`
	Called      []engine.SeatID `json:"called,omitempty"`
	Tied        []engine.SeatID `json:"tied,omitempty"`
}

// night is what the traitors know of one.
type night struct {
	Day      int           `json:"before_day"`
	Walker   engine.SeatID `json:"walker,omitempty"`
	Victim   engine.SeatID `json:"victim,omitempty"`
	Shielded bool          `json:"saved_by_shield,omitempty"`
}

func (a secondAdviser) present() present {
	p := present{
		Turn:        a.Turn,
		Hour:        a.Hour,
		You:         a.You,
		HoldsShield: a.HoldsShield,
		Company:     a.Company,
		Pot:         a.Pot,
		Mission:     a.Mission,
		Task:        a.Task,
		Clue:        a.Clue,
		Shared:      a.Shared,
		Pairs:       a.pairs(),
		Called:      a.Called,
		Tied:        a.Tied,
	}
	if a.mind.Hints {
		p.Codes = a.possibleCodes()
	}
	day := 1
	for _, memory := range a.observation.Memories {
		switch fact := memory.Fact.(type) {
		case castle.Began:
			day = fact.Day
		case castle.Noticed:
			p.Noticed = append(p.Noticed, fact.Grounds.String())
		case castle.Watched:
			p.Watched = append(p.Watched, string(fact.Whom)+" "+dayKey(day))
		case castle.Prowled:
			p.Nights = append(p.Nights, night(fact))
		}
	}
	return p
}

// choice is what this round's actions refer to.
type choice struct {
	Promises  map[engine.SeatID]engine.SeatID `json:"promised_votes,omitempty"`
	Stances   map[engine.SeatID]string        `json:"stances,omitempty"`
	Topics    []castle.Topic                  `json:"topics,omitempty"`
	Walkers   []engine.SeatID                 `json:"walkers,omitempty"`
	Questions []question                      `json:"questions_to_you,omitempty"`
	Wanted    string                          `json:"this_round"`
}

type question struct {
	Who   engine.SeatID `json:"asked_by"`
	Topic castle.Topic  `json:"topic"`
}

func (a secondAdviser) choice() choice {
	c := choice{Promises: a.promises(), Stances: a.stances(), Topics: a.topics(), Walkers: a.walkers(), Wanted: a.wanted()}
	for _, asked := range a.Questions {
		c.Questions = append(c.Questions, question{Who: asked.Who, Topic: asked.Topic})
	}
	return c
}

// promises has the latest that the guest has heard from each speaker since the last vote, their own included.
func (a secondAdviser) promises() map[engine.SeatID]engine.SeatID {
	promises := map[engine.SeatID]engine.SeatID{}
	for _, memory := range a.observation.Memories {
		switch fact := memory.Fact.(type) {
		case castle.Voted:
			clear(promises)
		case castle.Stated:
			if promised := fact.Statement.Promised(); promised != "" {
				promises[fact.Speaker] = promised
			}
		}
	}
	return promises
}

// stances is empty in a round in which none can be taken up.
func (a secondAdviser) stances() map[engine.SeatID]string {
	if !a.may(castle.Dispute) {
		return nil
	}
	stances := map[engine.SeatID]string{}
	for _, stance := range a.Stances() {
		about := string(stance.About)
		switch stance.Verb {
		case castle.Propose:
			about = cmp.Or(about, string(castle.EndGame))
		case castle.Tell:
			about = a.lastToldBy(stance.Who).String()
		}
		stances[stance.Who] = string(stance.Verb) + " " + about
	}
	return stances
}

// lastToldBy is the grounds that a guest last gave aloud, other than with a question.
func (a secondAdviser) lastToldBy(speaker engine.SeatID) castle.Grounds {
	for _, memory := range slices.Backward(a.observation.Memories) {
		stated, _ := memory.Fact.(castle.Stated)
		statement := stated.Statement
		if stated.Speaker == speaker && stated.To == "" && statement.Verb != castle.Ask && statement.Grounds.Kind != "" {
			return a.asCited(statement.Grounds, speaker)
		}
	}
	return castle.Grounds{}
}

// topics lists what anyone can be asked now.
func (a secondAdviser) topics() []castle.Topic {
	var topics []castle.Topic
	for _, asked := range a.targetsOf(castle.Ask) {
		for _, topic := range a.Topics(engine.SeatID(asked)) {
			if !slices.Contains(topics, topic) {
				topics = append(topics, topic)
			}
		}
	}
	return topics
}

// walkers is empty unless the conclave is to choose one.
func (a secondAdviser) walkers() []engine.SeatID {
	if a.Phase != castle.Conclave || a.You.Role != castle.Traitors || !a.Rules.HasTraces() {
		return nil
	}
	return a.Walkers()
}

var roundTemplates = agent.MustParseTemplates[roundData](files, "prompts/round")

// roundData is what the templates of a round can name.
type roundData struct {
	castle.Situation
	MayAsk bool
}

// IsTraitorSurelyLeft is true if there is one even though every hidden role was a traitor's.
func (d roundData) IsTraitorSurelyLeft() bool {
	left := d.Record.TraitorsLeft
	for _, fate := range d.Record.Gone {
		if fate.Role == "" {
			left--
		}
	}
	return left > 0
}

// wanted says what this round asks for. With that in the observation, a small model need not hold every round's form in mind.
func (a secondAdviser) wanted() string {
	return oneLine(roundTemplates, a.observation.Language, roundData{Situation: a.Situation, MayAsk: a.may(castle.Ask)})
}

// oneLine fills a template, and parts its words by single spaces.
func oneLine[Data any](templates agent.Templates[Data], language engine.Language, data Data) string {
	words := strings.Fields(templates.MustWrite(language, data))
	return strings.Join(words, " ")
}
