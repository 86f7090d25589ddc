// Package menu is the first screen. The games that can be played go in, and a click leads to another screen or dialog.
// It also offers to download the real content.
package menu

import (
	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/career"
	"stiny/game/cases"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/screens/casebook"
	"stiny/game/session"
	"stiny/game/sound"
	"stiny/game/stage"
	"stiny/game/ui"
)

// Navigator is where the menu leads.
type Navigator interface {
	OpenSetup(playing bool)
	OpenPlaceForm()
	Resume(record.Glance)
	// LoadPast calls loaded in a later tick.
	LoadPast(loaded func(Past))
	OpenCases(career.Record)
	OpenTodaysCase(career.Record)
	OpenRecord(Past)
	OpenLibrary(Past)
	OpenArena()
	OpenAtelier()
	OpenSettings()
	Quit()
}

// Past is what has been played in the home.
type Past struct {
	Library session.Library
	Record  career.Record
	// Problem is why the record's file could not be read or written, if so.
	Problem error
}

// Services are what the menu needs.
type Services struct {
	Dialogs   *screens.Dialogs
	Settings  *screens.Settings
	Viewport  screens.Viewport
	Speaker   screens.Speaker
	Navigator Navigator
	Download  *Download
}

// Game is one that the menu offers.
type Game struct {
	ID       engine.GameID
	Backdrop Backdrop
	// Cases is nil if it has none.
	Cases *cases.Book
}

// Backdrop is a game's scene behind the menu.
type Backdrop interface {
	// Scene returns it so many seconds on, or nil while it is being prepared.
	Scene(u *ui.UI, seconds float64) stage.Scene
	// Ambience is how it sounds.
	Ambience() sound.Ambience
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
	// past is nil until it has been read.
	past *Past
}

// New starts to read the runs and the record, which several buttons need.
func New(services Services, games []Game) *Screen {
	s := &Screen{Services: services, games: games}
	s.Navigator.LoadPast(func(past Past) { s.past = &past })
	return s
}

// Show handles a tick.
func (s *Screen) Show(u *ui.UI) {
	const width, height, fromEdge = 340, 520, 56
	s.showBackdrop(u)
	if s.Dialogs.AnyOpen() {
		return
	}
	column := u.Screen.Inset(fromEdge, 0)
	r := column.CutLeft(width).Centre(width, height)
	u.ShadeLeft(fromEdge + width)
	book := s.casesOf(s.Settings.Match.Rules.Game())
	s.showGames(u, &r)
	play := ui.Button{ID: "play", Label: locale.Text("menu.play"), Primary: true}
	if u.Grid(&r, 1, 42, play) == 0 {
		s.Navigator.OpenSetup(true)
	}
	if book != nil {
		s.showCases(u, &r, book)
	}
	s.showButtons(u, r)
	beside := u.Screen.Inset(24, 32)
	beside.CutLeft(fromEdge + width)
	s.Download.show(u, beside)
}

func (s *Screen) casesOf(id engine.GameID) *cases.Book {
	for _, game := range s.games {
		if game.ID == id {
			return game.Cases
		}
	}
	return nil
}

// showBackdrop lets the people move where frames are cheap, and else holds one sharp picture.
func (s *Screen) showBackdrop(u *ui.UI) {
	match := &s.Settings.Match
	for _, game := range s.games {
		if game.ID != match.Rules.Game() {
			continue
		}
		s.Speaker.SetAmbience(game.Backdrop.Ambience())
		scene := game.Backdrop.Scene(u, s.clock)
		// Even nil is asked for, since drawing the other game's scene again would load its set in place of this one's.
		s.Viewport.Ask(scene)
		if scene != nil && u.Awake() && s.Viewport.Quick() && !s.Settings.Window.ReducedMotion {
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
	u.Text(r.CutTop(76), locale.Name("game", chosen), ui.Title.Sized(56))
	u.Text(r.CutTop(22), locale.Name("tagline", chosen), ui.Body.Sized(15).In(ui.Accent))
	r.CutTop(28)
	var ids []engine.GameID
	for _, game := range s.games {
		ids = append(ids, game.ID)
	}
	row := r.CutTop(32)
	u.Fill(row, 7, ui.Glass)
	if ui.Choose(u, row, "game", &chosen, locale.Names[engine.GameID]("game"), ids...) {
		s.Settings.ChooseGame(chosen)
	}
	r.CutTop(16)
}

func (s *Screen) showButtons(u *ui.UI, r ui.Rect) {
	yourRecord := button("record")
	yourRecord.Disabled = s.past == nil
	replays := button("replays")
	replays.Disabled = s.past == nil
	s.showBoxes(u, &r, button("own_place"))
	s.showBoxes(u, &r, s.continueButton(), button("watch"), replays)

	links := []ui.Button{yourRecord, button("arena"), button("atelier"), button("settings"), button("credits"), button("quit")}
	for i := range links {
		links[i].Quiet = true
	}
	r.CutTop(ui.Margin)
	s.follow(ui.Clicked(links, u.Grid(&r, 3, 28, links...)))
}

// showBoxes cuts a row of buttons from the top of r, each on glass.
func (s *Screen) showBoxes(u *ui.UI, r *ui.Rect, buttons ...ui.Button) {
	row := r.CutTop(boxHeight)
	r.CutTop(ui.Gap)
	u.Fill(row, 7, ui.Glass)
	s.follow(ui.Clicked(buttons, u.Buttons(row, buttons...)))
}

// follow does what a button stands for, if one was clicked.
func (s *Screen) follow(clicked ui.ID) {
	switch clicked {
	case "continue":
		s.Navigator.Resume(*s.lastUnfinished())
	case "watch":
		s.Navigator.OpenSetup(false)
	case "own_place":
		s.Navigator.OpenPlaceForm()
	case "record":
		s.Navigator.OpenRecord(*s.past)
	case "replays":
		s.Navigator.OpenLibrary(*s.past)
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

func button(id ui.ID) ui.Button {
	return ui.Button{ID: id, Label: locale.Name("menu", id)}
}

func (s *Screen) continueButton() ui.Button {
	b := button("continue")
	if run := s.lastUnfinished(); run != nil {
		b.Tip = casebook.DescribeRun(*run, s.casesOf(run.Protocol.Game)) + "\n"
		b.Tip += screens.SpendingNote(run.Protocol, run.Budget, s.Settings.Match.Profile)
	} else {
		b.Tip = locale.Text("menu.nothing_to_continue")
		b.Disabled = true
	}
	return b
}

// lastUnfinished is the match that was left last, or nil.
func (s *Screen) lastUnfinished() *record.Glance {
	if s.past == nil {
		return nil
	}
	for i := range s.past.Library.Runs {
		if run := &s.past.Library.Runs[i]; run.Outcome == nil {
			return run
		}
	}
	return nil
}
