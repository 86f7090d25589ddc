package castle

import "stiny/engine"

// ArrivalTurn is the turn of the events that come before the first round.
const ArrivalTurn = 0

// lodge gives out the beds, and plays the first night, on which one traitor goes to the tower for the cloak.
func (g *Game) lodge() {
	g.State.Beds = map[engine.SeatID]Wing{}
	for i, p := range g.shuffledLiving("beds", 0) {
		g.State.Beds[p.ID] = Wings[i%len(Wings)]
	}
	g.Log.Add(ArrivalTurn, Lodged{Beds: g.State.Beds}, g.everyone()...)
	g.leaveTraces(ArrivalTurn, Prowled{Day: g.State.Day, Walker: g.drawWalker(nil)})
}

// resolveMurder draws between victims if the traitors disagree, and brings the morning.
func (g *Game) resolveMurder(orders []order) {
	g.State.Day++
	night := Prowled{Day: g.State.Day}
	victims, votes := mostNamed(orders, Murder, g.living())
	if votes > 0 {
		night.Victim = g.drawLot(victims).ID
		night.Walker = g.drawWalker(orders)
		night.Shielded = night.Victim == g.State.Shield.Covers
	}
	g.State.Shield = Shielding{}
	g.tell(Doomed{Victim: night.Victim, ByLot: votes > 0 && len(victims) > 1}, g.livingTraitors()...)
	if night.Victim == "" || night.Shielded {
		g.tellAll(Spared{Day: g.State.Day})
	} else {
		// That the traitors disagreed is their secret.
		g.leave(g.Person(night.Victim), ByMurder, false)
	}
	if g.State.Outcome != nil {
		return
	}
	if g.Rules.HasTraces() {
		g.leaveTraces(g.Turn(), night)
	}
	g.begin(g.firstPhaseOfDay())
}

// drawWalker draws among the traitors whom the orders name as the one who goes, or else among all of them.
func (g *Game) drawWalker(orders []order) engine.SeatID {
	var named []engine.SeatID
	for _, o := range orders {
		if walker := WalkerIn(o.Action); walker != "" {
			named = append(named, walker)
		}
	}
	if len(named) == 0 {
		named = g.livingTraitors()
	}
	return pick(named, g.Seed.Dice("walker", g.State.Day))
}

// leaveTraces tells the traitors how a night went, and each guest but the walker what they made of it.
func (g *Game) leaveTraces(turn int, night Prowled) {
	g.Log.Add(turn, night, g.livingTraitors()...)
	record := g.record()
	for _, seat := range record.StillIn {
		if seat == night.Walker {
			continue
		}
		trace := Grounds{Kind: Nothing}
		dice := g.Seed.Dice("trace of "+string(seat), night.Day)
		if g.Person(seat).Team == Faithful && night.Walker != "" && roll(g.Rules.WakePercent, dice) {
			trace = g.drawTrace(seat, night, record, dice)
		}
		trace.Day = night.Day
		g.Log.Add(turn, Noticed{Who: seat, Grounds: trace}, seat)
	}
}

// drawTrace is what a guest notices on waking: a cloak in the victim's wing, and elsewhere steps or a neighbour asleep.
func (g *Game) drawTrace(witness engine.SeatID, night Prowled, record Record, dice engine.Dice) Grounds {
	wing := record.Beds[witness]
	if night.Victim != "" && record.Beds[night.Victim] == wing {
		if roll(g.Rules.WrongCloakPercent, dice) {
			others := without(record.StillIn, witness, night.Walker)
			return Grounds{Kind: Cloak, Who: pick(others, dice)}
		}
		return Grounds{Kind: Cloak, Who: night.Walker}
	}
	neighbours := without(record.SleepersIn(wing, night.Day), witness)
	if len(neighbours) > 0 && roll(listenPercent, dice) {
		neighbour := pick(neighbours, dice)
		if neighbour != night.Walker || roll(g.Rules.WrongSleeperPercent, dice) {
			return Grounds{Kind: Asleep, Who: neighbour}
		}
		return Grounds{Kind: Steps, Wing: wing}
	}
	from := record.Beds[night.Walker]
	otherWings := without(record.WingsInUse(night.Day, witness), from)
	if len(otherWings) > 0 && roll(g.Rules.WrongStepsPercent, dice) {
		from = pick(otherWings, dice)
	}
	return Grounds{Kind: Steps, Wing: from}
}

// listenPercent is how often a guest who wakes listens at a neighbour's wall, and not toward the stairs.
const listenPercent = 40
