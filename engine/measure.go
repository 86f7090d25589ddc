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
	m[name] = Tally{m[name].Count + count, m[name].Of + of}
}

// Note counts one occasion, and whether the thing happened on it.
func (m Measures) Note(name Measure, happened bool) {
	if m.Add(name, 0, 1); happened {
		m.Add(name, 1, 0)
	}
}

// Merge adds another's tallies.
func (m Measures) Merge(other Measures) {
	for name, t := range other {
		m.Add(name, t.Count, t.Of)
	}
}

// Scorecard has the measures of each seat.
type Scorecard map[SeatID]Measures

// Score counts the measures that every game shares.
func Score(seats []Seat, events []Event) Scorecard {
	card := Scorecard{}
	for _, seat := range seats {
		card[seat.ID] = Measures{UnusableReplies: {}, Goals: {}}
	}
	for _, e := range events {
		switch f := e.Fact.(type) {
		case Refused:
			card[f.Who].Add(UnusableReplies, 1, 0)
		case Checked:
			card[f.Who].Add(FalseClaims, float64(len(f.Wrong)), float64(f.Stated))
		case Reflected:
			if f.Doubt == nil {
				continue
			}
			if card[f.Who].Add(SecondThoughts, 1, 0); f.Doubt.Refusal != "" {
				card[f.Who].Add(UnusableReplies, 1, 0)
			}
			if wrong := float64(len(f.Doubt.Contradictions)); wrong > 0 {
				card[f.Who].Add(CaughtClaims, wrong, 0)
			}
		}
	}
	return card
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
