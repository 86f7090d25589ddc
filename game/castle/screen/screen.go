// Package screen is the castle's part of the window: the table behind the menu, its part of the set-up, and the halls
// and panels of a match. Views and the user's input go in; scenes and decisions come out.
package screen

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/draft"
	"stiny/game/castle/halls"
	"stiny/game/castle/notebook"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/screens/match"
	"stiny/game/seen"
	"stiny/game/stage"
	"stiny/game/story"
	"stiny/game/ui"
	"stiny/scene/camera"
)

const (
	// shortestRound is in seconds.
	shortestRound = 0.3
	// usualRounds is about how many a match has.
	usualRounds = 46
)

// matchScreen shows a match in the castle.
type matchScreen struct {
	match *match.Match
	rules castle.Rules
	draft *draft.Draft
	// seen has the hints that the user has had, in any match.
	seen map[locale.ID]bool

	// viewer is the human's seat, or the spectator. The rest of this group begins afresh when that changes.
	viewer engine.SeatID
	marks  notebook.Marks
	// newsSince is the turn of the human's last decision.
	newsSince int
	opening   opening
	exit      exit

	// beats play the round that the scene shows, and rest is its scene afterwards. All are made from staged.
	staged staging
	beats  []*halls.Beat
	rest   *halls.Beat
	// told is what the viewer has been shown so far, and all that a panel may draw from.
	told *castle.View
	// followed is the guest whose room is shown between rounds.
	followed engine.SeatID
	// cut is the camera that the beat asks for, and camera that as the viewer has moved it.
	cut, camera camera.Camera
	// detailsHeight is that of the draft's panel, when it was last shown.
	detailsHeight float32
	// spoken is what was said last.
	spoken spoken
	recap  recap
	// finale is nil until the end screen is shown.
	finale *halls.Beat
}

// staging is all that beats depend on.
type staging struct {
	view     *castle.View
	followed engine.SeatID
	language engine.Language
}

// NewMatch makes the castle's part of a match's screen.
func NewMatch(m *match.Match) match.Game {
	s := &matchScreen{match: m, rules: m.Rules.(castle.Rules), seen: seen.Read(m.Settings.Match.Home), draft: &draft.Draft{}}
	s.told = s.view(0)
	return s
}

// view is a turn of the history, without its secrets if the spectator has hidden the roles.
func (s *matchScreen) view(at int) *castle.View { return s.match.Playback.View(at).Own.(*castle.View) }

// ActorsAreSecret is true for the faithful by night, when only the traitors act.
func (*matchScreen) ActorsAreSecret(view engine.View) bool { return sleeps(view.Own.(*castle.View)) }

func sleeps(view *castle.View) bool {
	return view.Phase == castle.Conclave && view.Team == castle.Faithful
}

func (s *matchScreen) Show(u *ui.UI) {
	m := s.match
	s.advance(u)
	settled := s.view(m.Playback.SettledAt())
	if s.marks == nil || settled.Viewer != s.viewer {
		s.seatViewer(settled)
	}
	if m.ChangingSeats() {
		s.opening = opening{}
	}
	if len(s.opening.beats) > 0 {
		s.showOpening(u)
		return
	}
	s.followWithDraft(settled)
	s.offerExit(settled)
	beat, progress := s.currentBeat()
	if m.ShowsResult() {
		s.showFinale(u)
		return
	}

	layout := m.WithChances(match.LayOut(u))
	s.showScene(u, layout.Open, beat, progress)
	s.showBar(u, layout, settled)
	s.showTools(u, u.Panel("tools", layout.Tools), s.told)
	showHour(u, &layout.Left, s.told)
	s.showGuests(u, layout.Left, s.told, beat.Subject)
	if !settled.Spectating() {
		s.showRole(u, &layout.Right, s.told)
	}
	m.ShowJournal(u, layout.Right, s.narrator(), s.pad(s.told))
	if s.draft.Open() {
		// The choices may fill the middle of the window, so a message lies on the journal, under its tabs.
		m.Toasts.MoveTo(layout.Right.Inset(ui.Gap, ui.Margin+match.BarRow))
	}
}

// showScene asks for a beat's picture and its sounds, and lays its words over the open part of it.
func (s *matchScreen) showScene(u *ui.UI, open ui.Rect, beat *halls.Beat, progress float32) {
	m := s.match
	s.moveCamera(u, beat, beat.CameraWithin(progress, u.Pixels(s.roomOfGuests(open)), u.Window))
	s.showNames(u, open)
	aboveSubtitle := showSubtitle(u, open, beat)
	s.showCeremony(u, aboveSubtitle, beat)

	m.Speaker.SetAmbience(s.ambience(beat, progress))
	speaking := s.speak(u, beat)
	moment := s.momentOf(u, beat, s.camera)
	moment.Progress = progress
	moment.Speaker = speaking.Speaker
	moment.Lips = speaking.Lips
	m.Viewport.Ask(moment)
}

// momentOf is the start of a beat, in the window.
func (s *matchScreen) momentOf(u *ui.UI, beat *halls.Beat, c camera.Camera) halls.Moment {
	m := s.match
	return halls.Moment{
		Beat:     beat,
		Clock:    m.Clock,
		Camera:   c,
		Size:     u.Window,
		Scale:    u.Scale,
		Language: m.Settings.Window.Language,
		Weather:  m.Weather,
	}
}

func showSubtitle(u *ui.UI, open ui.Rect, beat *halls.Beat) ui.Rect {
	announcer := ""
	if beat.Announced() {
		announcer = castle.Aurelian.Name
	}
	line := beat.Line
	if line.Speaker != nil && castle.ChairOf(line.Speaker.ID) >= 0 {
		// Last words must not be in the colour of a role that is told only after them.
		line.Speaker = &beat.View.Figure(line.Speaker.ID).Seat
	}
	return match.ShowSubtitle(u, open, line, announcer)
}

func (s *matchScreen) advance(u *ui.UI) {
	m := s.match
	play := func(seconds float32) {
		s.stageRound()
		next := m.Playback.Progress + seconds/max(halls.Duration(s.beats), shortestRound)
		if !s.wouldInterrupt(next) {
			m.Playback.Progress = next
		}
	}
	if len(s.opening.beats) == 0 {
		m.Advance(u, play, !m.Viewport.Shown().InKeep)
	}
	// The last round is left to be seen, since it tells who won.
	s.exit.jumping = s.exit.jumping && m.Playback.Current().Outcome == nil
	if s.exit.jumping && m.Playback.Moving() {
		m.Playback.Skip()
		m.Playback.Step()
	}
	s.stageRound()
	if m.JustSettled() && !s.exit.jumping {
		s.announceRound()
	}
}

// stageRound makes the beats again if what they depend on has changed.
func (s *matchScreen) stageRound() {
	at := s.match.Playback.At()
	view := s.view(at)
	if !view.Spectating() {
		s.followed = view.Viewer
	}
	now := staging{view: view, followed: s.followed, language: locale.Current()}
	if now == s.staged {
		return
	}
	s.staged = now
	s.rest = halls.AtRest(view, s.followed)
	s.beats = nil
	if at > 0 {
		s.beats = halls.Beats(s.view(at-1), view)
	}
}

// currentBeat returns what the scene shows and how far that has been played, and notes how much has been told.
func (s *matchScreen) currentBeat() (beat *halls.Beat, progress float32) {
	p := s.match.Playback
	if !p.Moving() || len(s.beats) == 0 {
		s.told = s.view(p.SettledAt())
		return s.rest, 0
	}
	beat, progress = halls.BeatAt(s.beats, p.Progress)
	s.told = toldBy(beat, s.view(p.At()))
	return beat, progress
}

// toldBy is a beat's view, with just those memories of its round that have been told.
func toldBy(beat *halls.Beat, after *castle.View) *castle.View {
	told := *beat.View
	untold, _ := slices.BinarySearchFunc(after.Memories, beat.ID+1, func(memory engine.Memory, id int) int { return memory.ID - id })
	told.Memories = after.Memories[:untold]
	return &told
}

// narrator has told just as much as the scene.
func (s *matchScreen) narrator() story.Narrator {
	narrator := s.match.Narrator(s.match.Playback.At())
	narrator.Memories = s.told.Memories
	narrator.Cast = s.told.Cast()
	return narrator
}

// moveCamera cuts to each new speaker, and lets the viewer look around in between.
func (s *matchScreen) moveCamera(u *ui.UI, beat *halls.Beat, cut camera.Camera) {
	const nearest = 1.5
	if cut != s.cut {
		s.cut = cut
		s.camera = cut
	}
	if move := screens.ReadOrbit(u, u.Zone(ui.Scene, u.Screen, true)); move.Moves() {
		farthest := max(beat.Place.Reach(), s.cut.Distance)
		s.camera = move.Apply(s.camera, u.Window, nearest)
		s.camera.Distance = min(s.camera.Distance, farthest)
	}
}

// showNames labels the picture that is on the screen.
func (s *matchScreen) showNames(u *ui.UI, open ui.Rect) {
	picture := s.match.Viewport.Shown()
	if !picture.InKeep {
		showLoading(u)
		return
	}
	for i, box := range match.ArrangeLabels(u, picture, open) {
		label := picture.Labels[i]
		if label.Kind == stage.FigureLabel && u.Zone(ui.Sub("figure", label.Seat), box, true).Clicked {
			s.pickGuest(label.Seat)
		}
		match.ShowLabel(u, box, label, false)
	}
}

// pickGuest aims the human's action at a guest, or takes a spectator to them.
func (s *matchScreen) pickGuest(seat engine.SeatID) {
	s.followed = seat
	s.draft.PointAt(seat)
}

func (s *matchScreen) showBar(u *ui.UI, layout match.Layout, view *castle.View) {
	bar := u.Panel("bar", layout.Bar)
	if s.draft.Open() && s.match.Stopped() == nil {
		s.showActions(u, bar, layout.Open)
		return
	}
	playback := match.Bar{
		Turns:      usualRounds,
		Absence:    s.absence(view),
		CameraHelp: locale.Text("castle.camera_help"),
		MarkTurn:   s.markRound,
		SkipLine:   s.skipLine,
	}
	if !view.Spectating() {
		playback.Playing = locale.Text("reveal.playing")
		playback.Skip = locale.Text("reveal.next_round")
	}
	if isOut(view) {
		playback.Options = s.exitOptions()
	} else {
		playback.Hurry = locale.Text("reveal.to_my_turn")
	}
	s.match.ShowPlayback(u, bar, playback)
}

// absence names those who are awaited only if the lord has called on them before everyone.
func (s *matchScreen) absence(view *castle.View) string {
	switch {
	case view.Spectating():
		return ""
	case isOut(view):
		return locale.Text("exit.you_are_out")
	case sleeps(view) && sleeps(s.told):
		return locale.Text("castle.you_sleep")
	case len(view.Called) > 0 && !slices.Contains(view.Called, view.Viewer):
		return locale.Fill(locale.Of("awaited", view.Phase), locale.Args{Text: s.namesOf(view.Called)})
	}
	return ""
}

func (s *matchScreen) pad(view *castle.View) match.Pad {
	pad := match.Pad{TalkTab: locale.Text("journal.talk"), MessageLength: s.rules.MessageLength, DiaryLength: s.rules.DiaryLength}
	if !view.Spectating() && view.Outcome == nil && view.Figure(view.Viewer).Fate == nil {
		pad.MessageHint = locale.Text("journal.talk_hint")
	}
	return pad
}
