package adviser

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/castle"
)

// pair has its workers until their clues are read out, and then what each has found.
type pair struct {
	Part    castle.Part                   `json:"part"`
	Workers []engine.SeatID               `json:"workers,omitempty"`
	Reports map[engine.SeatID]castle.Sign `json:"reports,omitempty"`
}

func (a secondAdviser) pairs() []pair {
	var pairs []pair
	for _, working := range a.Pairs {
		shown := pair{Part: working.Part, Reports: map[engine.SeatID]castle.Sign{}}
		if a.Reports == nil {
			shown.Workers = working.Workers
		}
		for _, report := range a.Reports {
			if report.Clue.Part() == working.Part {
				shown.Reports[report.Who] = report.Clue.Value()
			}
		}
		pairs = append(pairs, shown)
	}
	return pairs
}

// possibleCode is what the reports come to, for a keyholder who believes one guest of each pair that disagrees.
type possibleCode struct {
	Code     castle.Code     `json:"code"`
	Believed []engine.SeatID `json:"if_you_believe,omitempty"`
}

// mostCodes is as many as three pairs that disagree make. A longer list would be a lottery.
const mostCodes = 8

func (a secondAdviser) possibleCodes() []possibleCode {
	if a.Reports == nil {
		return nil
	}
	var codes []possibleCode
	for _, chosen := range waysToChoose(a.Mission.Parts(), a.Reports) {
		var clues []castle.Clue
		var believed []engine.SeatID
		for _, report := range chosen {
			clues = append(clues, report.Clue)
			if castle.IsInDispute(report.Who, a.Reports) {
				believed = append(believed, report.Who)
			}
		}
		if code, fits := a.Mission.CodeFrom(clues); fits {
			codes = append(codes, possibleCode{Code: code, Believed: believed})
		}
	}
	if len(codes) > mostCodes {
		return nil
	}
	return codes
}

// waysToChoose lists each way to take one report for every part. Two that say the same count as one.
func waysToChoose(parts []castle.Part, reports []castle.Report) [][]castle.Report {
	ways := [][]castle.Report{nil}
	for _, part := range parts {
		var longer [][]castle.Report
		var taken []castle.Clue
		for _, report := range reports {
			if report.Clue.Part() != part || slices.Contains(taken, report.Clue) {
				continue
			}
			taken = append(taken, report.Clue)
			for _, way := range ways {
				longer = append(longer, append(slices.Clone(way), report))
			}
		}
		ways = longer
	}
	return ways
}

// missionLog is what a guest perceived of one mission.
type missionLog struct {
	sharers map[castle.Clue][]engine.SeatID
	// wrongBackers are those who submitted a wrong code that was tried.
	wrongBackers []engine.SeatID
	// reports are what the pairs read out.
	reports []castle.Report
}

// missionLines sums up each finished mission, with what bears on who the traitors are.
func (p past) missionLines() []string {
	var lines []string
	log := missionLog{sharers: map[castle.Clue][]engine.SeatID{}}
	for _, memory := range p.observation.Memories {
		switch fact := memory.Fact.(type) {
		case engine.Said:
			if fact.Signal.Kind == castle.Shares {
				clue := castle.Clue(fact.Signal.Target)
				log.sharers[clue] = append(log.sharers[clue], fact.Speaker)
			}
		case castle.Reported:
			log.reports = fact.Reports
		case castle.CodeTried:
			if fact.Verdict == castle.Wrong {
				log.wrongBackers = fact.By
			}
		case castle.MissionEnded:
			lines = append(lines, log.line(p.hours[memory.ID].day, fact))
			log = missionLog{sharers: map[castle.Clue][]engine.SeatID{}}
		}
	}
	return lines
}

func (l missionLog) line(day int, ended castle.MissionEnded) string {
	result := "lost"
	if ended.Solved {
		result = "won"
	}
	parts := []string{fmt.Sprintf("day %d: %s", day, result)}
	add := func(label string, seats []engine.SeatID) {
		if len(seats) > 0 {
			parts = append(parts, label+" "+spaced(seats))
		}
	}
	add("wrong clues:", ended.Wrong)
	add("true clues:", ended.Right)
	if disputes := l.disputes(); disputes != nil {
		parts = append(parts, "pairs that disagreed: "+strings.Join(disputes, ", "))
	}
	for _, clue := range slices.Sorted(maps.Keys(l.sharers)) {
		switch {
		case !ended.Solved:
			add(string(clue)+" shared by", l.sharers[clue])
		case !slices.Contains(castle.LockOf(ended.Mission).CluesTo(ended.Code), clue):
			add("the false "+string(clue)+" shared by", l.sharers[clue])
		}
	}
	add("a wrong code submitted by", l.wrongBackers)
	return strings.Join(parts, "; ")
}

// disputes names each pair whose two reports differed.
func (l missionLog) disputes() []string {
	var disputes []string
	for i, first := range l.reports {
		for _, second := range l.reports[i+1:] {
			if first.Clue.Part() == second.Clue.Part() && first.Clue != second.Clue {
				disputes = append(disputes, fmt.Sprintf("%s and %s", first.Who, second.Who))
			}
		}
	}
	return disputes
}

func spaced(seats []engine.SeatID) string {
	ids := make([]string, len(seats))
	for i, seat := range seats {
		ids[i] = string(seat)
	}
	return strings.Join(ids, " ")
}
