// Package epilogue is the record's part of the end screen. A finished match and the record go in; a line about the
// streak, or a case's stars and the ways on from it, come out.
package epilogue

import (
	"slices"
	"time"

	"stiny/ai/bot"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/career"
	"stiny/game/cases"
	"stiny/game/locale"
	"stiny/game/screens/casebook"
	"stiny/game/screens/match"
	"stiny/game/ui"
)

// Navigator is where the end of a match leads.
type Navigator interface {
	PlayAgain(id engine.GameID, playing bool)
	// PlayAgainAt raises the bots that oppose a team to a level first.
	PlayAgainAt(id engine.GameID, own engine.Team, level bot.Level)
	StartCase(cases.Case)
	// ReturnToCases leaves the match for the list, and for the briefing of the next case if one is given.
	ReturnToCases(played cases.Case, record career.Record, next *cases.Case)
}

// Epilogue follows one match.
type Epilogue struct {
	navigator Navigator
	match     *match.Match
	// book is nil for a game with no cases.
	book *cases.Book

	// record is nil until the match has been offered to it, and step stays nil if the match does not count.
	record *career.Record
	step   *career.Step
	// next is nil unless there is a case to suggest.
	next *cases.Case
}

// Attach gives a match's end screen an epilogue.
func Attach(m *match.Match, book *cases.Book, navigator Navigator) *Epilogue {
	e := &Epilogue{navigator: navigator, match: m, book: book}
	m.Epilogue = match.Epilogue{Show: e.show, NextSteps: e.nextSteps}
	return e
}

// Recorded takes the record, after the match's run has been offered to it.
func (e *Epilogue) Recorded(whole career.Record, run record.Glance) {
	e.record = &whole
	if step, counted := whole.StepOf(run); counted {
		e.step = &step
	}
	if played := e.match.SetPiece; played != nil {
		if next, found := whole.NextCase(e.book.All(), played.ID); found {
			e.next = &next
		}
	}
}

func (e *Epilogue) standings() cases.Standings {
	return e.match.SetPiece.Standings(e.match.Playback.Settled().Standpoint)
}

func (e *Epilogue) show(u *ui.UI, r *ui.Rect) {
	switch {
	case e.match.SetPiece != nil:
		e.showCase(u, r)
	case e.step != nil:
		r.CutTop(4)
		u.Paragraph(r, describeMatch(*e.step), ui.Strong.In(ui.Accent))
	}
}

func (e *Epilogue) showCase(u *ui.UI, r *ui.Rect) {
	const starSide, headHeight, padding = 30, 44, 10
	played := *e.match.SetPiece
	standings := e.standings()
	r.CutTop(ui.Gap)
	box := r.CutTop(padding + headHeight + casebook.GoalsHeight(u, played, r.W-2*padding, ui.Body) + padding/2)
	u.Fill(box, 7, ui.Ink.Fade(0.05))
	inside := box.Inset(padding, padding)

	head := inside.CutTop(headHeight)
	head.CutBottom(ui.Gap)
	stars := head.CutLeft(casebook.StarsWidth(starSide) + ui.Margin)
	won := standings.Stars()
	if e.record != nil && e.step == nil {
		won = 0
	}
	casebook.ShowStars(u, stars.Centre(stars.W, starSide), won)
	u.Text(head.CutTop(head.H/2), played.Title.String(), ui.Strong)
	e.showComparison(u, head)
	casebook.ShowGoals(u, &inside, played, standings, ui.Body)
}

func (e *Epilogue) showComparison(u *ui.UI, r ui.Rect) {
	switch {
	case e.record == nil:
	case e.step == nil:
		u.Text(r, locale.Text("epilogue.not_counted"), ui.Small)
	default:
		text, isNewBest := describeCase(*e.step, time.Now())
		style := ui.Small
		if isNewBest {
			style = ui.Strong.In(ui.Accent)
		}
		u.Text(r, text, style)
	}
}

// nextSteps puts the next case first once this one is solved, and else another try.
func (e *Epilogue) nextSteps() []match.Option {
	played := e.match.SetPiece
	if played == nil {
		return e.harderSteps()
	}
	movesOn := e.step != nil && e.step.Match.Stars > 0 && e.next != nil
	list := ui.Button{ID: "cases", Label: locale.Text("casebook.title"), Disabled: e.record == nil}
	retry := ui.Button{ID: "again", Label: locale.Text("epilogue.retry"), Primary: !movesOn}
	next := ui.Button{ID: "next_case", Label: locale.Text("epilogue.next_case"), Primary: movesOn, Disabled: e.next == nil}
	if e.next != nil {
		next.Tip = e.next.Title.String()
	} else if e.record != nil {
		next.Tip = locale.Text("epilogue.none_left")
	}
	return []match.Option{
		{Button: list, Click: func() { e.navigator.ReturnToCases(*played, *e.record, nil) }},
		{Button: retry, Click: func() { e.navigator.StartCase(*played) }},
		{Button: next, Click: func() { e.navigator.ReturnToCases(*played, *e.record, e.next) }},
	}
}

// harderSteps offers the next level after a win. It has no ways if there is no such level.
func (e *Epilogue) harderSteps() []match.Option {
	if e.step == nil || !e.step.Match.Won {
		return nil
	}
	won := e.step.Match
	at := slices.Index(bot.Levels, bot.Level(won.Difficulty))
	if at < 0 || at+1 == len(bot.Levels) {
		return nil
	}
	level := bot.Levels[at+1]
	again := ui.Button{ID: "again", Label: locale.Text("ending.again")}
	harder := ui.Button{ID: "harder", Label: locale.Fill("epilogue.harder", locale.Args{Text: locale.Name("level", level)}), Primary: true}
	return []match.Option{
		{Button: again, Click: func() { e.navigator.PlayAgain(won.Game, true) }},
		{Button: harder, Click: func() { e.navigator.PlayAgainAt(won.Game, won.Team, level) }},
	}
}
