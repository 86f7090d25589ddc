package screen

import (
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/forecast"
	"stiny/game/locale"
	"stiny/game/story"
	"stiny/scene/mesh"
)

// whereabouts says what the viewer knows of where someone is. The place is given apart where it may be left out for lack of room.
func (s *matchScreen) whereabouts(figure shadows.Figure, view *shadows.View) (words, place string) {
	d := s.match.District
	switch {
	case figure.Custody != nil:
		return s.describeCustody(figure, view), ""
	case view.Team != "" && figure.Team != view.Team:
		return s.describeOpponent(figure, view)
	}
	heading := story.PlaceName(d, figure.Target)
	area, _ := d.Place(d.AreaOf(figure.Location.Point))
	switch storey := s.storeyOf(figure.Location); {
	case figure.Target != "" && storey != "":
		return locale.Fill("status.heading_from", locale.Args{Text: storey, Place: heading}), ""
	case storey != "":
		return storey, area.Name
	case figure.Target != "":
		return locale.Fill("status.heading", locale.Args{Place: heading}), ""
	case d.Nodes[area.Node] == figure.Location.Point:
		return locale.Fill("status.at", locale.Args{Place: area.Name}), ""
	}
	return locale.Fill("status.near", locale.Args{Place: area.Name}), ""
}

// describeOpponent gives the source and the age of the latest that the team knows.
func (s *matchScreen) describeOpponent(figure shadows.Figure, view *shadows.View) (words, place string) {
	d := s.match.District
	seen := figure.LastSeen
	if figure.Location != nil {
		if storey := s.storeyOf(figure.Location); storey != "" {
			return storey, story.PlaceName(d, d.AreaOf(figure.Location.Point))
		}
		seen = &shadows.Sighting{Point: figure.Location.Point, Turn: view.Played, InSight: true, By: watcherOf(figure.ID, view)}
	}
	if trace, left := latestVagueTrace(s.team.Drafts[0].Forecast(), figure.ID); left && (seen == nil || trace.Turn > seen.Turn) {
		return withAge(locale.Name("known", trace.Source), trace.Age), ""
	}
	if seen == nil {
		return locale.Text("status.unseen"), ""
	}
	place = story.PlaceName(d, d.AreaOf(seen.Point))
	if seen.InSight && seen.By == "" {
		return locale.Text("known.in_sight"), place
	}
	return withAge(describeSource(*seen, view), view.Played-seen.Turn), place
}

// watcherOf is the teammate who has an opponent in sight. It is empty if the viewer has.
func watcherOf(opponent engine.SeatID, view *shadows.View) engine.SeatID {
	if view.Situation == nil {
		return ""
	}
	for _, known := range view.Situation.Opponents {
		if known.ID == opponent && known.InSight {
			return known.LastSeen.By
		}
	}
	return ""
}

// latestVagueTrace is the last climb, release or research of an opponent, none of which gives one spot.
func latestVagueTrace(f *forecast.Forecast, opponent engine.SeatID) (latest forecast.Trace, left bool) {
	if f == nil || f.Opponent(opponent) == nil {
		return latest, false
	}
	for _, trace := range f.Opponent(opponent).Traces {
		isVague := trace.Source == forecast.Climb || trace.Source == forecast.Release || trace.Source == forecast.Research
		if isVague && (!left || trace.Turn > latest.Turn) {
			latest = trace
			left = true
		}
	}
	return latest, left
}

func describeSource(seen shadows.Sighting, view *shadows.View) string {
	switch {
	case seen.Noticed:
		return locale.Text("known.lingering")
	case seen.Marked:
		return locale.Text("known.marked")
	case seen.Witnessed:
		return locale.Text("known.witnessed")
	case seen.Heard && seen.By != "":
		return locale.Fill("known.heard_by", locale.Args{Who: view.Figure(seen.By).Name})
	case seen.Heard:
		return locale.Text("known.heard")
	case seen.By != "":
		return locale.Fill("known.seen_by", locale.Args{Who: view.Figure(seen.By).Name})
	}
	return locale.Text("known.seen")
}

func withAge(source string, age int) string {
	if age == 0 {
		return locale.Fill("known.now", locale.Args{Text: source})
	}
	return locale.Fill("known.ago", locale.Args{Text: source, Count: age})
}

// storeyOf says that someone is on a bridge, under one or in a tunnel. It is empty in the open street, and for an unknown location.
func (s *matchScreen) storeyOf(at *district.Location) string {
	switch {
	case at == nil:
		return ""
	case at.Level.IsBridge():
		return locale.Text("status.on_bridge")
	case at.Level.IsTunnel():
		return locale.Text("status.in_tunnel")
	case s.camera.town == nil:
		return ""
	}
	land := s.camera.town.Land
	if _, covered := land.Ceiling(land.Stand(*at).Add(mesh.Up)); covered && s.ways.HasBridgeNear(at.Point) {
		return locale.Text("status.under_bridge")
	}
	return ""
}

func (s *matchScreen) describeCustody(figure shadows.Figure, view *shadows.View) string {
	custody := figure.Custody
	switch {
	case figure.IsHeldBeyond(s.rules.Turns) || view.Outcome != nil:
		return locale.Text("status.custody_to_end")
	case custody.Exit != "":
		exit := story.PlaceName(s.match.District, custody.Exit)
		return locale.Fill("status.custody_exit", locale.Args{Turn: custody.Release, Place: exit})
	}
	return locale.Fill("status.custody", locale.Args{Turn: custody.Release})
}
