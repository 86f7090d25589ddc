// Package match is what the screens of all games share: a match shown live to a spectator or to the human in it, or as
// a replay. Updates go in, and the human's decisions come out.
//
// A [Match] keeps the playback, and shows the menu and the ending. The rest of each tick is described by the [Game],
// which builds it from the pieces that a Match offers: the bar, the journal, the inspector, labels and subtitles.
package match

import (
	"cmp"
	"time"

	"stiny/engine"
	"stiny/engine/games"
	"stiny/engine/record"
	"stiny/game/brief"
	"stiny/game/cases"
	"stiny/game/controls"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/screens/picker"
	"stiny/game/screens/playback"
	"stiny/game/screens/secrecy"
	"stiny/game/seen"
	"stiny/game/session"
	"stiny/game/story"
	"stiny/game/ui"
)

// Navigator is where a match leads.
type Navigator interface {
	OpenMenu()
	OpenSettings()
	ShowReplay(*session.Replay)
	// PlayOn goes on from so many turns of a replay as a new run, with the human in a seat or watching.
	PlayOn(replay *session.Replay, turns int, human engine.SeatID)
	// ResumeStopped goes on with a match, after raising the cap that stopped it, if one did.
	ResumeStopped(stopped record.Summary, raisedCap engine.Money)
	// PlayAgain starts another match like this one, or opens the set-up if this one was not set up in the window.
	PlayAgain(game engine.GameID, playing bool)
}

// Services are what a match's screen needs.
type Services struct {
	Jobs      *screens.Jobs
	Toasts    *screens.Toasts
	Dialogs   *screens.Dialogs
	Settings  *screens.Settings
	Viewport  screens.Viewport
	Speaker   screens.Speaker
	Speech    screens.Speech
	Navigator Navigator
	// PickPlayer opens the dialog that chooses a player.
	PickPlayer func(picker.Request)
}

// Game is one game's part of the screen.
type Game interface {
	// Show handles a tick: it advances the match, describes the panels, and asks the viewport for the scene.
	Show(*ui.UI)
	// ShowSummary cuts the game's part of the end screen from the right of r.
	ShowSummary(u *ui.UI, r *ui.Rect, summary record.Summary)
	// ActorsAreSecret reports whether the viewer must not learn who is to act after a view.
	ActorsAreSecret(engine.View) bool
}

// Config says what is shown, and how.
type Config struct {
	// One of Live and Replay is set.
	Live   *session.Live
	Replay *session.Replay
	// SetPiece is the case that the match is, or nil.
	SetPiece *cases.Case

	// ChancesBudget is 0 for the usual one.
	ChancesBudget int

	Narration      story.Narration
	Details        story.Details
	Account        func(record.Transcript) brief.Account
	MeasureFormats story.Formats
	NewGame        func(*Match) Game
}

// Match is the screen of one match.
type Match struct {
	Services
	session.MatchInfo
	// SetPiece is the case that the match is, or nil.
	SetPiece *cases.Case
	Playback *playback.Playback
	// Clock moves the people, in seconds.
	Clock float64
	// Message and Diary are being typed, for the next decision.
	Message, Diary string
	// Epilogue may be set at any time before the end.
	Epilogue Epilogue
	// SaveFilm is nil for a game that has no films.
	SaveFilm func(*session.Replay)

	live           *session.Live
	replay         *session.Replay
	narration      story.Narration
	measureFormats story.Formats
	game           Game

	// wish is the seat that the human has asked for and not yet got.
	wish *engine.SeatID
	// announced is the last turn that JustSettled has reported, or that the viewer has jumped to.
	announced int
	journal   journal
	ending    endScreen
	chances   chancesWork
	duePhotos []duePhoto
	// photographing is true from when a photo is asked of the stage until it is saved.
	photographing bool
}

// New opens a match at its first turn.
func New(services Services, config Config) *Match {
	m := &Match{
		Services:       services,
		SetPiece:       config.SetPiece,
		live:           config.Live,
		replay:         config.Replay,
		narration:      config.Narration,
		measureFormats: config.MeasureFormats,
	}
	if m.live != nil {
		m.MatchInfo = m.live.MatchInfo
		m.Playback = playback.New([]session.Update{m.live.First}, m.live.Updates)
	} else {
		m.MatchInfo = m.replay.MatchInfo
		m.Playback = playback.New(m.replay.History, nil)
	}
	m.Weather = cmp.Or(m.Settings.Weather, m.Weather)
	m.announced = m.Playback.Current().Played
	m.prepareChances(config)
	if m.replay != nil && m.replay.Seek > 0 {
		m.jumpTo(m.replay.Seek)
		m.replay.Seek = 0
	}
	m.game = config.NewGame(m)
	return m
}

// Show handles a tick.
func (m *Match) Show(u *ui.UI) {
	m.game.Show(u)
	m.takeDuePhoto()
	m.clearAroundResult()
	if !m.Dialogs.AnyOpen() {
		m.showEnding(u)
	}
	if u.Pressed(controls.Cancel) {
		m.Dialogs.Open(menu{m})
	}
}

// Leave stops the work that the screen has begun, and takes the photos that are still due.
func (m *Match) Leave() {
	m.chances.stop()
	m.takeLastPhotos()
}

// Advance lets a tick's time pass, unless a dialog is open. Play and held are as in [playback.Playback.Advance].
// It reports whether the viewer has changed seats.
func (m *Match) Advance(u *ui.UI, play func(seconds float32), held bool) (changedSeats bool) {
	if m.Dialogs.AnyOpen() {
		return false
	}
	p := m.Playback
	p.Advance(u.Input.Elapsed, play, held)
	changedSeats = m.wish != nil && p.Current().Viewer == *m.wish && len(p.Current().Led) == 0
	if changedSeats {
		m.wish = nil
	}
	if p.Moving() && !p.Paused {
		u.KeepAwake()
	}
	peopleMove := p.Moving() || !m.Settings.Window.ReducedMotion
	if u.Awake() && !p.Frozen() && peopleMove {
		m.Clock += u.Input.Elapsed.Seconds() * float64(p.Speed)
	}
	return changedSeats
}

// JustSettled is true once for each turn that has been shown to its end, which is the time for its sound and its photo.
func (m *Match) JustSettled() bool {
	played := m.Playback.Current().Played
	if m.Playback.Moving() || played == m.announced {
		return false
	}
	m.announced = played
	return true
}

// Stopped returns how the match ended, once all of it has been shown.
func (m *Match) Stopped() *session.Ending {
	switch {
	case !m.Playback.CaughtUp():
		return nil
	case m.live != nil:
		return m.live.Ending()
	case m.replay.Summary.Winner != nil:
		return &session.Ending{Summary: m.replay.Summary}
	}
	return nil
}

// Commit hands in the human's decision, and clears what was typed for it.
func (m *Match) Commit(decision engine.Decision) {
	m.CommitAll(map[engine.SeatID]engine.Decision{m.Playback.Current().Viewer: decision})
}

// CommitAll is Commit for a human who may have several seats. It takes a decision for each that is deciding.
func (m *Match) CommitAll(decisions map[engine.SeatID]engine.Decision) {
	for seat, decision := range decisions {
		m.live.Commit(seat, decision)
	}
	m.clearTyped()
}

func (m *Match) clearTyped() {
	m.Message = ""
	m.Diary = ""
}

// ChangingSeats is true from the human's wish for another seat until they have it. Nothing may be committed meanwhile.
func (m *Match) ChangingSeats() bool { return m.wish != nil }

// takeSeat asks to play a character, or to watch. A replay goes on as a new run, and a match that is already decided goes to its end.
func (m *Match) takeSeat(seat engine.SeatID) {
	m.Dialogs.CloseAll()
	p := m.Playback
	if m.replay != nil {
		m.Navigator.PlayOn(m.replay, p.Settled().Played, seat)
		return
	}
	if m.live.Ending() == nil && p.Newest().Outcome == nil {
		m.live.Wish(seat)
		m.wish = &seat
	}
	m.clearTyped()
	p.Paused = false
	p.Seek(len(p.History) - 1)
}

// canTakeSeat goes by what has been shown, since a button that went dead would tell that the turn being shown is the last.
func (m *Match) canTakeSeat() bool {
	if m.replay != nil {
		return m.Playback.Settled().Outcome == nil
	}
	return m.wish == nil && m.Stopped() == nil && m.Playback.Settled().Outcome == nil
}

// Eliminator is a [Game] that characters leave for good.
type Eliminator interface {
	// HasLeft reports whether the screen has shown a character leaving.
	HasLeft(engine.SeatID) bool
}

// canPlayAs is false for a character who has nothing more to decide.
func (m *Match) canPlayAs(seat engine.SeatID) bool {
	eliminator, eliminates := m.game.(Eliminator)
	if eliminates && eliminator.HasLeft(seat) {
		return false
	}
	return m.canTakeSeat()
}

// CanHandBack reports whether the human has a seat that they can still give up.
func (m *Match) CanHandBack() bool { return !m.Playback.Settled().Spectating() && m.canTakeSeat() }

// HandBack makes the human a spectator, who sees everything.
func (m *Match) HandBack() { m.takeSeat(engine.Spectator) }

// RememberSeen notes a hint or an opening for later launches.
func (m *Match) RememberSeen(id locale.ID) {
	home := m.Settings.Match.Home
	m.Jobs.Start(func() func() {
		err := seen.Add(home, id)
		return func() { m.Toasts.Complain(err) }
	})
}

// isThinking reports whether a seat's player has kept the viewer waiting for a moment.
func (m *Match) isThinking(seat engine.SeatID) bool {
	const moment = time.Second / 4
	p := m.Playback
	if m.live == nil || !secrecy.MayShowWaiting(p.Current().Standpoint) {
		return false
	}
	return p.CaughtUp() && p.Rested() > moment && m.live.Thinking(seat)
}

// Narrator words a turn of the history, as the side that a spectator has chosen knows it.
func (m *Match) Narrator(at int) story.Narrator { return m.narratorOf(m.Playback.View(at)) }

func (m *Match) narratorOf(view engine.View) story.Narrator {
	return story.Narrator{Narration: m.narration, District: m.District, Cast: view.Cast, Rules: m.Rules, Standpoint: view.Standpoint}
}

func (m *Match) descriptor() engine.Descriptor { return games.MustFind(m.Rules.Game()) }
