package screen

import (
	"slices"
	"strconv"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/shadows/draft"
	"stiny/game/story"
	"stiny/game/ui"
)

// showPacts cuts a panel from the top of a column, for answering the viewer's own pact and proposing another.
func (s *matchScreen) showPacts(u *ui.UI, column *ui.Rect) {
	d := s.draft
	if d.View.Spectating() || s.team.Leads() || d.View.Outcome != nil {
		return
	}
	text := s.describePact()
	row := cutPactPanel(u, column, text)
	column.CutTop(ui.Gap)

	steps := d.PactSteps()
	var buttons []ui.Button
	for _, step := range steps {
		buttons = append(buttons, ui.Button{
			ID:       ui.Sub("pact", step),
			Label:    locale.Name("pact", step),
			Tip:      locale.Text("pact.tip"),
			Chosen:   d.Pact.Step == step,
			Disabled: !d.Open(),
		})
	}
	if i := u.Buttons(row, buttons...); i >= 0 {
		s.togglePactStep(steps[i])
	}
}

// cutPactPanel writes a text, and returns the room of the buttons. With no text the panel is just the one that proposes.
func cutPactPanel(u *ui.UI, column *ui.Rect, text string) ui.Rect {
	const buttonHeight = 26
	if text == "" {
		row := column.CutTop(buttonHeight)
		button := row.CutRight(u.ButtonWidth(locale.Text("pact.propose")))
		u.Panel("pacts", button)
		return button
	}
	textHeight := u.Height(text, column.W-2*ui.Margin, ui.Body)
	r := u.Panel("pacts", column.CutTop(2*ui.Margin+textHeight+ui.Gap/2+buttonHeight))
	u.Paragraph(&r, text, ui.Body)
	return r.CutBottom(buttonHeight)
}

// describePact words the proposal that is drafted, or else the viewer's own pact, if there is one.
func (s *matchScreen) describePact() string {
	d := s.draft
	describe := func(id locale.ID, by engine.SeatID, terms shadows.PactTerms) string {
		return locale.Fill(id, locale.Args{
			Who:   d.View.Figure(terms.Who).Name,
			Other: d.View.Figure(by).Name,
			Place: story.PlaceName(s.match.District, terms.Covers),
			Turn:  terms.Until,
		})
	}
	if d.Pact.Step == shadows.Propose {
		return describe(locale.ID("pact.drafted"), d.View.Viewer, d.Pact.PactTerms)
	}
	if own, hasOne := d.OwnPact(); hasOne {
		return describe(locale.Of("pact", own.State), own.By, own.PactTerms)
	}
	return ""
}

func (s *matchScreen) togglePactStep(step shadows.PactStep) {
	d := s.draft
	switch step {
	case d.Pact.Step:
		d.Pact = shadows.PactMove{}
	case shadows.Propose:
		terms := shadows.PactTerms{Who: d.View.Viewer, Until: d.View.Played + 6}
		s.match.Dialogs.Open(&proposalDialog{dialogs: s.match.Dialogs, draft: d, places: s.match.District.Places, terms: terms})
	default:
		own, _ := d.OwnPact()
		d.Pact = shadows.PactMove{Step: step, ID: own.ID}
	}
}

// proposalDialog is the form of a pact's terms. Choosing the place completes it.
type proposalDialog struct {
	dialogs *screens.Dialogs
	draft   *draft.Draft
	places  []district.Place
	terms   shadows.PactTerms
}

func (p *proposalDialog) Show(u *ui.UI) {
	const columns = 4
	r := p.dialogs.Sheet(u, locale.Text("pact.propose"), 640, min(250+38*ui.GridRows(len(p.places), columns), 620))
	p.showTerms(u, &r)
	u.Text(r.CutTop(34), locale.Text("pact.covers"), ui.Body.In(ui.Muted))
	var buttons []ui.Button
	for _, place := range p.places {
		buttons = append(buttons, ui.Button{ID: ui.Sub("cover", place.ID), Label: place.Name})
	}
	if i := u.Grid(&r, columns, 30, buttons...); i >= 0 {
		p.terms.Covers = engine.Target(p.places[i].ID)
		p.draft.Pact = shadows.PactMove{Step: shadows.Propose, PactTerms: p.terms}
		p.dialogs.Close()
	}
}

func (p *proposalDialog) showTerms(u *ui.UI, r *ui.Rect) {
	const nobody engine.SeatID = ""
	view := p.draft.View
	name := func(seat engine.SeatID) string {
		if seat == nobody {
			return locale.Text("castle.nobody")
		}
		return view.Figure(seat).Name
	}
	var free []engine.SeatID
	for _, figure := range view.Figures {
		if figure.Team == view.Team && figure.Custody == nil {
			free = append(free, figure.ID)
		}
	}
	ui.Choose(u, u.FormRow(r, locale.Text("pact.who")), "who", &p.terms.Who, name, free...)
	now := view.Played
	ui.Choose(u, u.FormRow(r, locale.Text("pact.until")), "until", &p.terms.Until, strconv.Itoa, now+3, now+6, now+9, now+12)
	if view.Team == shadows.Shadows {
		if p.terms.IfArrested == p.terms.Who {
			p.terms.IfArrested = nobody
		}
		others := slices.DeleteFunc(free, func(seat engine.SeatID) bool { return seat == p.terms.Who })
		ui.Choose(u, u.FormRow(r, locale.Text("pact.if_arrested")), "next", &p.terms.IfArrested, name, append(others, nobody)...)
	}
}
