package engine

// Measure names something that is counted of a player. docs/minds.md defines each.
type Measure string

// The measures of every game. Those of calls come from a run's record, and the rest from events.
const (
	UnusableReplies Measure = "unusable_replies"
	SecondThoughts  Measure = "second_thoughts"
	FalseClaims     Measure = "false_claims"
	CaughtClaims    Measure = "claims_sent_back"
	Goals           Measure = "goals"
	FailedCalls     Measure = "failed_calls"
	MendedReplies   Measure = "mended_replies"
	FallbackCalls   Measure = "fallback_calls"
	CallsPerGoal    Measure = "calls_per_goal"
	TokensPerGoal   Measure = "tokens_per_goal"
	CostPerGoal     Measure = "usd_per_goal"
)

// Tally is a count, and what it is out of. Of is 0 for a plain count.
type Tally struct {
	Count float64 `json:"count"`
	Of    float64 `json:"of,omitempty"`
}

// Measures are the tallies of a seat, or the sums of several.
type Measures map[Measure]Tally

// Add counts toward a measure.
func (m Measures) Add(name Measure, count, of float64) {
	tally := m[name]
	tally.Count += count
	tally.Of += of
	m[name] = tally
}

// Note counts one occasion, and whether the thing happened on it.
func (m Measures) Note(name Measure, happened bool) {
	if happened {
		m.Add(name, 1, 1)
	} else {
		m.Add(name, 0, 1)
	}
}

// Merge adds another's tallies.
func (m Measures) Merge(other Measures) {
	for name, tally := range other {
		m.Add(name, tally.Count, tally.Of)
	}
}

// Scorecard has the measures of each seat.
type Scorecard map[SeatID]Measures

// Of returns a seat's measures, to add to. What is added for a seat that is not on the card is dropped.
func (c Scorecard) Of(seat SeatID) Measures {
	if measures, listed := c[seat]; listed {
		return measures
	}
	return Measures{}
}

// Score counts the measures that every game shares.
func Score(seats []Seat, events []Event) Scorecard {
	card := Scorecard{}
	for _, seat := range seats {
		card[seat.ID] = Measures{UnusableReplies: {}, Goals: {}}
	}
	for _, event := range events {
		switch fact := event.Fact.(type) {
		case Refused:
			card.Of(fact.Who).Add(UnusableReplies, 1, 0)
		case Checked:
			card.Of(fact.Who).Add(FalseClaims, float64(len(fact.Wrong)), float64(fact.Stated))
		case Reflected:
			if fact.Doubt != nil {
				card.Of(fact.Who).countSecondThought(fact.Doubt)
			}
		}
	}
	return card
}

func (m Measures) countSecondThought(doubt *Doubt) {
	m.Add(SecondThoughts, 1, 0)
	if doubt.Refusal != "" {
		m.Add(UnusableReplies, 1, 0)
	}
	if len(doubt.Contradictions) > 0 {
		m.Add(CaughtClaims, float64(len(doubt.Contradictions)), 0)
	}
}

// ByTeam sums the seats of each team.
func (c Scorecard) ByTeam(seats []Seat) map[Team]Measures {
	teams := map[Team]Measures{}
	for _, seat := range seats {
		if teams[seat.Team] == nil {
			teams[seat.Team] = Measures{}
		}
		teams[seat.Team].Merge(c[seat.ID])
	}
	return teams
}
