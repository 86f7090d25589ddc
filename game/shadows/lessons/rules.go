package lessons

import (
	"cmp"
	"slices"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/shadows/moments"
)

// freshTurns is how long a bite can wait for its lesson, behind others. After that the lesson waits for the next bite.
const freshTurns = 2

func bite(name string, args locale.Args) Lesson {
	return Lesson{ID: locale.Of("lesson", name), Args: args, Kind: Bite}
}

func chance(name string, args locale.Args) Lesson {
	return Lesson{ID: locale.Of("lesson", name), Args: args, Kind: Chance}
}

// bites lists the lessons of what has just happened: a find and what stopped the player's own work first, and then the latest.
func (s Standing) bites() []Lesson {
	var lessons []Lesson
	if turn := (moments.Turn{Before: cmp.Or(s.Before, s.Views[0]), View: s.Views[0]}); turn.HasFind() {
		lessons = append(lessons, bite("found", locale.Args{}))
	}
	if slices.ContainsFunc(s.Views, s.wasInReachInVain) {
		lessons = append(lessons, bite("out_of_reach", locale.Args{Count: s.Rules.ArrestReach.Metres()}))
	}
	var others []Lesson
	for _, view := range s.Views {
		for _, memory := range slices.Backward(view.Memories) {
			if memory.Turn <= view.Played-freshTurns {
				break
			}
			lesson := s.biteOf(memory.Fact)
			if _, failed := memory.Fact.(shadows.Failed); failed {
				lessons = append(lessons, lesson)
			} else {
				others = append(others, lesson)
			}
		}
		others = append(others, s.burden(view))
	}
	return slices.DeleteFunc(append(lessons, others...), func(lesson Lesson) bool { return lesson.ID == "" })
}

// wasInReachInVain is true of a detective who came near enough to a Shadow in sight, and neither arrested them nor was diverted.
func (s Standing) wasInReachInVain(view *shadows.View) bool {
	if view.Team != shadows.Detectives {
		return false
	}
	for fact := range view.Latest() {
		if diversion, isDiversion := fact.(shadows.Diverted); isDiversion && diversion.Detective == view.Viewer {
			return false
		}
	}
	me := view.Figure(view.Viewer)
	for _, figure := range view.Figures {
		if figure.Team == view.Team || figure.Custody != nil {
			continue
		}
		for tick, there := range figure.Track {
			if here := me.Track[tick]; here != nil && there != nil && here.Point.Within(s.Rules.ArrestReach, there.Point) {
				return true
			}
		}
	}
	return false
}

func (s Standing) burden(view *shadows.View) Lesson {
	me := view.Figure(view.Viewer)
	loss := s.Rules.Pace(shadows.Gait{Talent: me.Talent}) - s.Rules.Pace(shadows.Gait{Talent: me.Talent, Carrying: true})
	if !me.Carrying || loss <= 0 {
		return Lesson{}
	}
	return bite("burden", locale.Args{Who: me.Name, Count: loss.Metres()})
}

// biteOf returns no lesson for a fact that explains itself.
func (s Standing) biteOf(fact engine.Fact) Lesson {
	r := s.Rules
	switch fact := fact.(type) {
	case shadows.FootstepsHeard:
		return bite("footsteps", locale.Args{Count: r.FaintEarshot.Metres()})
	case shadows.Heard:
		if s.team() == shadows.Detectives {
			return bite("lookout", locale.Args{Count: r.LookoutEarshot.Metres()})
		}
		return bite("earshot", locale.Args{Count: r.Earshot.Metres()})
	case shadows.ClueGiven:
		return bite("clue", locale.Args{Count: r.ClueEvery})
	case shadows.Witnessed:
		return bite("witnessed", locale.Args{Count: r.WitnessMemory, Last: r.WitnessSight.Metres()})
	case shadows.Testified:
		if asker := s.Views[0].Figure(fact.Asker); asker.Talent == shadows.Tracker {
			return bite("tracker", locale.Args{Who: asker.Name, Count: r.TrackerReach.Metres(), Last: r.AskingReach.Metres()})
		}
		return bite("testimony", locale.Args{Count: r.WitnessMemory, Last: r.AskingReach.Metres()})
	case shadows.SealMarked:
		return bite("marked_"+string(s.team()), locale.Args{Count: r.MarkTurns})
	case shadows.SealMoved:
		return bite("moved", locale.Args{Count: r.WatchTurns, Last: r.Near.Metres()})
	case shadows.CacheSeen:
		if fact.Seal && r.WatchTurns > 0 {
			return bite("watching", locale.Args{Count: r.WatchTurns, Last: r.Near.Metres()})
		}
	case shadows.Noticed:
		return bite("noticed", locale.Args{Count: r.LingerTurns, Last: r.Near.Metres()})
	case shadows.Diverted:
		return bite("diverted", locale.Args{})
	case shadows.ExitClosing:
		return bite("closure", locale.Args{Count: r.ClosureTurns})
	case shadows.Climbed:
		return bite("barking", locale.Args{Count: r.ClimbReach.Metres()})
	case shadows.Sprinted:
		return bite("sprint", locale.Args{Count: r.Sprint.Metres(), Last: r.Walk.Metres()})
	case shadows.Hid:
		if s.holds(fact.Who) {
			return bite("hidden", locale.Args{})
		}
	case shadows.Failed:
		if fact.Reason == shadows.ArrestedFirst {
			return bite("interrupted", locale.Args{})
		}
	case shadows.Arrested:
		return bite("custody", locale.Args{Count: r.CustodyTurns, Last: r.ArrestReach.Metres()})
	case shadows.SealReturned:
		if r.CatchesToWin > 0 {
			return bite("caught", locale.Args{Count: r.CatchesToWin})
		}
	}
	return Lesson{}
}

// chances lists the lessons of what one of the player's characters can do in this turn, and has reason to.
func (s Standing) chances() []Lesson {
	r := s.Rules
	var lessons []Lesson
	for _, view := range s.Views {
		isPressed := freshOpponentWithin(view, r.Walk+r.ArrestReach)
		if isPressed && can(view, shadows.Hide) {
			lessons = append(lessons, chance("hide", locale.Args{}))
		}
		if can(view, shadows.Pass) {
			lessons = append(lessons, chance("pass", locale.Args{Count: r.PassReach.Metres()}))
		}
		if isPressed && can(view, shadows.Climb) {
			lessons = append(lessons, chance("climb", locale.Args{Count: r.ClimbReach.Metres()}))
		}
		if isPressed && can(view, shadows.Diversion) {
			lessons = append(lessons, chance("diversion", locale.Args{}))
		}
		if lost := s.lostNear(view); lost != "" && can(view, shadows.SearchFor) {
			reach := r.SearchReachOf(view.Figure(view.Viewer).Talent)
			lessons = append(lessons, chance("search", locale.Args{Who: lost, Count: reach.Metres(), Last: r.SearchDelay.Metres()}))
		}
		if r.QuickResearch && can(view, shadows.Research) {
			lessons = append(lessons, chance("plaques", locale.Args{Count: r.Reward}))
		}
	}
	return lessons
}

// lostNear names a Shadow who was placed within the viewer's walk, and of whom there has been no sign for a whole turn.
func (s Standing) lostNear(view *shadows.View) string {
	me := view.Figure(view.Viewer).Location
	if me == nil {
		return ""
	}
	for _, figure := range view.Figures {
		seen := figure.LastSeen
		if seen == nil || figure.Custody != nil || !seen.Point.Within(s.Rules.Walk, me.Point) {
			continue
		}
		goneAtOnce := seen.Turn == view.Played && view.Played > 0 && seen.IsGlimpse() && seen.Tick == 0
		if goneAtOnce || seen.Turn == view.Played-1 {
			return figure.Name
		}
	}
	return ""
}

// warnings lists what the other side could soon do to the player, so that it is known before it hurts.
func (s Standing) warnings() []Lesson {
	r := s.Rules
	var lessons []Lesson
	if s.Views[0].ShadowsAtLarge() == 1 {
		lessons = append(lessons, chance("last_free", locale.Args{}))
	}
	for _, view := range s.Views {
		isHunting := view.Team == shadows.Detectives && s.isOpponentNear(view)
		if isHunting && r.HideoutSpacing > 0 {
			lessons = append(lessons, chance("they_hide", locale.Args{}))
		}
		if isHunting && r.Diversions {
			lessons = append(lessons, chance("they_divert", locale.Args{}))
		}
		if view.Figure(view.Viewer).Carrying && r.ClosureTurns > 0 && !slices.ContainsFunc(view.Memories, isClosure) {
			lessons = append(lessons, chance("they_close", locale.Args{Count: r.ClosureTurns}))
		}
	}
	return lessons
}

func isClosure(memory engine.Memory) bool {
	_, closing := memory.Fact.(shadows.ExitClosing)
	return closing
}
