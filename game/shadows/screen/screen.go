// Package screen is the pursuit's part of the window: the street behind the menu, its part of the set-up, and the map
// and panels of a match. Views and the user's input go in; scenes and decisions come out.
package screen

import (
	"time"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/moment"
	"stiny/game/screens"
	"stiny/game/screens/match"
	"stiny/game/shadows/draft"
	"stiny/game/shadows/sounds"
	"stiny/game/shadows/streets"
	"stiny/game/stage"
	"stiny/game/stage/ways"
	"stiny/game/ui"
)

// reactionTime is how long people react to a turn after it has been shown.
const reactionTime = 2 * time.Second

// matchScreen shows a match of the pursuit.
type matchScreen struct {
	match *match.Match
	rules shadows.Rules
	// team has the human's drafts, and draft is the selected one.
	team    *draft.Team
	draft   *draft.Draft
	quiet   quietTurns
	pointer restingPointer
	// toldOfPlacesOnly is true once a click beside a place has been explained.
	toldOfPlacesOnly bool
	ways             *ways.Index

	camera   cameraRig
	radio    radio
	cuts     cuts
	minimap  minimap
	guide    guide
	thinking thinking
	opening  opening

	headlines match.Banner
	// bests has the best moment of each view that has been asked about.
	bests    map[*shadows.View]moment.Moment
	surfaces sounds.Surfaces
	// loadingFor is how long the district has been waited for.
	loadingFor time.Duration

	// lookBack is for the end screen, once it has been worked out.
	lookBack      *lookBack
	lookBackBegun bool
	// finaleSet belongs to the drawing goroutine.
	finaleSet streets.FinaleSet
}

// NewMatch makes the pursuit's part of a match's screen.
func NewMatch(m *match.Match) match.Game {
	s := &matchScreen{match: m, rules: m.Rules.(shadows.Rules), ways: ways.Of(m.District)}
	s.bests = map[*shadows.View]moment.Moment{}
	s.surfaces = sounds.Surfaces{}
	s.radio = radio{speech: m.Speech, language: m.Language}
	m.Playback.Amend(joinViews)
	s.beginDrafts("")
	s.resetCamera()
	return s
}

// view is a turn of the history, as the side that a spectator has chosen knows it.
func (s *matchScreen) view(at int) *shadows.View {
	return s.match.Playback.View(at).Own.(*shadows.View)
}

func (s *matchScreen) settledView() *shadows.View { return s.view(s.match.Playback.SettledAt()) }

func (s *matchScreen) resetCamera() {
	s.camera.directed = s.match.Playback.Current().Spectating()
	s.camera.showOverview()
}

// ActorsAreSecret is false, since everyone who is free acts in every turn.
func (*matchScreen) ActorsAreSecret(engine.View) bool { return false }

func (s *matchScreen) Show(u *ui.UI) {
	s.watchQuietTurns(u)
	s.advance(u)
	view := s.settledView()
	s.followWithDrafts(view)
	if s.showCut(u) {
		return
	}
	s.hideStaleScene(u)
	if s.match.ShowsResult() {
		s.showFinale(u)
		return
	}

	layout := s.match.WithChances(match.LayOut(u))
	if !view.Spectating() {
		layout = match.LayOutSmall(u)
	}
	instant := s.instant(u)
	// The scene comes first, since the panels lie on top of it.
	loaded := screens.ShowsDistrict(s.match.Viewport, s.match.District)
	var touch ui.Touch
	if loaded {
		touch = u.Zone(ui.Scene, u.Screen, true)
	}
	s.moveCamera(u, instant, layout.Open, touch)
	if loaded {
		s.showScene(u, &layout, instant, touch)
		if !s.opening.holdsMatch() {
			s.showPanels(u, layout, view)
		}
		s.showOpening(u, view)
	} else {
		s.showLoading(u)
	}
	if s.draft.Reporting {
		s.showReport(u)
	}

	instant.Camera = s.camera.current
	instant.Planning = s.planning()
	s.think(u, &instant)
	s.match.Viewport.Ask(instant)
	s.setAmbience(instant)
}

func (s *matchScreen) advance(u *ui.UI) {
	m := s.match
	held := !screens.ShowsDistrict(m.Viewport, m.District) || s.radio.holdsNextTurn() || s.opening.holdsMatch()
	play := func(seconds float32) { s.play(u, seconds) }
	changedSeats := m.Advance(u, play, held)
	if changedSeats {
		s.resetCamera()
	}
	s.followWithCuts()
	if !m.Dialogs.AnyOpen() {
		s.radio.follow(s.view(m.Playback.At()), m.Playback)
		s.radio.advance(u.Input.Elapsed, m.Playback.Speed, &s.cuts)
	}
	if s.radio.current != nil {
		u.KeepAwake()
	}
	if m.JustSettled() {
		s.announceTurn(u)
	}
}

// progressAfter moves a turn on by some seconds. A turn takes as long as real legs would. From the street that is
// half a minute, so it shows the start, cuts to just before the climax, and cuts again after it.
func progressAfter(instant streets.Instant, seconds float32) float32 {
	// These are in seconds.
	const shortest, opening, closing, aftermath = 2.4, 3, 4, 2.5
	length := max(shortest, instant.LeastSeconds())
	progress := instant.Progress + seconds/length
	now := progress * length
	climax := instant.Climax() * length
	switch {
	case now > climax+aftermath && length > opening+closing+aftermath:
		return 1
	case now > opening && now < climax-closing-aftermath:
		return (climax - closing) / length
	}
	return progress
}

// instant is the scene as it stands in this tick.
func (s *matchScreen) instant(u *ui.UI) streets.Instant {
	m := s.match
	p := m.Playback
	instant := streets.Instant{
		District:      m.District,
		View:          s.view(p.At()),
		Progress:      p.Progress,
		Fresh:         p.Rested() < reactionTime,
		Language:      m.Settings.Window.Language,
		Clock:         m.Clock,
		Weather:       m.Weather,
		ReducedMotion: m.Settings.Window.ReducedMotion,
		Dusk:          streets.DuskAt(s.settledView().Played, s.rules),
		Camera:        s.camera.current,
		Size:          u.Window,
		Scale:         u.Scale,
	}
	if s.radio.current != nil {
		instant.Speaker = s.radio.current.line.Speaker.ID
		// From above nobody can see lips, and the scene need not be drawn again for them.
		if s.cuts.playing != nil || instant.Camera.Distance <= stage.StreetDistance {
			instant.Lips = m.Speech.Now().LipsOf(instant.Speaker)
		}
	}
	if town := s.town(); town != nil {
		instant.Land = town.Land
	}
	if p.Moving() {
		instant.Before = s.settledView()
	}
	return instant
}

// town is nil until the district has been built, which the viewport does on its own goroutine.
func (s *matchScreen) town() *stage.Town {
	viewport := s.match.Viewport
	if !screens.ShowsDistrict(viewport, s.match.District) || viewport.Shown().Town.Land == nil {
		return nil
	}
	return viewport.Shown().Town
}

// showLoading stands in for the whole screen while the district is being built, with its plan to study meanwhile.
func (s *matchScreen) showLoading(u *ui.UI) {
	const side = 400
	u.Fill(u.Screen, 0, ui.Night)
	r := u.Screen.Centre(side, side+130)
	u.Text(r.CutTop(48), screens.MapTitle(s.match.District), ui.Title.At(ui.Middle))
	u.Picture(r.CutTop(side), s.minimap.chartOf(s.match.District).Image)
	u.Sweep(r.CutTop(28))
	s.loadingFor += u.Input.Elapsed
	row := r.CutTop(22)
	u.Text(row, locale.Text("app.loading"), ui.Body)
	u.Text(row, locale.Fill("making.seconds", locale.Args{Count: int(s.loadingFor.Seconds())}), ui.Small.At(ui.Right))
	u.Paragraph(&r, stage.MapNotice(s.match.District), ui.Small)
}

// showScene describes all that lies over the open part of the map.
func (s *matchScreen) showScene(u *ui.UI, layout *match.Layout, instant streets.Instant, touch ui.Touch) {
	m := s.match
	ownPeople := s.showLabels(u, layout.Open, touch, instant)
	if s.opening.holdsMatch() {
		screens.ShowCredit(u, u.Screen.Inset(ui.Margin, 0), m.Viewport, m.District)
		return
	}
	s.showMinimap(u, layout, instant)
	buttonsWidth := s.showThinking(u, layout, instant)
	open := layout.Open
	besideButtons := open
	// In a narrow window the credit would have no room beside them, and must still be read.
	const leastCreditWidth = 110
	besideButtons.CutLeft(min(buttonsWidth, max(open.W-leastCreditWidth, 0)))
	screens.ShowCredit(u, besideButtons, m.Viewport, m.District)
	open.CutBottom(creditHeight)
	s.opening.banner.Show(u, &open, s.opening.lineBeside(s.settledView()), ownPeople)
	s.headlines.Show(u, &open, m.Headlines(u, open.W), ownPeople)
	s.showNotes(u, &open)
	s.radio.show(u, open, s.camera.current.Distance <= stage.StreetDistance)
}

func (s *matchScreen) showPanels(u *ui.UI, layout match.Layout, view *shadows.View) {
	m := s.match
	// The legend comes and goes, and takes no room from the journal.
	areaOnTheMap := u.PanelArea()
	bar := u.Panel("bar", layout.Bar)
	if s.draft.Open() && m.Stopped() == nil {
		s.showActions(u, bar)
	} else {
		m.ShowPlayback(u, bar, s.playbackBar(view))
	}
	s.showTools(u, u.Panel("tools", layout.Tools), s.draft.View)

	s.showStatus(u, &layout.Left, view)
	layout.Left.CutTop(ui.Gap)
	s.showCast(u, &layout.Left, view)

	if s.draft.Reading {
		s.showPlaques(u, &layout.Right)
	} else {
		s.showGoals(u, &layout.Right, view)
		s.showPacts(u, &layout.Right)
	}
	pad := s.pad(view)
	pad.FoldedHeight = layout.SpareHeight(u, u.PanelArea()-areaOnTheMap)
	s.showGuide(u, &layout.Right, view)
	m.ShowJournal(u, layout.Right, m.Narrator(m.Playback.SettledAt()), pad)
}

func (s *matchScreen) pad(view *shadows.View) match.Pad {
	pad := match.Pad{TalkTab: locale.Text("journal.radio"), MessageLength: s.rules.MessageLength, DiaryLength: s.rules.DiaryLength}
	pad.Small = !view.Spectating()
	pad.NoTabs = s.team.Leads()
	if !view.Spectating() && !s.team.Leads() && view.Outcome == nil && view.Figure(view.Viewer).Custody == nil {
		pad.MessageHint = locale.Text("journal.message_hint")
	}
	return pad
}
