package streets

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/shadows/narration"
	"stiny/game/shadows/outlook"
	"stiny/game/stage"
	"stiny/scene/actor"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// addEvidence puts up the signs of the settled view: hideouts, witnesses and what they told, barking and alarms.
func (p picture) addEvidence() {
	view := p.settled()
	trail := outlook.TrailOf(view)
	p.addHideouts()
	for _, passing := range trail.Passings {
		p.addPassing(passing)
	}
	for _, witness := range view.Witnesses {
		p.addWitness(witness, trail.ToldAt(witness.Node))
	}
	for _, bark := range trail.Barks {
		at := p.Stand(district.Location{Point: bark.Point})
		p.addSign(sign{glyph: roofGlyph, color: TrailInk, radius: 9, opacity: fadedByAge(bark.Age), loud: true}, at)
		text := locale.Fill("label.barking", locale.Args{Who: view.Figure(bark.Who).Name})
		p.addNote(text, ago(bark.Age), TrailInk, at, view.Team != shadows.Detectives)
	}
	if t := p.shownThinking(); t != nil && t.thieves != nil {
		for _, alarm := range t.outlook.Alarms {
			p.addNote(locale.Text("label.alarm"), ago(alarm.Age), TrailInk, p.StandOn(alarm.Node), alarm.Age > 1)
		}
	}
}

// ago words an age in turns.
func ago(age int) string {
	if age == 0 {
		return locale.Text("label.just_now")
	}
	return locale.Fill("label.turns_ago", locale.Args{Count: age})
}

func fadedByAge(age int) float32 { return max(1-0.17*float32(age), 0.4) }

func (p picture) addHideouts() {
	t := p.restingThinking()
	if t == nil {
		return
	}
	for _, hideout := range t.hideouts {
		s := sign{glyph: doorGlyph, color: stage.White, radius: 7, opacity: 1}
		if hideout.Searched {
			s.glyph = tickGlyph
			s.color = stage.TeamColor(shadows.Detectives)
		}
		p.addSign(s, p.StandOn(hideout.Node))
	}
}

// addPassing points the way that a witness saw a Shadow go. Where that is the last news of them, their own mark names them.
func (p picture) addPassing(passing shadows.Passing) {
	view := p.settled()
	age := view.Played - passing.Turn
	at := p.Stand(district.Location{Point: passing.Point})
	if passing.Heading != "" {
		p.addArrow(at, bearingOf(passing.Heading), TrailInk, fadedByAge(age))
	}
	figure := view.Figure(passing.Who)
	isLastNews := figure.LastSeen != nil && figure.LastSeen.Witnessed && figure.LastSeen.Point == passing.Point
	if !isLastNews && view.Team == shadows.Detectives {
		p.addNote(figure.Name, ago(age), TrailInk, p.StandOn(passing.Corner), true)
	}
}

// addWitness stands one in the street, or shows an eye from above. The eye is dim if they were just asked and had no news.
func (p picture) addWitness(witness shadows.Witness, hasTold bool) {
	view := p.settled()
	at := p.StandOn(witness.Node)
	if p.Enlargement(at) <= tokenSize {
		p.standWitness(witness.Node, at)
	}
	s := sign{glyph: eyeGlyph, color: stage.White, radius: 8.5, opacity: 0.95}
	note := ""
	switch {
	case hasTold:
		s.color = TrailInk
		s.loud = true
	case witness.Asked > 0:
		age := view.Played - witness.Asked
		note = locale.Fill("label.no_news", locale.Args{Text: ago(age)})
		s.opacity = min(0.5+0.15*float32(age), s.opacity)
	}
	if t := p.restingThinking(); t != nil {
		reach := t.outlook.Rules.WitnessSight
		pointedAt := t.attention.OnWitness && t.attention.Witness == witness.Node
		switch {
		case slices.Contains(t.noticing, witness.Node):
			s.color = DangerInk
			s.loud = true
			p.addWatchedGround(at, reach, DangerInk)
			p.addNote(locale.Fill("label.will_be_seen", locale.Args{Who: view.Figure(p.selected()).Name}), "", DangerInk, at, true)
		case pointedAt:
			p.addWatchedGround(at, reach, stage.White)
			p.addNote(narration.WitnessLabel(p.District, witness.Node), note, stage.White, at, false)
		case slices.Contains(t.noticingLater, witness.Node):
			p.addWatchedGround(at, reach, stage.White)
		}
	}
	p.addSign(s, at)
}

func (p picture) addWatchedGround(at mgl32.Vec3, reach district.Length, color mesh.Color) {
	const sides = 40
	p.addWideDisc(color.Fade(0.13*p.aloft()), at, mesh.Metres(reach), sides)
	p.addWideLoop(color.Fade(0.65*p.aloft()), at, mesh.Metres(reach), 1.8*p.unit(at), sides)
}

// standWitness finds room beside the corner, off the ways that people walk.
func (p picture) standWitness(corner district.NodeID, at mgl32.Vec3) {
	const tries, aside, bodyRadius, seenWithin = 12, 3.2, 0.4, 150
	if at.Sub(p.Camera.Target).Len() > seenWithin {
		return
	}
	for i := range tries {
		bearing := float32(i+int(corner)) * 2.4
		foot, onFloor := p.stepAside(at, mesh.Bearing(bearing).Mul(aside))
		if onFloor && !p.Town.Skyline.Contains(foot.Add(mesh.Up).Add(mesh.Bearing(bearing).Mul(bodyRadius))) {
			place := mesh.Placed(foot, mesh.BearingOf(at.Sub(foot)), 1)
			p.Frame.Landmarks = append(p.Frame.Landmarks, render.Landmark{Mesh: actor.Watchman(), Place: place})
			p.nameWitness(corner, foot)
			return
		}
	}
}

// nameWitness labels one who is near a camera in the street, and in its view.
func (p picture) nameWitness(corner district.NodeID, foot mgl32.Vec3) {
	const namedWithin, height = 40, 2.2
	eye := p.Camera.Eye()
	if p.aloft() > 0 || foot.Sub(eye).Len() > namedWithin || p.District.Walled(mesh.PointOf(eye), mesh.PointOf(foot)) {
		return
	}
	head := mesh.Raised(foot, height)
	label := stage.Label{Kind: stage.NoteLabel, Text: narration.WitnessLabel(p.District, corner), Color: stage.White, Minor: true}
	label.Note = locale.Text("label.witness")
	label.Body = p.BoxAround(foot, head, 0.4)
	p.Label(label, head)
}

// addMeetings marks where plans can be intercepted. To a Shadow, one in the coming turn is the loudest thing on the map.
func (p picture) addMeetings() {
	t := p.restingThinking()
	if t == nil {
		return
	}
	for _, met := range t.meetings {
		opponent := p.View.Figure(met.Who)
		s := sign{glyph: alertGlyph, color: stage.TeamColor(opponent.Team), radius: 8, opacity: 1, loud: true}
		if met.Turns == 1 && opponent.Team == shadows.Detectives {
			s.color = DangerInk
			s.radius = 10
		}
		at := p.StandOn(met.Node)
		p.addSign(s, at)
		if !met.named {
			continue
		}
		note := locale.Text("label.this_turn")
		if met.Turns > 1 {
			note = locale.Fill("label.in_turns", locale.Args{Count: met.Turns})
		}
		if met.NeedsSprint {
			note = joinNotes(note, locale.Text("label.by_sprint"))
		}
		p.addNote(locale.Fill("label.here_first", locale.Args{Who: opponent.Name}), note, s.color, at, false)
	}
}

// addGhost marks where someone who is out of sight was last known to be, if anywhere. A glyph says how that is known, unless it is
// by sight, and the mark is solid while they are still there.
func (p picture) addGhost(figure shadows.Figure) {
	const staleAge = 4
	view := p.settled()
	seen := view.Figure(figure.ID).LastSeen
	if seen == nil {
		return
	}
	age := view.Played - seen.Turn
	color := stage.TeamColor(figure.Team)
	label := stage.Label{Kind: stage.GhostLabel, Seat: figure.ID, Text: figure.Name, Color: color}
	s := sign{color: color, radius: 9, opacity: fadedByAge(age), loud: age == 0 && !seen.Witnessed}
	id := locale.ID("label.was_seen")
	switch {
	case seen.Noticed:
		id = "label.was_noticed"
		s.glyph = alertGlyph
	case seen.Heard:
		id = "label.was_heard"
		s.glyph = soundGlyph
	case seen.Marked:
		id = "label.was_marked"
		s.glyph = aimGlyph
	case seen.Witnessed:
		id = "label.was_witnessed"
		s.glyph = eyeGlyph
	}
	label.Note = locale.Fill(id, locale.Args{Text: ago(age)})
	if seen.Carrying {
		label.Note = joinNotes(label.Note, locale.Text("label.seal"))
	}
	at := p.Stand(seen.Location())
	p.addRing(at, figure.Team, color.Fade(0.85*s.opacity))
	if s.glyph != nil {
		p.addSign(s, at)
	}
	// An old mark gives way to whatever else wants the room.
	label.Minor = age >= staleAge
	label.Far = label.Minor
	label.Clearance = p.signClearance()
	label.Body = p.BoxAround(at, at, 0.6*p.Enlargement(at))
	p.Label(label, at)
}
