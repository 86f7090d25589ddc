package record

import (
	"maps"
	"slices"
	"time"

	"stiny/engine"
)

// callStats is what a run's calls to models add up to, beyond its [Totals]. Its maps are nil until there is a call.
type callStats struct {
	models    map[engine.ModelID]Usage
	measures  engine.Scorecard
	versions  map[engine.SeatID][]string
	unsettled []possibleCharge
}

// possibleCharge is an amount that may have been billed at a moment.
type possibleCharge struct {
	at     time.Time
	amount engine.Money
}

func (s *callStats) add(seat engine.SeatID, call engine.Call) {
	if s.models == nil {
		s.models = map[engine.ModelID]Usage{}
		s.measures = engine.Scorecard{}
		s.versions = map[engine.SeatID][]string{}
	}
	usage := s.models[call.Model]
	usage.add(call)
	s.models[call.Model] = usage

	if s.measures[seat] == nil {
		s.measures[seat] = engine.Measures{}
	}
	measureCall(s.measures[seat], call)

	if call.ModelVersion != "" && !slices.Contains(s.versions[seat], call.ModelVersion) {
		s.versions[seat] = append(s.versions[seat], call.ModelVersion)
	}
	if call.Unsettled > 0 {
		s.addUnsettled(call.At, call.Unsettled)
	}
}

func (s *callStats) addUnsettled(at time.Time, amount engine.Money) {
	s.unsettled = append(s.unsettled, possibleCharge{at: at, amount: amount})
}

// measureCall gives only the count of each measure that is per goal, since the goals are known later.
func measureCall(measures engine.Measures, call engine.Call) {
	failed := call.Error != ""
	measures.Note(engine.FailedCalls, failed)
	if !failed {
		// The events count the unusable replies, and each reply is one more that they are out of.
		measures.Add(engine.UnusableReplies, 0, 1)
		measures.Add(engine.CallsPerGoal, 1, 0)
		measures.Note(engine.MendedReplies, call.Mended)
		measures.Note(engine.FallbackCalls, len(call.Fallbacks) > 0)
	}
	var tokens int64
	if call.Tokens != nil {
		tokens = call.Tokens.Prompt + call.Tokens.Output + call.Tokens.Thinking
	}
	measures.Add(engine.TokensPerGoal, float64(tokens), 0)
	measures.Add(engine.CostPerGoal, call.Cost.Dollars(), 0)
}

// Usage is what one model did in a run.
type Usage struct {
	Calls     int           `json:"calls"`
	Tokens    engine.Tokens `json:"tokens"`
	Cost      engine.Money  `json:"cost_usd"`
	Unsettled engine.Money  `json:"unsettled_usd"`
	// Fallbacks counts the replies to requests that had to be simpler or smaller than usual.
	Fallbacks map[engine.Fallback]int `json:"fallbacks,omitempty"`
}

func (u *Usage) add(call engine.Call) {
	u.Calls++
	u.Cost += call.Cost
	u.Unsettled += call.Unsettled
	if call.Tokens != nil {
		u.Tokens.Add(*call.Tokens)
	}
	if call.Error != "" || len(call.Fallbacks) == 0 {
		return
	}
	// The map is replaced and not changed, since an earlier summary may hold it.
	counts := map[engine.Fallback]int{}
	maps.Copy(counts, u.Fallbacks)
	for _, fallback := range call.Fallbacks {
		counts[fallback]++
	}
	u.Fallbacks = counts
}
