package menu

import (
	"time"

	"stiny/game/cases"
	"stiny/game/locale"
	"stiny/game/screens/casebook"
	"stiny/game/ui"
)

const (
	casesHeight = 54
	// boxHeight is that of each other row of buttons on glass.
	boxHeight = 38
)

// showCases cuts the way to the cases and to today's from the top of r.
func (s *Screen) showCases(u *ui.UI, r *ui.Rect, book *cases.Book) {
	s.showCasesButton(u, r.CutTop(casesHeight), book)
	r.CutTop(ui.Gap)
	s.showTodayButton(u, r.CutTop(boxHeight))
	r.CutTop(ui.Gap)
}

func (s *Screen) showCasesButton(u *ui.UI, r ui.Rect, book *cases.Book) {
	u.Fill(r, 7, ui.Glass)
	if u.Button(r, ui.Button{ID: "cases", Disabled: s.past == nil}) {
		s.Navigator.OpenCases(s.past.Record)
	}
	r = r.Inset(ui.Margin, 7)
	top := r.CutTop(23)
	u.Text(top, locale.Text("casebook.title"), ui.Heading.Sized(20))
	if s.past == nil {
		return
	}
	all := book.All()
	record := s.past.Record
	casebook.ShowTotal(u, top, record, all, ui.Strong)
	u.Text(r, s.invitation(all), ui.Small.In(ui.Ink))
}

func (s *Screen) invitation(all []cases.Case) string {
	record := s.past.Record
	next, found := record.NextCase(all, "")
	won, _ := record.StarsOf(all)
	title := locale.Args{Text: next.Title.String()}
	switch {
	case !found:
		return locale.Text("menu.all_stars")
	case won == 0:
		return locale.Fill("menu.first_case", title)
	case record.Stars(next.ID) > 0:
		return locale.Fill("menu.stars_left", title)
	}
	return locale.Fill("menu.next_case", title)
}

func (s *Screen) showTodayButton(u *ui.UI, r ui.Rect) {
	const starSide = 13
	u.Fill(r, 7, ui.Glass)
	if u.Button(r, ui.Button{ID: "today", Disabled: s.past == nil}) {
		s.Navigator.OpenTodaysCase(s.past.Record)
	}
	r = r.Inset(ui.Margin, 0)
	label := locale.Text("casebook.today")
	u.Text(r.CutLeft(u.Width(label, ui.Body)+ui.Gap), label, ui.Body)
	if s.past == nil {
		return
	}
	now := time.Now()
	if won := s.past.Record.Stars(cases.DailyID(now)); won > 0 {
		stars := r.CutLeft(casebook.StarsWidth(starSide))
		casebook.ShowStars(u, stars.Centre(stars.W, starSide), won)
	}
	u.Text(r, casebook.DescribeDays(s.past.Record, now), ui.Small.In(ui.Accent).At(ui.Right))
}
