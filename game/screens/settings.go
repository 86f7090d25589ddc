package screens

import (
	"slices"

	"stiny/ai/bot"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/games"
	"stiny/game/controls"
	"stiny/game/guests"
	"stiny/game/locale"
	"stiny/game/session"
	"stiny/game/settings"
	"stiny/scene/weather"
)

// Settings is what the user has chosen: in the settings file, by flags, and on the screens so far.
type Settings struct {
	// Match is the set-up of the next match. It also has the home and the profile.
	Match session.Options
	// Character is whom the human plays next, and Difficulty how well the opposing bots do.
	Character  engine.SeatID
	Difficulty bot.Level
	// Window is the stored preferences, but for those that a flag outranks. Change it by Prefer.
	Window settings.Window
	// Weather is set if a flag outranks that of every match.
	Weather weather.Weather
}

// Prefer changes a preference, now and for later.
func (s *Settings) Prefer(change func(*settings.Window)) error {
	spoken := s.Window.Language
	change(&s.Window)
	if s.Window.Language != spoken {
		s.Match.Language = s.Window.Language
		locale.Use(s.Window.Language)
	}
	return s.Save(func(stored *settings.Settings) { change(&stored.Window) })
}

// Save changes the stored settings, and leaves what other processes have changed since they were read.
func (s *Settings) Save(change func(*settings.Settings)) error {
	if err := settings.Change(s.Match.Home, change); err != nil {
		return err
	}
	return s.ReloadProfile()
}

// ReloadProfile reads the settings and the prices again.
func (s *Settings) ReloadProfile() error {
	profile, err := session.OpenProfile(s.Match.Home)
	if err != nil {
		return err
	}
	s.Match.Profile = profile
	controls.Use(profile.Bindings())
	return nil
}

// ChooseGame makes the next match one of a game. Players of single seats are forgotten if it is another game.
func (s *Settings) ChooseGame(game engine.GameID) {
	if game != s.Match.Rules.Game() {
		s.Match.Rules = games.MustFind(game).RuleSets()[0]
		s.Match.Seats = map[engine.SeatID]roster.Spec{}
	}
	if cast := s.Match.Cast(); !slices.ContainsFunc(cast, s.IsCharacter) {
		s.Character = cast[0].ID
	}
}

// ReloadGuests reads the file of guests again, so that an edit needs no restart. With an error the guests are the usual ones.
func (s *Settings) ReloadGuests() (err error) {
	s.Match.Rules, err = guests.Invite(s.Match.Rules, guests.PathInWindow(s.Match.Home, s.Match.GuestsFile))
	return err
}

// IsCharacter reports whether the human plays a seat next.
func (s *Settings) IsCharacter(seat engine.Seat) bool { return seat.ID == s.Character }
