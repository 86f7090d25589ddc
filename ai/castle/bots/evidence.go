package bots

import (
	"cmp"
	"math"
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// dossier is the case against one guest, as log odds.
type dossier struct {
	odds float64
	// worst and best are the weightiest points against and for.
	worst, best point
}

// point is one piece of evidence. Other is whom else it is about.
type point struct {
	why    motive
	other  engine.SeatID
	weight float64
}

// hearsay is a claim that the record contradicts, and who was first heard to make it.
type hearsay struct {
	engine.Contradiction
	from engine.SeatID
	turn int
}

func (m *mind) note(seat engine.SeatID, weight float64, why motive, other engine.SeatID) {
	d := m.cases[seat]
	if d.odds += weight; why != "" && weight > d.worst.weight {
		d.worst = point{why, other, weight}
	} else if why != "" && weight < d.best.weight {
		d.best = point{why, other, weight}
	}
}

func (m *mind) weighEvidence() {
	m.cases = map[engine.SeatID]*dossier{}
	hunches := m.Seed.Dice("hunches", 0)
	for _, g := range castle.Guests {
		m.cases[g.ID] = &dossier{odds: hunches.NormFloat64() * (0.25 + m.Whim), worst: point{why: hunch}, best: point{why: trust}}
	}
	for _, ballot := range m.Record.Ballots {
		m.weighBallot(ballot)
	}
	// then is the record as it stood when each thing was said.
	then, clues := castle.Record{TraitorsLeft: m.Rules.Traitors}, map[engine.SeatID]castle.Clue{}
	for _, memory := range m.o.Memories {
		switch f := memory.Fact.(type) {
		case castle.Voted:
			then.Ballots = append(then.Ballots, f.Ballot)
		case castle.Left:
			if then.Gone = append(then.Gone, castle.Fate{Who: f.Who, How: f.How, Role: f.Role}); f.Role == castle.Traitors {
				then.TraitorsLeft--
			}
		case castle.Whispered:
			m.weighTie(f.Who, f.To, 0.5, whisperedWith)
			m.weighTie(f.To, f.Who, 0.5, whisperedWith)
		case castle.Worked:
			if f.Done {
				clues[f.Who] = f.Clue
			}
		case castle.MissionEnded:
			m.weighClues(clues, f)
			clear(clues)
		case engine.Said:
			if f.Signal.Kind == castle.Shares && f.Speaker != m.You.ID {
				clues[f.Speaker] = castle.Clue(f.Signal.Target)
			}
			if f.Where != engine.Target(castle.Conclave) {
				m.weighStatement(f, memory.Turn)
				m.weighClaims(f, memory.Turn, then)
			}
		}
	}
	for _, h := range m.believed {
		if h.Belief.Kind == castle.VotedFor {
			m.note(h.Belief.Who, 0.7, "", "")
		}
	}
}

func (m *mind) unmasked(seat engine.SeatID) bool {
	fate := m.Record.FateOf(seat)
	return fate != nil && fate.Role == castle.Traitors
}

// weighTie counts a link to a traitor who has been unmasked.
func (m *mind) weighTie(seat, other engine.SeatID, weight float64, why motive) {
	if m.unmasked(other) {
		m.note(seat, weight, why, other)
	}
}

func (m *mind) weighBallot(ballot castle.Ballot) {
	for _, g := range castle.Guests {
		named, voted := ballot.Votes[g.ID]
		if !voted {
			continue
		}
		m.weighTie(g.ID, named, -0.9, votedOutTraitor)
		m.weighTie(named, g.ID, -0.6, huntedByTraitor)
		if fate := m.Record.FateOf(named); fate != nil && fate.How == castle.ByVote && fate.Role == castle.Faithful && fate.Day == ballot.Day {
			// It is no argument for one who voted the same way.
			m.note(g.ID, 0.25, map[bool]motive{false: votedOutFaithful}[ballot.Votes[m.You.ID] == named], named)
		}
		if fate := m.Record.FateOf(g.ID); fate != nil && fate.How == castle.ByMurder && fate.Day == ballot.Day+1 {
			m.note(named, 0.6, namedByVictim, g.ID)
		}
		if named == m.You.ID {
			m.note(g.ID, 0.2, againstMe, "")
		}
	}
}

func (m *mind) weighStatement(said engine.Said, turn int) {
	speaker, who := said.Speaker, said.Signal.Who
	// Talk sways a guest for a day, and the trusting most.
	sway := map[bool]float64{true: 0.3, false: 0.16}[m.credulous()]
	if m.Turn-turn > m.Rules.TableRounds+1 || speaker == m.You.ID || speaker == who {
		sway /= 8
	}
	switch said.Signal.Kind {
	case castle.Accuses:
		m.note(who, sway, map[bool]motive{false: accusedBy}[speaker == m.You.ID], speaker)
		m.weighTie(speaker, who, -0.35, votedOutTraitor)
		m.weighTie(who, speaker, -0.3, huntedByTraitor)
	case castle.Defends:
		m.note(who, -sway, "", "")
		m.weighTie(speaker, who, 0.9, defendedTraitor)
		m.weighTie(who, speaker, 0.7, defendedByTraitor)
	}
}

// weighClaims holds a false claim against the first to make it. The credulous believe it
// instead, until they hear it denied.
func (m *mind) weighClaims(said engine.Said, turn int, then castle.Record) {
	for _, claim := range castle.ClaimsIn(said) {
		known, wrong := then.Disprove(claim)
		same := func(h hearsay) bool { return h.Belief == claim }
		if i := slices.IndexFunc(m.believed, func(h hearsay) bool { return h.Known == claim }); !wrong && i >= 0 {
			m.note(m.believed[i].from, 0.8, lied, "")
			m.doubted, m.believed = append(m.doubted, m.believed[i]), slices.Delete(m.believed, i, i+1)
		}
		if !wrong || slices.ContainsFunc(m.believed, same) || slices.ContainsFunc(m.doubted, same) || m.ally(said.Speaker) {
			continue
		}
		h := hearsay{engine.Contradiction{Belief: claim, Known: known}, said.Speaker, turn}
		// Not everyone who could check does, unless it is about themselves.
		if claim.Who != m.You.ID && (m.credulous() || m.Seed.Dice("checking "+string(said.Speaker), turn).Float64() < 0.4) {
			m.believed = append(m.believed, h)
		} else {
			m.doubted = append(m.doubted, h)
			m.note(said.Speaker, 1, lied, "")
		}
	}
}

// weighClues finds who gave a clue that the code disproves, or if it was not found, who disagree.
func (m *mind) weighClues(clues map[engine.SeatID]castle.Clue, ended castle.MissionEnded) {
	truth := castle.LockOf(ended.Mission).CluesTo(ended.Code)
	for _, g := range castle.Guests {
		clue, gave := clues[g.ID]
		if gave && ended.Solved && !slices.Contains(truth, clue) {
			m.note(g.ID, 1.3, falseClue, "")
		}
		for _, other := range castle.Guests {
			if theirs := clues[other.ID]; gave && !ended.Solved && theirs.Part() == clue.Part() && theirs != clue {
				m.note(g.ID, map[bool]float64{true: 1.3, false: 0.4}[other.ID == m.You.ID], falseClue, "")
			}
		}
	}
}

// ranked lists some guests but this one, the most suspect first.
func (m *mind) ranked(among []engine.SeatID) []engine.SeatID {
	ranked := slices.DeleteFunc(slices.Clone(among), func(seat engine.SeatID) bool { return seat == m.You.ID })
	slices.SortStableFunc(ranked, func(a, b engine.SeatID) int { return cmp.Compare(m.cases[b].odds, m.cases[a].odds) })
	return ranked
}

// quarry is whom to turn on. For a traitor that is the faithful who looks worst.
func (m *mind) quarry(among []engine.SeatID) engine.SeatID {
	ranked := m.ranked(among)
	return ranked[max(slices.IndexFunc(ranked, func(seat engine.SeatID) bool { return !m.ally(seat) }), 0)]
}

// suspicions share the traitors who are left among the others, by their odds.
func (m *mind) suspicions() (scores []castle.Suspicion) {
	others, sum := m.ranked(m.Record.StillIn), 0.0
	for _, seat := range others {
		sum += math.Exp(m.cases[seat].odds)
	}
	for _, seat := range others {
		share := math.Exp(m.cases[seat].odds) / sum
		scores = append(scores, castle.Suspicion{Who: seat, Score: int(100 * (1 - math.Pow(1-share, float64(m.Record.TraitorsLeft))))})
	}
	return scores
}
