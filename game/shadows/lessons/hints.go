package lessons

import (
	"stiny/engine/shadows"
	"stiny/game/locale"
)

// watchHint holds at any time, so it may outlast the turn's showing, which is too short to read it in.
const watchHint locale.ID = "guide.watch"

// firstTurns is how many a player ends before they surely know how to.
const firstTurns = 2

// hints lists what the player might do next.
func (s Standing) hints() []Lesson {
	var ids []locale.ID
	played := s.Views[0].Played
	isLeader := len(s.Views) > 1
	switch {
	case !isLeader && s.Views[0].Figure(s.Views[0].Viewer).Custody != nil:
		ids = append(ids, "guide.custody")
	case !s.Planning:
		ids = append(ids, watchHint)
	case s.Planned && played < firstTurns && isLeader:
		ids = append(ids, "guide.commit_team")
	case s.Planned && played < firstTurns:
		ids = append(ids, "guide.commit")
	case s.Planned:
	case played == 0 && isLeader:
		ids = append(ids, "guide.lead")
	case played == 0:
		ids = append(ids, s.startHint())
	default:
		for _, view := range s.Views {
			ids = append(ids, s.nextStep(view))
		}
	}
	var hints []Lesson
	for _, id := range ids {
		if id != "" {
			hints = append(hints, Lesson{ID: id})
		}
	}
	return hints
}

// startHint allows for a case that opens in the middle of a chase, where the usual first step would mislead.
func (s Standing) startHint() locale.ID {
	if s.Views[0].SealsThatAre(shadows.Carried) > 0 {
		return s.nextStep(s.Views[0])
	}
	return locale.Of("guide", s.team()+"_start")
}

// nextStep is empty if there is nothing to suggest.
func (s Standing) nextStep(view *shadows.View) locale.ID {
	me := view.Figure(view.Viewer)
	switch {
	case me.Custody != nil:
		return ""
	case can(view, shadows.Deliver) && s.isOpponentNear(view):
		return "guide.deliver_pressed"
	case can(view, shadows.Deliver):
		return "guide.deliver"
	case can(view, shadows.Take):
		return "guide.take"
	case freshOpponentWithin(view, max(s.Rules.Sight, s.Rules.Earshot)):
		return locale.Of("guide", me.Team+"_contact")
	case me.Carrying && me.Target == "":
		return "guide.carry"
	case me.Team == shadows.Detectives && view.SealsThatAre(shadows.Carried) > 0:
		return "guide.alarm"
	case me.Target != "":
		return "guide.hurry"
	case len(s.Views) == 1:
		return "guide.orders"
	}
	return ""
}
