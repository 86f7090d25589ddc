package draft

import (
	"cmp"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/forecast"
	"stiny/game/locale"
)

// freshTraceAge is the most turns for which a trace is worth a warning. After that, a detective can be almost anywhere.
const freshTraceAge = 2

// Warning says what may spoil the plan, or the one under the pointer. It is empty if nothing is known to.
func (d *Draft) Warning() string {
	if !d.Open() || d.WaitsForTarget() {
		return ""
	}
	d = d.Intended()
	switch {
	case d.Action.Type == shadows.Take && d.catchesSeal:
		return locale.Text("warning.hands_full")
	case d.Action.Type == shadows.Hide && d.Me().MarkedUntil > 0:
		return locale.Text("warning.marked")
	}
	work, site := d.workAhead()
	if work == "" {
		return ""
	}
	meeting, met := d.likeliestMeeting(site)
	isAtWork := d.Action.Type == work
	if !met || meeting.Age > freshTraceAge && !isAtWork {
		return ""
	}
	warning := locale.Fill(locale.Of("warning", work), locale.Args{Who: d.View.Figure(meeting.Who).Name})
	switch {
	case meeting.Age > freshTraceAge:
		return locale.Fill("warning.by_old_trace", locale.Args{Text: warning, Count: meeting.Age})
	case meeting.NeedsSprint:
		return locale.Fill("warning.by_sprint", locale.Args{Text: warning})
	}
	return warning
}

// workAhead is the take or the delivery that the plan makes or walks to, and where. It is empty if there is none.
func (d *Draft) workAhead() (engine.ActionType, district.NodeID) {
	if d.View.Team != shadows.Shadows {
		return "", 0
	}
	verb := d.Action.Type
	if verb == shadows.Take || verb == shadows.Deliver {
		// Nobody is arrested in the turn of their release.
		if d.View.Situation.You.Safe {
			return "", 0
		}
		return verb, d.Choice.Position.To
	}
	place, isPlace := d.district.Place(district.PlaceID(d.Heading()))
	carrying := d.Gait().Carrying
	switch {
	case isPlace && carrying && place.Is(district.Exit):
		return shadows.Deliver, place.Node
	case isPlace && !carrying && d.hasSeal(d.Heading()):
		return shadows.Take, place.Node
	}
	return "", 0
}

// likeliestMeeting is that of the detective with the freshest trace, among those who can meet the character
// before the work at a site is over.
func (d *Draft) likeliestMeeting(site district.NodeID) (meeting forecast.Meeting, met bool) {
	meetings := d.Forecast().Meetings(d.Choice.Position, site, d.Gait())
	if len(meetings) == 0 {
		return forecast.Meeting{}, false
	}
	return slices.MinFunc(meetings, func(a, b forecast.Meeting) int { return cmp.Compare(a.Age, b.Age) }), true
}
