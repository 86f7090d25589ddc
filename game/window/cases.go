package window

import (
	"stiny/game/career"
	"stiny/game/cases"
	"stiny/game/games"
	"stiny/game/screens/casebook"
	"stiny/game/session"
)

// caseOf returns nil for an ordinary match, and for a case that this version does not have. The first call for a daily
// case is too slow for a tick, so whatever opens a match in the background calls it there too.
func caseOf(info session.MatchInfo) *cases.Case {
	book := games.CasesOf(info.Rules.Game())
	if book == nil || info.Case == "" {
		return nil
	}
	found, err := book.Find(info.Case)
	if err != nil {
		return nil
	}
	return &found
}

func (n *Navigator) openCasebook(record career.Record) *casebook.Dialog {
	services := casebook.Services{Jobs: n.jobs, Dialogs: n.dialogs, Viewport: n.devices.Viewport, StartCase: n.StartCase}
	game := n.settings.Match.Game()
	return casebook.Open(services, games.CasesOf(game.ID), game.Teams, record)
}

// OpenCases opens the list of the chosen game's cases. It must have some.
func (n *Navigator) OpenCases(record career.Record) { n.openCasebook(record) }

// OpenTodaysCase opens its briefing over that list.
func (n *Navigator) OpenTodaysCase(record career.Record) { n.openCasebook(record).BriefToday() }

// ReturnToCases leaves a case's match for the list, and for the briefing of another case if one is given.
func (n *Navigator) ReturnToCases(played cases.Case, record career.Record, next *cases.Case) {
	n.settings.ChooseGame(played.Rules.Game())
	n.OpenMenu()
	list := n.openCasebook(record)
	if next != nil {
		list.Brief(*next)
	}
}

// StartCase begins a match of one. It leaves the set-up of ordinary matches as it is.
func (n *Navigator) StartCase(c cases.Case) {
	usual := n.settings.Match
	n.openMatch(func() (*session.Session, error) { return session.New(c.Options(usual)) }, nil)
}
