package draft

import (
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/forecast"
	"stiny/game/locale"
)

const (
	// freshTraceAge is the most turns for which a trace is worth a warning. After that, a detective can be almost anywhere.
	freshTraceAge = 2
	// dangerTurns is how soon a meeting must be to count as a danger. A later one needs the detective to guess the route.
	dangerTurns = 2
)

// Warning says what may spoil the plan, or the one under the pointer. It is empty if nothing is known to.
func (d *Draft) Warning() Note {
	if !d.Open() || d.WaitsForTarget() {
		return Note{}
	}
	d = d.Intended()
	if d.Action.Type == shadows.Take && d.catchesSeal {
		return Note{Weight: Danger, Text: locale.Text("warning.hands_full")}
	}
	work, site := d.workAhead()
	if work == "" {
		return Note{}
	}
	return d.warnOfArrest(work, site)
}

// warnOfArrest names everyone who can meet the character before a take or a delivery at a site is over.
func (d *Draft) warnOfArrest(work engine.ActionType, site district.NodeID) Note {
	isAtWork := d.Action.Type == work
	turnsToFinish := 1
	if !isAtWork {
		turnsToFinish += d.Planned().Turns
	}
	var sure, doubtful []string
	for _, meeting := range d.Forecast().Meetings(d.Choice.Position, site, d.Gait()) {
		if meeting.Age > freshTraceAge && !isAtWork {
			continue
		}
		if slices.Contains(d.diverted, meeting.Who) {
			// A diverted detective comes a turn later, which may be too late.
			meeting.Turns++
			if meeting.Turns > turnsToFinish {
				continue
			}
		}
		if doubt := d.doubtAbout(meeting); doubt != "" {
			doubtful = append(doubtful, doubt)
		} else {
			sure = append(sure, d.View.Figure(meeting.Who).Name)
		}
	}

	weight := Caution
	var sentences []string
	if len(sure) > 0 {
		weight = Danger
		sentences = append(sentences, locale.Fill("warning.can_reach", locale.Args{Who: strings.Join(sure, ", "), Count: len(sure)}))
	}
	if len(doubtful) > 0 {
		sentences = append(sentences, locale.Fill("warning.might_reach", locale.Args{Who: strings.Join(doubtful, ", ")}))
	}
	isClose := isAtWork || d.Planned().Turns <= 1
	if isClose && d.View.HearsFootsteps() {
		sentences = append(sentences, locale.Text("warning.footsteps"))
	}
	if len(sentences) == 0 {
		return Note{}
	}
	if isClose {
		sentences = append(sentences, locale.Name("warning", work))
	}
	return Note{Weight: weight, Text: strings.Join(sentences, " ")}
}

// doubtAbout names a detective with the reason why a meeting is unlikely. It is empty if there is no such reason.
func (d *Draft) doubtAbout(meeting forecast.Meeting) string {
	name := d.View.Figure(meeting.Who).Name
	trace, _ := d.Forecast().Opponent(meeting.Who).Latest()
	switch {
	case meeting.Age > 0:
		return locale.Fill("warning.by_old_trace", locale.Args{Who: name, Count: meeting.Age})
	case !trace.IsPresent():
		return locale.Fill("warning.by_vague_trace", locale.Args{Who: name})
	case meeting.NeedsSprint:
		return locale.Fill("warning.by_sprint", locale.Args{Who: name})
	case meeting.Turns > dangerTurns:
		return locale.Fill("warning.later", locale.Args{Who: name, Turn: d.View.Played + meeting.Turns})
	}
	return ""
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
