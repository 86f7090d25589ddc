package moments

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/moment"
	"stiny/game/story"
)

// Title names a moment.
func (t Turn) Title(m moment.Moment) string {
	args := t.namesOf(m)
	if m.Kind == NearMiss {
		_, distance := NearestPass(t.View.Figure(m.Who), t.View.Figure(m.Other))
		args.Count = max(distance.Metres(), 1)
	}
	return locale.Fill(locale.Of("scene", m.Kind), args)
}

func (t Turn) namesOf(m moment.Moment) locale.Args {
	var args locale.Args
	if m.Who != "" {
		args.Who = t.View.Figure(m.Who).Name
	}
	if m.Other != "" {
		args.Other = t.View.Figure(m.Other).Name
	}
	if m.Place != "" {
		args.Place = story.PlaceName(t.District, m.Place)
	}
	return args
}

// Stakes says in a line why a moment matters. It may be empty.
func (t Turn) Stakes(m moment.Moment, rules shadows.Rules) string {
	args := t.namesOf(m)
	switch m.Kind {
	case Delivery:
		return countdown("stakes.delivery", rules.SealsToWin-t.View.SealsThatAre(shadows.Delivered)+t.countAfter(m, isDelivery))
	case Arrest, Find:
		return t.stakesOfArrest(m, rules)
	case Alarm:
		return t.stakesOfAlarm(m.Place, rules)
	case FalseTrail:
		return locale.Fill("stakes.false_trail", args)
	case Mark:
		return locale.Text("stakes.mark")
	case Closure:
		return locale.Fill("stakes.closure", locale.Args{Turn: m.Turn + rules.ClosureTurns})
	case BrokenPact:
		return locale.Fill("stakes.broken_pact", args)
	}
	for _, seat := range []engine.SeatID{m.Other, m.Who} {
		if seat != "" && (t.Carries(seat) || m.Kind == Theft) {
			return t.raceOf(t.View.Figure(seat), m.Tick, rules)
		}
	}
	switch m.Kind {
	case Diversion:
		return locale.Fill("stakes.diversion", args)
	case Hiding:
		return locale.Text("stakes.hiding")
	case NearMiss:
		if t.IsHidden(m.Other, m.Tick) {
			return locale.Text("stakes.hiding")
		}
	case Sighting:
		if rules.SharedSight {
			return locale.Fill("stakes.sighting", args)
		}
	}
	return ""
}

// stakesOfAlarm goes by an unburdened walk, since the thief may be the courier.
func (t Turn) stakesOfAlarm(cache district.PlaceID, rules shadows.Rules) string {
	place, _ := t.District.Place(cache)
	walkTo := func(exit district.Place) district.Length { return t.District.Between(place.Node, exit.Node) }
	exit := slices.MinFunc(t.District.PlacesThatAre(district.Exit), func(a, b district.Place) int { return int(walkTo(a) - walkTo(b)) })
	turns := rules.TurnsToWalk(walkTo(exit), shadows.Gait{})
	return locale.Fill("stakes.alarm", locale.Args{Place: story.PlaceName(t.District, exit.ID), Count: turns})
}

func isDelivery(m moment.Moment) bool { return m.Kind == Delivery }

// countAfter counts some of the moments that come later in the turn than one.
func (t Turn) countAfter(first moment.Moment, counts func(moment.Moment) bool) int {
	all := t.Moments()
	count := 0
	for _, later := range all[slices.Index(all, first)+1:] {
		if counts(later) {
			count++
		}
	}
	return count
}

// countdown says how many more of something win the match.
func countdown(id locale.ID, missing int) string {
	if missing <= 0 {
		return locale.Text("stakes.won")
	}
	return locale.Fill(id, locale.Args{Count: missing})
}

func (t Turn) stakesOfArrest(m moment.Moment, rules shadows.Rules) string {
	outcome := t.View.Outcome
	custody := t.View.Figure(m.Other).Custody
	isCatch := func(other moment.Moment) bool { return IsArrest(other) && t.Carries(other.Other) }
	switch {
	case outcome != nil && outcome.Reason == shadows.AllArrested && t.countAfter(m, IsArrest) == 0:
		return locale.Text("stakes.all_arrested")
	case outcome != nil && outcome.Reason != shadows.CaughtWithSeals:
		return ""
	case isCatch(m) && rules.CatchesToWin > 0:
		return countdown("stakes.catch", rules.CatchesToWin-t.View.Catches+t.countAfter(m, isCatch))
	case outcome != nil || custody == nil:
		return ""
	}
	return locale.Fill("stakes.custody", locale.Args{Other: t.View.Figure(m.Other).Name, Turn: custody.Release})
}

// raceOf compares a carrier's walk to the nearest exit with that of the detective whom the viewer knows to be quickest there.
func (t Turn) raceOf(carrier *shadows.Figure, tick int, rules shadows.Rules) string {
	if carrier.Track[tick] == nil {
		return ""
	}
	turnsTo := func(figure *shadows.Figure, exit district.Place) int {
		gait := shadows.Gait{Talent: figure.Talent, Carrying: figure == carrier}
		return rules.TurnsToWalk(t.District.Walk(figure.Track[tick].Position, exit.Node), gait)
	}
	exit := slices.MinFunc(t.District.PlacesThatAre(district.Exit), func(a, b district.Place) int {
		return turnsTo(carrier, a) - turnsTo(carrier, b)
	})
	args := locale.Args{Who: carrier.Name, Place: story.PlaceName(t.District, exit.ID), Count: turnsTo(carrier, exit)}
	race := locale.Fill("stakes.race", args)
	if args.Count == 0 {
		race = locale.Fill("stakes.at_exit", args)
	}

	var rival locale.Args
	for i := range district.TeamSize {
		detective := &t.View.Figures[i]
		if detective.Track[tick] != nil && (rival.Who == "" || turnsTo(detective, exit) < rival.Count) {
			rival = locale.Args{Who: detective.Name, Count: turnsTo(detective, exit)}
		}
	}
	switch {
	case rival.Who == "":
		return race + "."
	case rival.Count == 0:
		return race + locale.Fill("stakes.rival_there", rival)
	}
	return race + locale.Fill("stakes.rival", rival)
}
