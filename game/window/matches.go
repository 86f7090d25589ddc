package window

import (
	"maps"
	"slices"

	"stiny/ai/bot"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/film"
	"stiny/game/games"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/screens/caps"
	"stiny/game/screens/epilogue"
	"stiny/game/screens/filming"
	"stiny/game/screens/match"
	"stiny/game/session"
)

// showMatch opens a match of a game that has screens. The configuration needs only its Live or its Replay.
func (n *Navigator) showMatch(info session.MatchInfo, config match.Config) {
	shown := games.MustFind(info.Rules.Game())
	config.SetPiece = caseOf(info)
	config.Narration = shown.Narration
	config.Details = shown.Details
	config.Account = shown.Account
	config.ChancesBudget = n.config.ChancesBudget
	config.MeasureFormats = shown.MeasureFormats
	config.NewGame = shown.Screens.NewMatch
	services := match.Services{
		Jobs:       n.jobs,
		Toasts:     n.toasts,
		Dialogs:    n.dialogs,
		Settings:   n.settings,
		Viewport:   n.devices.Viewport,
		Speaker:    n.devices.Speaker,
		Speech:     n.devices.Speech,
		Navigator:  n,
		PickPlayer: n.picker.Open,
	}
	screen := match.New(services, config)
	if shown.CutFilm != nil {
		screen.SaveFilm = n.saveFilm
	}
	n.show(screen)
	n.live = config.Live
	n.unrecorded = nil
	switch {
	case config.Live != nil:
		n.unrecorded = epilogue.Attach(screen, shown.Cases, n)
	case config.SetPiece != nil && config.Replay.Summary.Winner != nil:
		n.record(info.Dir, false, epilogue.Attach(screen, shown.Cases, n))
	}
}

func (n *Navigator) saveFilm(replay *session.Replay) {
	shown := games.MustFind(replay.Protocol.Game)
	services := filming.Services{Jobs: n.jobs, Dialogs: n.dialogs, Settings: n.settings, Viewport: n.devices.Viewport}
	order := film.Order{Replay: replay, Account: shown.Account, NewCutter: shown.CutFilm}
	order.StoredChancesOnly = n.config.ChancesBudget == match.NoChances
	filming.Open(services, order)
}

// canShow says so if a game has no screens.
func (n *Navigator) canShow(id engine.GameID) bool {
	err := checkScreens(id)
	n.toasts.Complain(err)
	return err == nil
}

func (n *Navigator) showLive(live *session.Live) {
	id := live.Rules.Game()
	n.showMatch(live.MatchInfo, match.Config{Live: live})
	if id == n.settings.Match.Rules.Game() && !live.First.Spectating() && live.Case == "" {
		n.settings.Character = live.First.Viewer
		n.settings.Match.LeadsTeam = len(live.First.Led) > 0
	}
	// A run that goes on has not ended after all.
	n.endings = slices.DeleteFunc(n.endings, func(e session.Ending) bool { return e.Summary.Run == live.Dir })
}

// startMatch begins one, and remembers how for PlayAgain.
func (n *Navigator) startMatch(options session.Options) {
	n.openMatch(func() (*session.Session, error) { return session.New(options) }, &options)
}

// PlayAgain starts another match like the one on the screen, or opens the set-up if that one was not set up here.
func (n *Navigator) PlayAgain(id engine.GameID, playing bool) {
	if n.dealt == nil {
		n.settings.ChooseGame(id)
		n.OpenMenu()
		n.OpenSetup(playing)
		return
	}
	again := *n.dealt
	again.Seed = nil
	// The settings may have been changed during the match.
	again.Profile = n.settings.Match.Profile
	again.Language = n.settings.Match.Language
	again.Budget = n.settings.Match.Budget
	n.startMatch(again)
}

// PlayAgainAt is PlayAgain against planners of another level, which the set-up then remembers.
func (n *Navigator) PlayAgainAt(id engine.GameID, own engine.Team, level bot.Level) {
	n.settings.Difficulty = level
	options := n.dealt
	if options == nil {
		n.settings.ChooseGame(id)
		options = &n.settings.Match
	}
	seats := map[engine.SeatID]roster.Spec{}
	maps.Copy(seats, options.Seats)
	for _, seat := range options.Cast() {
		// The set-up gives the default bot its level.
		if spec := options.SpecOf(seat); seat.Team != own && spec.Level != "" && spec != roster.Default {
			spec.Level = level
			seats[seat.ID] = spec
		}
	}
	options.Seats = seats
	if options.Game().SecretTeams {
		options.Opponents = level
	}
	n.PlayAgain(id, true)
}

// confirmSpending acts at once if no model is seated, and else once the user has seen the cap and agreed.
func (n *Navigator) confirmSpending(protocol record.Protocol, budget engine.Money, act func()) {
	if note := screens.SpendingNote(protocol, budget, n.settings.Match.Profile); note != "" {
		n.dialogs.Confirm(note, act)
	} else {
		act()
	}
}

// Resume goes on with a run under its own cap.
func (n *Navigator) Resume(run record.Glance) {
	if !n.canShow(run.Protocol.Game) {
		return
	}
	n.confirmSpending(run.Protocol, run.Budget, func() { n.resume(run.Dir, run.Budget) })
}

func (n *Navigator) resume(dir string, budget engine.Money) {
	profile := n.settings.Match.Profile
	n.openMatch(func() (*session.Session, error) { return session.Resume(profile, dir, &budget) }, nil)
}

// ResumeStopped goes on with the match on the screen, after raising the cap that stopped it, if one did.
func (n *Navigator) ResumeStopped(stopped record.Summary, raisedCap engine.Money) {
	budget, err := caps.Raise(n.settings, stopped, raisedCap)
	if err != nil {
		n.toasts.Complain(err)
		return
	}
	n.resume(stopped.Run, budget)
}

// PlayOn goes on from so many turns of a replay as a new run, with the human in a seat or watching.
func (n *Navigator) PlayOn(replay *session.Replay, turns int, human engine.SeatID) {
	n.confirmSpending(replay.Protocol, n.settings.Match.Budget, func() {
		options := n.settings.Match
		n.openMatch(func() (*session.Session, error) { return replay.PlayOn(options, turns, human) }, nil)
	})
}

// OpenReplay reads a replay in the background, and shows it unless the user has gone to another screen meanwhile.
func (n *Navigator) OpenReplay(read func() (*session.Replay, error)) {
	n.toasts.Tell(locale.Text("library.opening"))
	from := n.screen
	shown := n.shownDistrict()
	n.jobs.Start(func() func() {
		replay, err := read()
		if err == nil {
			replay.District = screens.SameAs(shown, replay.District)
			caseOf(replay.MatchInfo)
		}
		return func() {
			n.toasts.Report(err, "")
			if err == nil && n.screen == from {
				n.ShowReplay(replay)
			}
		}
	})
}

// ShowReplay shows one from its beginning.
func (n *Navigator) ShowReplay(replay *session.Replay) {
	if n.canShow(replay.Rules.Game()) {
		n.showMatch(replay.MatchInfo, match.Config{Replay: replay})
	}
}
