// Package atelier is the screen on which the cast is met. A character or a model from a file goes in, to be looked at,
// directed, dressed, photographed, or cast in a part.
package atelier

import (
	"stiny/assets/content"
	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/engine"
	"stiny/game/controls"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/stage"
	studio "stiny/game/stage/atelier"
	"stiny/game/ui"
)

// Services are what the atelier needs.
type Services struct {
	Home     content.Home
	Jobs     *screens.Jobs
	Toasts   *screens.Toasts
	Viewport screens.Viewport
	Speech   screens.Speech
	OpenMenu func()
}

// Screen is the character studio.
type Screen struct {
	Services
	scene  studio.Scene
	lens   lens
	tab    tab
	clips  ui.Pager
	paused bool
	// gesture is the one that was asked for, until it is over.
	gesture humanoid.ClipName
	// line is what has been typed for someone to say.
	line string

	guest guest
	// nextGuest counts through those in the home's folder.
	nextGuest int
}

// guest is what is known of a model from a file.
type guest struct {
	name string
	// rig is nil unless it is human.
	rig *humanoid.Rig
	// problem says why it cannot be cast.
	problem error
}

// The sizes of the panels, in units.
const (
	barHeight    = 54
	castWidth    = 210
	toolsWidth   = 280
	buttonHeight = 28
)

// New opens on the whole cast.
func New(services Services) *Screen {
	s := &Screen{Services: services, tab: moodTab, lens: lens{framing: studio.WholeFigure}}
	s.scene.Rehearsal = &studio.Rehearsal{}
	s.scene.Lighting = studio.StudioLight
	return s
}

// Choose shows one character, or everyone for an empty seat.
func (s *Screen) Choose(seat engine.SeatID) {
	s.scene.Chosen = seat
	s.scene.Guest = nil
	if seat != "" {
		s.scene.Line = studio.LineOf(seat)
	}
	s.meetAnother()
}

// meetAnother ends what the last person was doing. One who follows another is framed in the same way.
func (s *Screen) meetAnother() {
	s.Speech.Hush()
	s.gesture = ""
	s.scene.Attire = studio.Attire{}
	if s.scene.Chosen == "" {
		s.lens.isUsers = false
		s.lens.framing = studio.WholeFigure
	}
	s.lens.frame(s.lens.framing)
}

// ShowGuest shows a model from a file.
func (s *Screen) ShowGuest(name string, m *model.Model) {
	s.Choose("")
	s.scene.Guest = m
	s.scene.Animation = 0
	s.guest = guest{name: name, problem: content.CheckCastable(m)}
	s.guest.rig, _ = humanoid.NewRig(m)
	s.clips.TurnTo(0, clipsPerPage)
	if s.playsOwnAnimations() {
		s.tab = motionTab
	}
}

func (s *Screen) showsOne() bool { return s.scene.Chosen != "" || s.scene.Guest != nil }

// playsOwnAnimations is true for a guest that cannot play the game's clips.
func (s *Screen) playsOwnAnimations() bool { return s.scene.Guest != nil && s.guest.rig == nil }

func (s *Screen) showsOneHuman() bool { return s.showsOne() && !s.playsOwnAnimations() }

// Show handles a tick.
func (s *Screen) Show(u *ui.UI) {
	open := u.Screen.Inset(ui.Margin, ui.Margin)
	bar := open.CutBottom(barHeight)
	open.CutBottom(ui.Gap)
	left := open.CutLeft(castWidth)
	right := open.CutRight(toolsWidth)

	shown := s.Viewport.Shown()
	showsAnotherLine := len(shown.Cast) > 0 && shown.Cast[s.scene.Speaker()] == nil
	if !shown.Frame.Studio || showsAnotherLine {
		u.Fill(u.Screen, 0, ui.Night)
		u.Text(open, locale.Text("atelier.loading"), ui.Heading.At(ui.Middle))
		shown = &stage.Picture{}
	}
	s.steer(u, open, shown)
	s.showNames(u, open, shown)
	s.showCaption(u, open)
	s.showCast(u, left, shown)
	s.showTools(u, right.CutBottom(toolsHeight), shown)
	right.CutBottom(ui.Gap)
	s.showCard(u, right, shown)
	s.showBar(u, bar)

	if u.Pressed(controls.Pause) {
		s.paused = !s.paused
	}
	s.advance(u, shown)
	s.scene.Size = u.Window
	s.scene.Scale = u.Scale
	s.Viewport.Ask(s.scene)
}

// showNames puts a button under each of those who stand in line, as long as it is clear of the panels and of the one before.
func (s *Screen) showNames(u *ui.UI, open ui.Rect, shown *stage.Picture) {
	var last ui.Rect
	for _, label := range shown.Labels {
		box := u.AtPixel(label.Anchor).Inset(-u.Width(label.Text, ui.Body)/2-7, -13)
		box.Y += 24
		if !u.Pixels(box).In(u.Pixels(open)) || u.Pixels(box).Overlaps(u.Pixels(last)) {
			continue
		}
		last = box
		u.Fill(box, 7, ui.Night.Fade(0.6))
		if u.Button(box, ui.Button{ID: ui.Sub("figure", label.Seat), Label: label.Text}) {
			s.Choose(label.Seat)
		}
	}
}
