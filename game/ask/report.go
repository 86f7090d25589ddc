package ask

import (
	"slices"

	"stiny/engine"
)

// Report is what the players made of a situation. It is what `stiny ask --json` prints.
type Report struct {
	Place
	// RecordedPlayer had the seat, and Recorded is what they chose. It is nil if the run is paused before that.
	RecordedPlayer string   `json:"recorded_player"`
	Recorded       *Choice  `json:"recorded"`
	Samples        int      `json:"samples"`
	Players        []Spread `json:"players"`
	// Playouts is how often bots played on after each action. If it is 0, NoChances says why.
	Playouts  int    `json:"playouts"`
	NoChances string `json:"no_chances,omitempty"`
	// chancesFailure is the error that NoChances tells of.
	chancesFailure error
	engine.Bill
	// Reason is set if a cap, an outage or an interrupt left samples untaken.
	Reason engine.Reason `json:"reason,omitempty"`
	// Replies is the file that keeps the models' calls, if they made any.
	Replies string `json:"replies,omitempty"`
}

// Spread is what one player chose.
type Spread struct {
	// Player has every setting spelled out, and Title only the unusual ones.
	Player string `json:"player"`
	Title  string `json:"-"`
	// Repeats is true if it was sent the recorded request, and Rebuilt if the run lacked the schema of that.
	Repeats bool `json:"repeats_request"`
	Rebuilt bool `json:"rebuilt"`
	// Answered counts the samples that came to a decision, and Actions has those, the commonest first.
	Answered int      `json:"answered"`
	Actions  []Choice `json:"actions"`
	engine.Bill
	// Fallbacks counts the replies to requests that were simpler or smaller than usual.
	Fallbacks map[engine.Fallback]int `json:"fallbacks,omitempty"`
	// Error is what kept the other samples from being taken.
	Error string `json:"error,omitempty"`
	// Failure is the same before it is put in words.
	Failure error `json:"-"`
}

// Choice is an action as the rules took it, how often it was chosen, and the words of one decision for it.
type Choice struct {
	engine.Ruling
	// Words says the same in the language of the process.
	Words      string `json:"words"`
	Count      int    `json:"count"`
	AsRecorded bool   `json:"as_recorded"`
	Message    string `json:"message,omitempty"`
	Diary      string `json:"diary,omitempty"`
	// Chance is nil until [Situation.WithChances].
	Chance *Chance `json:"chance,omitempty"`
}

// HasAnswers reports whether anyone has come to a decision.
func (r Report) HasAnswers() bool {
	return slices.ContainsFunc(r.Players, func(spread Spread) bool { return spread.Answered > 0 })
}

// Report has only what the run recorded.
func (s *Situation) Report() Report {
	report := Report{Place: s.place(), RecordedPlayer: s.Player()}
	if s.Decision != nil {
		ruling := s.judge(*s.Decision)
		report.Recorded = &Choice{Ruling: ruling, Words: s.inWords(ruling), AsRecorded: true}
		report.Recorded.count(*s.Decision)
	}
	return report
}

func (q *Question) report() Report {
	report := q.situation.Report()
	report.Samples = q.options.Samples
	for _, p := range q.panel {
		spread := q.spreadOf(p)
		for i, choice := range spread.Actions {
			spread.Actions[i].Words = q.situation.inWords(choice.Ruling)
			spread.Actions[i].AsRecorded = report.Recorded != nil && choice.Ruling == report.Recorded.Ruling
		}
		report.Players = append(report.Players, spread)
		for _, taken := range p.samples {
			report.Add(taken.calls...)
		}
	}
	return report
}

func (q *Question) spreadOf(p *panellist) Spread {
	spread := Spread{Player: p.spec.String(), Title: p.spec.Short(), Actions: []Choice{}, Fallbacks: map[engine.Fallback]int{}}
	spread.Repeats = len(p.repeats) > 0
	spread.Rebuilt = spread.Repeats && q.situation.lacksSchema(p.repeats[0].call)
	if err := p.failed(); err != nil {
		spread.Error = err.Error()
		spread.Failure = err
	}
	for _, taken := range p.samples {
		for _, call := range taken.calls {
			spread.addCall(call)
		}
		if taken.decision != nil {
			spread.addDecision(*taken.decision, q.situation.judge(*taken.decision))
		}
	}
	slices.SortStableFunc(spread.Actions, func(a, b Choice) int { return b.Count - a.Count })
	return spread
}

func (s *Spread) addCall(call engine.Call) {
	s.Add(call)
	if call.Error != "" {
		return
	}
	for _, fallback := range call.Fallbacks {
		s.Fallbacks[fallback]++
	}
}

func (s *Spread) addDecision(decision engine.Decision, ruling engine.Ruling) {
	s.Answered++
	index := slices.IndexFunc(s.Actions, func(choice Choice) bool { return choice.Ruling == ruling })
	if index < 0 {
		index = len(s.Actions)
		s.Actions = append(s.Actions, Choice{Ruling: ruling})
	}
	s.Actions[index].count(decision)
}

// longestExample is in characters. The file of replies has the whole.
const longestExample = 400

// count keeps the words of the first decision that has any.
func (c *Choice) count(decision engine.Decision) {
	c.Count++
	if c.Message == "" && c.Diary == "" {
		c.Message = engine.Clip(decision.Message, longestExample)
		c.Diary = engine.Clip(decision.Diary, longestExample)
	}
}
