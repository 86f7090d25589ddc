package bots

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// mingle is free time: rumours, whispers, small talk and walks.
func (m *mind) mingle() engine.Decision {
	if d, told := m.gossip(); told {
		return d
	}
	quarry := m.quarry(m.Record.StillIn)
	switch company := m.ranked(m.Company); {
	case m.Round < m.Rounds && (len(company) == 0 || m.chance(0.2)):
		return engine.Decision{Action: m.o.Legal[m.dice.IntN(len(castle.Rooms)-1)]}
	case len(company) == 0:
	case slices.ContainsFunc(company, m.ally) && m.chance(0.15):
		fellow := company[slices.IndexFunc(company, m.ally)]
		return engine.Decision{Action: aimed(castle.Whisper, fellow), Message: m.say(plotting, quarry, "")}
	case m.chance(0.16) && company[len(company)-1] != quarry:
		return engine.Decision{Action: aimed(castle.Whisper, company[len(company)-1]), Message: m.say(confiding, quarry, ""), Signal: engine.Signal{Kind: castle.Accuses, Who: quarry}}
	case m.cases[quarry].worst.weight > 0.4 && m.chance(0.3):
		return m.accuse(quarry)
	case m.Round == 1 && m.chance(0.35):
		return engine.Decision{Action: waiting, Message: m.say(map[bool]motive{true: greeting, false: mourning}[m.Day == 1], "", "")}
	}
	return engine.Decision{Action: waiting}
}

func (m *mind) accuse(seat engine.SeatID) engine.Decision {
	worst := m.cases[seat].worst
	return engine.Decision{Action: aimed(castle.Accuse, seat), Message: m.say(worst.why, seat, worst.other)}
}

func (m *mind) defend(seat engine.SeatID) engine.Decision {
	best := m.cases[seat].best
	if seat == m.You.ID {
		best.why = protesting
	}
	return engine.Decision{Action: aimed(castle.Defend, seat), Message: m.say(best.why, seat, best.other)}
}

func (m *mind) state(why motive, b engine.Belief) engine.Decision {
	return engine.Decision{Action: waiting, Message: m.say(why, b.Who, engine.SeatID(b.Target)), Signal: engine.Signal(b)}
}

// gossip denies a false claim, passes one on, or as a traitor starts one.
func (m *mind) gossip() (engine.Decision, bool) {
	said := func(b engine.Belief, anyone bool) bool {
		return slices.ContainsFunc(m.o.Memories, func(memory engine.Memory) bool {
			f, is := memory.Fact.(engine.Said)
			return is && f.Signal == engine.Signal(b) && (f.Speaker == m.You.ID || anyone && f.Where == "")
		})
	}
	for _, h := range m.doubted {
		if _, stillWrong := m.Record.Disprove(h.Belief); stillWrong && !said(h.Known, true) && !m.traitor() && m.chance(0.5) {
			return m.state(map[bool]motive{true: denyingVote, false: denyingFate}[h.Belief.Kind == castle.VotedFor], h.Known), true
		}
	}
	for _, h := range m.believed {
		if why := rumours[h.Belief.Kind]; why != "" && m.credulous() && !said(h.Belief, false) && m.Turn-h.turn < 8 && m.chance(0.7) {
			return m.state(why, h.Belief), true
		}
	}
	if !m.traitor() || m.Round > 1 || m.Phase == castle.FreeTime && len(m.Company) == 0 {
		return engine.Decision{}, false
	}
	lie := engine.Belief{Kind: castle.TraitorsOut}
	if m.Day < m.Rules.Days || m.Record.TraitorsLeft > 1 {
		lie = m.slander()
	}
	if _, wrong := m.Record.Disprove(lie); !wrong || !m.chance(m.nerve()) {
		return engine.Decision{}, false
	}
	return m.state(rumours[lie.Kind], lie), true
}

// nerve is the chance of a lie: highest among the credulous, and on the last day, when there is little to lose.
func (m *mind) nerve() float64 {
	switch {
	case m.Day >= m.Rules.Days:
		return 0.3
	case m.Phase == castle.FreeTime && !slices.ContainsFunc(m.Company, func(seat engine.SeatID) bool { return !m.ally(seat) && !gullible(seat) }):
		return 0.7
	}
	return 0.04
}

var rumours = map[engine.SignalKind]motive{castle.VotedFor: slandering, castle.TraitorsOut: lulling, castle.Unmasked: lulling}

// slander is that the quarry voted out the last of the faithful to be banished.
func (m *mind) slander() engine.Belief {
	for _, fate := range slices.Backward(m.Record.Gone) {
		if fate.Role == castle.Faithful {
			return engine.Belief{Kind: castle.VotedFor, Who: m.quarry(m.Record.StillIn), Target: engine.Target(fate.Who)}
		}
	}
	return engine.Belief{}
}

// heat counts today's accusations of a guest at the table.
func (m *mind) heat(seat engine.SeatID) (count int) {
	for _, said := range m.lately(castle.RoundTable) {
		if said.Signal == (engine.Signal{Kind: castle.Accuses, Who: seat}) {
			count++
		}
	}
	return count
}

// argue is the round table.
func (m *mind) argue() engine.Decision {
	if d, told := m.gossip(); told {
		return d
	}
	ranked, quarry := m.ranked(m.Record.StillIn), m.quarry(m.Record.StillIn)
	for _, seat := range ranked {
		if m.heat(seat) > 0 && (m.ally(seat) && m.chance(0.08) || m.cases[seat].odds < -0.6 && m.chance(0.5)) {
			return m.defend(seat)
		}
	}
	bold := map[castle.Temperament]float64{castle.Blunt: 0.85, castle.Hasty: 0.7}[m.me.Temperament]
	switch {
	case m.heat(m.You.ID) > 1:
		return m.defend(m.You.ID)
	case m.chance(max(bold, 0.3, m.cases[quarry].worst.weight) / float64(m.Round)):
		return m.accuse(quarry)
	}
	return engine.Decision{Action: waiting}
}

// vote has a traitor name a fellow who is past saving, or at times one who is safe. Either buys trust.
func (m *mind) vote() engine.Decision {
	var candidates []engine.SeatID
	for _, a := range m.o.Legal {
		candidates = append(candidates, engine.SeatID(a.Target))
	}
	named := m.quarry(candidates)
	for _, fellow := range m.You.Fellows {
		if heat := m.heat(fellow); slices.Contains(candidates, fellow) && m.Tied == nil && (3*heat >= len(m.Record.StillIn) || heat == 0 && len(m.Record.StillIn) > 6 && m.chance(0.22)) {
			named = fellow
		}
	}
	return engine.Decision{Action: aimed(castle.Vote, named)}
}

func (m *mind) confess() engine.Decision {
	quarry := m.quarry(m.Record.StillIn)
	worst := m.cases[quarry].worst
	d := engine.Decision{Action: engine.Action{Type: castle.Remember}, Diary: m.say(suspecting, quarry, "") + " " + m.say(worst.why, quarry, worst.other)}
	if m.traitor() {
		d.Diary = m.say(gloating, quarry, "")
	}
	return d
}

// conspire chooses a victim: one who is on the traitors' track, or whom nobody would banish.
func (m *mind) conspire() engine.Decision {
	var victim engine.SeatID
	danger, why := -1e9, trusted
	for _, a := range m.o.Legal {
		seat := engine.SeatID(a.Target)
		if seat == "" {
			continue
		}
		onTrack, threat := m.ally(m.Record.Ballots[len(m.Record.Ballots)-1].Votes[seat]), 0.6*m.dice.Float64()-m.cases[seat].odds
		if onTrack {
			threat += 0.2
		}
		if threat > danger {
			victim, danger, why = seat, threat, map[bool]motive{true: dangerous, false: trusted}[onTrack]
		}
	}
	// Both follow whoever spoke first.
	for _, said := range slices.Backward(m.lately(castle.Conclave)) {
		if said.Signal.Kind == castle.Suggests && slices.Contains(m.o.Legal, aimed(castle.Murder, said.Signal.Who)) {
			victim, why = said.Signal.Who, agreeing
		}
	}
	return engine.Decision{Action: aimed(m.o.Legal[0].Type, victim), Message: m.say(why, victim, "")}
}

// judgeFire has a traitor go on while one is known to be left, so as not to stand out, unless the rest may be fooled.
func (m *mind) judgeFire() engine.Decision {
	fooled := slices.ContainsFunc(m.believed, func(h hearsay) bool { return rumours[h.Belief.Kind] == lulling })
	lulled := slices.ContainsFunc(m.lately(castle.RoundTable), func(said engine.Said) bool { return said.Signal.Kind == castle.TraitorsOut })
	if m.Record.TraitorsLeft == 0 || fooled || m.traitor() && lulled {
		return engine.Decision{Action: engine.Action{Type: castle.EndGame}, Message: m.say(ending, "", "")}
	}
	return engine.Decision{Action: engine.Action{Type: castle.BanishAgain}, Message: m.say(goingOn, "", "")}
}
