package window

import (
	"fmt"
	"slices"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/story"
	"stiny/game/ui"
)

// ownPact is the newest of the viewer's that is open.
func (p *planner) ownPact() (shadows.Pact, bool) {
	for _, pact := range slices.Backward(p.view.Pacts) {
		if pact.Who == p.view.Viewer && pact.Open() {
			return pact, true
		}
	}
	return shadows.Pact{}, false
}

// pactMove is the step that the human has chosen. Otherwise, taking the turn is their word that their pact stands.
func (p *planner) pactMove() shadows.PactMove {
	for _, pact := range p.view.Pacts {
		if p.pact.Step == "" && pact.Who == p.view.Viewer && pact.State == shadows.Confirmed {
			return shadows.PactMove{Step: shadows.Accept, ID: pact.ID}
		}
	}
	return p.pact
}

// showPacts cuts a panel from the top of a column, for answering the viewer's own pact and proposing another.
func (p *planner) showPacts(a *app, column *ui.Rect) {
	if p.view.Spectating() || p.view.Outcome != nil {
		return
	}
	u, text, steps := a.ui, "", []shadows.PactStep{shadows.Propose}
	describe := func(id locale.ID, by engine.SeatID, t shadows.PactTerms) string {
		return locale.Fill(id, locale.Args{Who: p.view.Figure(t.Who).Name, Other: p.view.Figure(by).Name, Place: story.PlaceName(p.match.District, t.Covers), Turn: t.Until})
	}
	own, has := p.ownPact()
	if has {
		text, steps = describe(locale.Of("pact", own.State), own.By, own.PactTerms), []shadows.PactStep{shadows.Release, shadows.Propose}
	}
	if own.State == shadows.Proposed {
		steps = []shadows.PactStep{shadows.Accept, shadows.Decline}
	}
	if p.pact.Step == shadows.Propose {
		text = describe("pact.drafted", p.view.Viewer, p.pact.PactTerms)
	}
	r := u.Panel("pacts", column.CutTop(2*ui.Margin+26+u.Height(text, column.W-2*ui.Margin, ui.Body)*1.15))
	column.CutTop(ui.Gap)
	u.Paragraph(&r, text, ui.Body)
	var buttons []ui.Button
	for _, step := range steps {
		buttons = append(buttons, ui.Button{ID: "pact." + ui.ID(step), Label: locale.Text(locale.Of("pact", step)), Tip: locale.Text("pact.tip"), Chosen: p.pact.Step == step, Disabled: p.choice == nil})
	}
	switch i := u.Buttons(r.CutBottom(26), buttons...); {
	case i < 0:
	case buttons[i].Chosen:
		p.pact = shadows.PactMove{}
	case steps[i] == shadows.Propose:
		a.open(&proposal{p, shadows.PactTerms{Who: p.view.Viewer, Until: p.view.Played + 6}})
	default:
		p.pact = shadows.PactMove{Step: steps[i], ID: own.ID}
	}
}

// proposal is the form of a pact's terms. Choosing the place completes it.
type proposal struct {
	*planner
	terms shadows.PactTerms
}

func (p *proposal) show(a *app) {
	u, places := a.ui, p.match.District.Places
	r := a.sheet(locale.Text("pact.propose"), 640, min(250+38*float32((len(places)+3)/4), 620))
	var team []engine.SeatID
	for _, f := range p.view.Figures {
		if f.Team == p.view.Team && f.Custody == nil {
			team = append(team, f.ID)
		}
	}
	name := func(seat engine.SeatID) string {
		if seat == "" {
			return locale.Text("castle.nobody")
		}
		return p.view.Figure(seat).Name
	}
	now := p.view.Played
	choose(u, labelled(u, &r, "pact.who"), "who", &p.terms.Who, name, team...)
	choose(u, labelled(u, &r, "pact.until"), "until", &p.terms.Until, func(turn int) string { return fmt.Sprint(turn) }, now+3, now+6, now+9, now+12)
	if p.view.Team == shadows.Shadows {
		choose(u, labelled(u, &r, "pact.if_arrested"), "next", &p.terms.IfArrested, name, append(slices.DeleteFunc(team, func(seat engine.SeatID) bool { return seat == p.terms.Who }), "")...)
	}
	u.Text(r.CutTop(34), locale.Text("pact.covers"), ui.Body.In(ui.Muted))
	var buttons []ui.Button
	for _, place := range places {
		buttons = append(buttons, ui.Button{ID: "cover." + ui.ID(place.ID), Label: place.Name})
	}
	if i := u.Grid(&r, 4, 30, buttons...); i >= 0 {
		p.terms.Covers = engine.Target(places[i].ID)
		p.pact = shadows.PactMove{Step: shadows.Propose, PactTerms: p.terms}
		a.close()
	}
}
