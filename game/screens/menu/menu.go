// Package menu is the first screen. The games that can be played go in, and a click leads to another screen or dialog.
// It also offers to download the real content.
package menu

import (
	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/session"
	"stiny/game/stage"
	"stiny/game/ui"
)

// Navigator is where the menu leads.
type Navigator interface {
	OpenSetup(playing bool)
	OpenPlaceForm()
	Resume(record.Glance)
	OpenLibrary(session.Library)
	OpenArena()
	OpenAtelier()
	OpenSettings()
	Quit()
}

// Services are what the menu needs.
type Services struct {
	Jobs      *screens.Jobs
	Dialogs   *screens.Dialogs
	Settings  *screens.Settings
	Viewport  screens.Viewport
	Navigator Navigator
	Download  *Download
}

// Game is one that the menu offers.
type Game struct {
	ID       engine.GameID
	Backdrop Backdrop
}

// Backdrop is a game's scene behind the menu.
type Backdrop interface {
	// Scene returns it so many seconds on, or nil while it is being prepared.
	Scene(u *ui.UI, seconds float64) stage.Scene
}

// BackdropServices are what a backdrop may need.
type BackdropServices struct {
	Jobs     *screens.Jobs
	Toasts   *screens.Toasts
	Settings *screens.Settings
	Viewport screens.Viewport
}

// Screen is the menu.
type Screen struct {
	Services
	games []Game
	// clock moves the backdrop, in seconds.
	clock float64
	// library is nil until the runs have been read.
	library *session.Library
}

// New starts to read the runs, which Continue and Replays need.
func New(services Services, games []Game) *Screen {
	s := &Screen{Services: services, games: games}
	home := s.Settings.Match.Home
	s.Jobs.Start(func() func() {
		library := session.OpenLibrary(home)
		return func() { s.library = &library }
	})
	return s
}

// Show handles a tick.
func (s *Screen) Show(u *ui.UI) {
	s.showBackdrop(u)
	if s.Dialogs.AnyOpen() {
		return
	}
	column := u.Screen.Inset(40, 0)
	r := u.Panel("menu", column.CutLeft(368).Centre(368, 536)).Inset(18, 18)
	s.showGames(u, &r)
	s.showButtons(u, r)
	s.Download.show(u, u.Screen.Inset(24, 32))
}

// showBackdrop lets the people move where frames are cheap, and else holds one sharp picture.
func (s *Screen) showBackdrop(u *ui.UI) {
	match := &s.Settings.Match
	for _, game := range s.games {
		if game.ID != match.Rules.Game() {
			continue
		}
		scene := game.Backdrop.Scene(u, s.clock)
		if scene == nil {
			continue
		}
		s.Viewport.Ask(scene)
		if u.Awake() && s.Viewport.Quick() && !s.Settings.Window.ReducedMotion {
			s.clock += u.Input.Elapsed.Seconds()
		}
	}
	if match.Game().OnMap {
		screens.ShowCredit(u, u.Screen, s.Viewport, match.District)
	}
}

// showGames cuts the chosen game's title and the choice of games from the top of r.
func (s *Screen) showGames(u *ui.UI, r *ui.Rect) {
	chosen := s.Settings.Match.Rules.Game()
	u.Text(r.CutTop(64), locale.Name("game", chosen), ui.Title.Sized(50))
	u.Text(r.CutTop(22), locale.Name("tagline", chosen), ui.Body.In(ui.Accent))
	r.CutTop(20)
	var ids []engine.GameID
	for _, game := range s.games {
		ids = append(ids, game.ID)
	}
	if ui.Choose(u, r.CutTop(32), "game", &chosen, locale.Names[engine.GameID]("game"), ids...) {
		s.Settings.ChooseGame(chosen)
	}
	r.CutTop(20)
}

func (s *Screen) showButtons(u *ui.UI, r ui.Rect) {
	play := button("play")
	play.Primary = true
	wide := []ui.Button{play, button("own_place"), button("watch"), s.continueButton()}
	switch ui.Clicked(wide, u.Grid(&r, 1, 38, wide...)) {
	case "play":
		s.Navigator.OpenSetup(true)
	case "own_place":
		s.Navigator.OpenPlaceForm()
	case "watch":
		s.Navigator.OpenSetup(false)
	case "continue":
		s.Navigator.Resume(*s.lastUnfinished())
	}

	replays := button("replays")
	replays.Disabled = s.library == nil
	narrow := []ui.Button{replays, button("arena"), button("atelier"), button("settings"), button("credits"), button("quit")}
	switch ui.Clicked(narrow, u.Grid(&r, 2, 38, narrow...)) {
	case "replays":
		s.Navigator.OpenLibrary(*s.library)
	case "arena":
		s.Navigator.OpenArena()
	case "atelier":
		s.Navigator.OpenAtelier()
	case "settings":
		s.Navigator.OpenSettings()
	case "credits":
		s.Dialogs.Open(credits{dialogs: s.Dialogs})
	case "quit":
		s.Navigator.Quit()
	}
}

func button(id ui.ID) ui.Button { return ui.Button{ID: id, Label: locale.Name("menu", id)} }

func (s *Screen) continueButton() ui.Button {
	b := button("continue")
	if run := s.lastUnfinished(); run != nil {
		b.Tip = screens.DescribeRun(*run) + "\n" + screens.SpendingNote(run.Protocol, run.Budget, s.Settings.Match.Profile)
	} else {
		b.Tip = locale.Text("menu.nothing_to_continue")
		b.Disabled = true
	}
	return b
}

// lastUnfinished is the match that was left last, or nil.
func (s *Screen) lastUnfinished() *record.Glance {
	if s.library == nil {
		return nil
	}
	for i := range s.library.Runs {
		if run := &s.library.Runs[i]; run.Outcome == nil {
			return run
		}
	}
	return nil
}
