package castle

import (
	"slices"

	"stiny/engine"
)

// PairMissions lists by day the missions that are worked in pairs. Each has a clue for every two guests of the usual count.
var PairMissions = []MissionName{FiveSeals, DatedChronicle, RavensSignal}

// Report is the clue that a guest's work yielded, as it is read out to all.
type Report struct {
	Who  engine.SeatID `json:"who"`
	Clue Clue          `json:"clue"`
}

// dealPairs gives each clue to two guests. Whoever is left over has no station.
func (g *Game) dealPairs() {
	day := g.State.Day
	lock := LockOf(PairMissions[(day-1)%len(PairMissions)])
	dice := g.Seed.Dice("puzzle", day)
	clues, decoys := lock.drawClues(dice)
	code, _ := lock.CodeFrom(clues)
	g.State.Puzzle = &Puzzle{Lock: lock, Code: code}
	guests := g.shuffledLiving("stations", day)
	for i, p := range guests[:min(len(guests), 2*len(clues))] {
		p.Station = &Station{Task: newTask(lock, dice), Clue: clues[i/2], Decoy: decoys[i/2]}
	}
}

// resolvePairWork reads out what each guest's work has yielded, and names the keyholders.
func (g *Game) resolvePairWork(orders []order) {
	puzzle := g.State.Puzzle
	for _, o := range orders {
		station := o.actor.Station
		station.Done = o.Type == Work || o.Type == Spoil
		isWrongAnswer := o.Type == Work && o.Target != station.Task.Answer()
		isBadLuck := roll(g.Rules.BadLuckPercent, g.Seed.Dice("luck of "+string(o.actor.ID), g.State.Day))
		station.Botched = station.Botched || isWrongAnswer || isBadLuck
		if isWrongAnswer {
			g.tell(Worked{Who: o.actor.ID}, o.actor.ID)
		}
		if o.Type == Work {
			station.Watches = g.watchOf(o)
		}
		if o.Type == Spoil {
			victim := g.Person(engine.SeatID(o.Target))
			victim.Station.Botched = true
			station.SlipsAway = victim != o.actor
			g.tell(Spoiled{Who: o.actor.ID, Whose: victim.ID}, o.actor.ID)
		}
	}
	puzzle.Reports = g.reports()
	g.State.Called = g.drawKeyholders()
	g.tellAll(Reported{Reports: puzzle.Reports, Keyholders: g.State.Called})
}

// reports lists them part by part.
func (g *Game) reports() []Report {
	reports := []Report{}
	for _, part := range g.State.Puzzle.Parts() {
		for _, p := range g.State.People {
			station := p.Station
			if station == nil || !station.Done || station.Clue.Part() != part {
				continue
			}
			report := Report{Who: p.ID, Clue: station.Clue}
			if station.Botched {
				report.Clue = station.Decoy
			}
			reports = append(reports, report)
		}
	}
	return reports
}

// drawKeyholders passes over those whose clue is in dispute, while there are others.
func (g *Game) drawKeyholders() []engine.SeatID {
	var impartial, disputing []engine.SeatID
	for _, p := range g.shuffledLiving("keyholders", g.State.Day) {
		if IsInDispute(p.ID, g.State.Puzzle.Reports) {
			disputing = append(disputing, p.ID)
		} else {
			impartial = append(impartial, p.ID)
		}
	}
	candidates := slices.Concat(impartial, disputing)
	drawn := candidates[:min(len(candidates), g.Rules.Keyholders)]
	return g.seatsWhere(func(p *Person) bool { return slices.Contains(drawn, p.ID) })
}

// IsInDispute reports whether a guest's partner has read out another clue.
func IsInDispute(seat engine.SeatID, reports []Report) bool {
	for _, own := range reports {
		differs := func(other Report) bool { return other.Clue.Part() == own.Clue.Part() && other.Clue != own.Clue }
		if own.Who == seat && slices.ContainsFunc(reports, differs) {
			return true
		}
	}
	return false
}

// resolveKeys tries the code that most keyholders have chosen. Either way, all then learn the true one and whose clues were wrong.
func (g *Game) resolveKeys(orders []order) {
	puzzle := g.State.Puzzle
	code, backers := mostSubmitted(orders)
	ended := MissionEnded{Mission: puzzle.Name, Solved: code == puzzle.Code, Code: puzzle.Code}
	verdict := Wrong
	if ended.Solved {
		verdict = Right
		g.State.Pot += g.Rules.Gold
	}
	if code != "" {
		g.tellAll(CodeTried{Code: code, By: backers, Verdict: verdict})
	}
	for _, report := range puzzle.Reports {
		if g.Person(report.Who).Station.Botched {
			ended.Wrong = append(ended.Wrong, report.Who)
		} else {
			ended.Right = append(ended.Right, report.Who)
		}
	}
	ended.Pot = g.State.Pot
	g.State.Missions = append(g.State.Missions, ended.on(g.State.Day))
	g.tellAll(ended)
	g.tellWatchers(len(ended.Wrong) > 0)
	if ended.Solved {
		g.givePrizes(ended.Right)
	}
	g.begin(RoundTable)
}
