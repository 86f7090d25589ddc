package window

import (
	"stiny/assets/content"
	"stiny/engine"
	enginegames "stiny/engine/games"
	"stiny/engine/record"
	"stiny/game/career"
	"stiny/game/games"
	"stiny/game/locale"
	"stiny/game/screens/epilogue"
	"stiny/game/screens/menu"
	"stiny/game/screens/recordsheet"
	"stiny/game/session"
)

// readPast reads the runs, and brings the record up to date with them and with some that may lie outside the home.
func readPast(home content.Home, others ...record.Glance) menu.Past {
	past := menu.Past{Library: session.OpenLibrary(home)}
	past.Record, past.Problem = career.Update(home, append(others, past.Library.Runs...), games.CasesOf)
	return past
}

// LoadPast reads the runs and the record in the background.
func (n *Navigator) LoadPast(loaded func(menu.Past)) {
	home := n.settings.Match.Home
	n.jobs.Start(func() func() {
		past := readPast(home)
		return func() {
			n.tellRecordProblem(past.Problem)
			loaded(past)
		}
	})
}

// tellRecordProblem tells of each once in a window. The record's dialog goes on showing it.
func (n *Navigator) tellRecordProblem(problem error) {
	if problem == nil || problem.Error() == n.toldRecordProblem {
		return
	}
	n.toldRecordProblem = problem.Error()
	n.toasts.Complain(locale.Error(recordsheet.DescribeProblem(problem)))
}

// recordIfOver offers the live match to the record as soon as it is over, whether or not its end is ever shown.
func (n *Navigator) recordIfOver() {
	if n.live == nil || n.unrecorded == nil {
		return
	}
	if ending := n.live.Ending(); ending != nil && ending.Summary.Winner != nil {
		playedHere := n.live.First.Outcome == nil
		n.record(n.live.Dir, playedHere, n.unrecorded)
		n.unrecorded = nil
	}
}

// record brings the record up to date in the background, and tells a finished run's epilogue the result.
// A run outside the home counts only if it was finished in this window, since it may otherwise be a stranger's.
func (n *Navigator) record(dir string, playedHere bool, waiting *epilogue.Epilogue) {
	home := n.settings.Match.Home
	n.jobs.Start(func() func() {
		run, err := record.GlanceAt(dir)
		if err != nil {
			return func() { n.toasts.Complain(err) }
		}
		var others []record.Glance
		if playedHere {
			others = append(others, run)
		}
		past := readPast(home, others...)
		return func() {
			n.tellRecordProblem(past.Problem)
			waiting.Recorded(past.Record, run)
		}
	})
}

// OpenRecord opens the dialog of wins, streaks and stars.
func (n *Navigator) OpenRecord(past menu.Past) {
	sheet := &recordsheet.Dialog{Dialogs: n.dialogs, Record: past.Record, Problem: past.Problem, Play: n.setUpFirstMatch}
	for _, each := range games.All {
		if each.Screens != nil {
			sheet.Games = append(sheet.Games, enginegames.MustFind(each.Game))
		}
		if each.Cases != nil {
			sheet.Cases = append(sheet.Cases, each.Cases.All()...)
		}
	}
	n.dialogs.Open(sheet)
}

func (n *Navigator) setUpFirstMatch(id engine.GameID) {
	n.dialogs.CloseAll()
	n.settings.ChooseGame(id)
	n.OpenSetup(true)
}
