package screen

import (
	"slices"

	"stiny/engine/shadows"
	"stiny/engine/street"
	"stiny/game/controls"
	"stiny/game/locale"
	"stiny/game/moment"
	"stiny/game/screens"
	"stiny/game/screens/match"
	"stiny/game/shadows/moments"
	"stiny/game/shadows/sounds"
	"stiny/game/shadows/staging"
	"stiny/game/shadows/streets"
	"stiny/game/ui"
)

// fastestWithScenes is the highest speed at which scenes are shown.
const fastestWithScenes = 2

// cuts is the staged scenes of the turn that is moving. The turn stands still while one is played.
type cuts struct {
	chooser moments.Chooser
	// turn is the one that waiting was chosen for.
	turn    moments.Turn
	waiting []*staging.Scene
	// playing is nil between scenes, and second is how far it has come.
	playing *staging.Scene
	second  float32
	stakes  string
	// sounded is true once a scene of the turn has made its sound, and cued once the one that is playing has.
	sounded, cued bool
}

// turn is the one at an index of the history, which must not be the first.
func (s *matchScreen) turn(at int) moments.Turn {
	return moments.Turn{District: s.match.District, Before: s.view(at - 1), View: s.view(at)}
}

// followWithCuts chooses the scenes of a turn as it begins to move: a player's own, or the director's.
func (s *matchScreen) followWithCuts() {
	p := s.match.Playback
	c := &s.cuts
	if !p.Moving() {
		*c = cuts{chooser: c.chooser, sounded: c.sounded}
		return
	}
	turn := s.turn(p.At())
	if turn == c.turn {
		return
	}
	*c = cuts{chooser: c.chooser, turn: turn}
	c.chooser.Own = nil
	if !turn.View.Spectating() {
		c.chooser.Own = s.heldSeats()
	}
	if !s.wantsScenes(turn.View) {
		return
	}
	c.waiting = staging.Choose(turn, &c.chooser)
	if slices.ContainsFunc(c.waiting, func(scene *staging.Scene) bool { return scene.Weight >= moment.Major }) {
		p.Hurrying = false
	}
}

func (s *matchScreen) wantsScenes(view *shadows.View) bool {
	m := s.match
	return m.Settings.Window.Scenes && m.Playback.Speed <= fastestWithScenes && (s.camera.directed || !view.Spectating())
}

// play lets some seconds of a moving turn pass, in a scene or on the map.
func (s *matchScreen) play(u *ui.UI, seconds float32) {
	p := s.match.Playback
	c := &s.cuts
	if p.Hurrying || !s.wantsScenes(s.view(p.At())) {
		c.waiting = nil
		c.playing = nil
	}
	if c.playing != nil {
		s.playScene(seconds)
		return
	}
	next := progressAfter(s.instant(u), seconds)
	// A turn is over once its progress is 1, so a scene at its end comes just before.
	const almostOver = 0.9999
	if len(c.waiting) > 0 {
		if due := min(float32(c.waiting[0].Tick)/street.Ticks, almostOver); next >= due {
			next = max(due, p.Progress)
			s.beginScene()
		}
	}
	p.Progress = next
}

func (s *matchScreen) beginScene() {
	c := &s.cuts
	c.playing = c.waiting[0]
	c.waiting = c.waiting[1:]
	c.second = 0
	c.stakes = c.turn.Stakes(c.playing.Moment, s.rules)
	c.cued = false
	s.radio.beginScene(c.playing)
}

func (s *matchScreen) playScene(seconds float32) {
	c := &s.cuts
	if !s.showsScene() {
		return
	}
	c.second += seconds
	if !c.cued && c.second >= c.playing.Peak-sounds.CueLead {
		s.match.Speaker.Play(sounds.CueOf(c.playing.Kind))
		c.cued = true
		c.sounded = true
	}
	if c.second >= c.playing.Seconds() {
		s.endScene()
	}
}

// showsScene is true once the picture on the screen is that of the scene being played. It is drawn on another goroutine, and may be late.
func (s *matchScreen) showsScene() bool {
	return s.match.Viewport.Shown().Moment == s.cuts.playing.Moment
}

// endScene goes straight on to another at the same tick, or to the turn's end, with no glimpse of the map between.
func (s *matchScreen) endScene() {
	c := &s.cuts
	tick := c.playing.Tick
	c.playing = nil
	switch {
	case len(c.waiting) > 0 && c.waiting[0].Tick == tick:
		s.beginScene()
	case tick == street.Ticks:
		s.match.Playback.Progress = 1
	}
}

// showCut describes the screen while a scene is played, and reports whether one is.
func (s *matchScreen) showCut(u *ui.UI) bool {
	m := s.match
	c := &s.cuts
	if c.playing == nil {
		return false
	}
	cut := streets.Cut{Instant: s.instant(u), Scene: c.playing, Second: c.second}
	clicked := u.Zone("skip", u.Screen, true).Clicked
	m.Viewport.Ask(cut)
	s.setAmbienceOfCut()
	// A scene's first frame may take seconds. Until then its title is over the map, but never over another scene.
	if !s.showsScene() {
		s.hideStaleScene(u)
	}
	s.showTitle(u)

	isSpectating := c.turn.View.Spectating()
	notSkipping := []controls.Action{controls.Cancel, controls.FullScreen}
	if isSpectating {
		m.ShowPauseAlone(u)
		notSkipping = append(notSkipping, controls.Pause)
	}
	if !m.Dialogs.AnyOpen() && (clicked || u.PressedAnyBut(notSkipping...)) {
		s.endScene()
	}
	return true
}

func (s *matchScreen) showTitle(u *ui.UI) {
	m := s.match
	c := &s.cuts
	title := match.Title{Text: c.turn.Title(c.playing.Moment), Stakes: c.stakes, Hint: locale.Text("cut.skip")}
	switch {
	case m.Playback.Frozen():
		title.Hint = locale.Text("cut.paused")
	case c.turn.View.Spectating():
		title.Hint = locale.Text("cut.skip_or_pause")
	}
	open := match.ShowTitle(u, title)
	screens.ShowCredit(u, open.Inset(ui.Margin, 0), m.Viewport, m.District)
	s.radio.showInScene(u, open)
}

// hideStaleScene keeps the last picture of a scene from showing under the panels or under the next title, until what follows is drawn.
func (s *matchScreen) hideStaleScene(u *ui.UI) {
	if s.match.Viewport.Shown().Moment.Kind != "" {
		u.Fill(u.Screen, 0, ui.Night)
	}
}
