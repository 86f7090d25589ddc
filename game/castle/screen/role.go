package screen

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/notebook"
	"stiny/game/controls"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/ui"
)

// fellowsOf lists the other traitors, for a traitor.
func fellowsOf(view *castle.View) []engine.SeatID {
	var fellows []engine.SeatID
	for _, guest := range view.People {
		if view.Team == castle.Traitors && guest.Team == castle.Traitors && guest.ID != view.Viewer {
			fellows = append(fellows, guest.ID)
		}
	}
	return fellows
}

// describeRole reminds the human who they are, and a traitor of their fellows.
func (s *matchScreen) describeRole(view *castle.View) string {
	return locale.Fill(locale.Of("advice", view.Team), locale.Args{Who: s.nameOf(view.Viewer), Other: s.namesOf(fellowsOf(view))})
}

// showRole cuts the human's role, wing and secrets of the day from the top of a column. A click opens the card again.
func (s *matchScreen) showRole(u *ui.UI, column *ui.Rect, view *castle.View) {
	color := screens.TeamColor(view.Team)
	f := &form{u: u, width: column.W - 2*ui.Margin}
	f.add(24, func(r ui.Rect) {
		screens.ShowBadge(u, r.CutLeft(14), view.Team)
		r.CutLeft(ui.Gap)
		u.Text(r, locale.Name("role_title", view.Team), ui.Heading.In(color))
		u.Text(r, wingName(view.Record.Beds[view.Viewer]), ui.Body.In(ui.Muted).At(ui.Right))
	})
	if fellows := fellowsOf(view); len(fellows) > 0 {
		f.text(locale.Fill("role_card.fellow", locale.Args{Text: s.namesOf(fellows)}), ui.Body.In(color))
	}
	if walker := notebook.Night(view).Walker; walker != "" {
		f.fact(locale.Fill("role_card.walker", locale.Args{Who: s.nameOf(walker)}), engine.Confirmed)
	}
	for _, noticed := range notebook.Noticed(view) {
		f.fact(s.describeGrounds(noticed.Grounds), noticed.Source())
	}
	if watched := notebook.WatchedOn(view, view.Day); watched != "" {
		f.fact(locale.Fill("role_card.watched", locale.Args{Who: s.nameOf(watched)}), engine.Seen)
	}
	for _, lie := range notebook.Lies(view) {
		if lie.Day == view.Day {
			s.addToldLie(f, lie)
		}
	}
	box := column.CutTop(f.panelHeight())
	column.CutTop(ui.Gap)
	f.show("role.page", u.Panel("role", box))
	u.Outline(box, 10, color.Fade(0.6))
	if u.Zone("role.card", box, true).Clicked {
		s.match.Dialogs.Open(roleCard{screen: s, view: view})
	}
}

func (s *matchScreen) addToldLie(f *form, lie castle.Grounds) {
	f.barred(locale.Fill("builder.your_lie", locale.Args{Text: s.describeGrounds(lie)}), ui.Body.In(lieColor), lieColor)
}

// showNews lays what the human has secretly learned since their last decision over the top of the scene, if there is room.
func (s *matchScreen) showNews(u *ui.UI, open ui.Rect) {
	news := notebook.News(s.draft.View, s.newsSince)
	if len(news) == 0 {
		return
	}
	width := min(open.W, widestPanel)
	f := &form{u: u, width: width - 2*ui.Margin}
	f.text(locale.Text("role_card.only_you"), ui.Strong.In(screens.Violet))
	for _, fact := range news {
		f.text(tellSecret(s.draft.View, fact), ui.Heading.Sized(19))
		f.note(s.describeWorth(fact))
	}
	if height := f.panelHeight(); height <= open.H {
		box := open.CutTop(height).Centre(width, height)
		f.show("news.page", u.Panel("news", box))
		u.Outline(box, 10, screens.Violet)
	}
}

// describeWorth says how far a secret can be trusted, or what it is good for.
func (s *matchScreen) describeWorth(fact engine.Fact) string {
	switch fact := fact.(type) {
	case castle.Noticed:
		return s.describeWorthOf(fact.Grounds.Kind)
	case castle.Watched:
		view := s.draft.View
		isAnother := func(seat engine.SeatID) bool { return seat != fact.Whom }
		if !slices.ContainsFunc(view.Record.MissionOn(view.Day).Wrong, isAnother) {
			return locale.Text("worth.nothing_spoiled")
		}
		return locale.Fill("worth.watched", s.watchOdds())
	}
	return locale.Text("worth.night")
}

func (s *matchScreen) describeWorthOf(kind castle.GroundsKind) string {
	wrongPercent := map[castle.GroundsKind]int{
		castle.Cloak:  s.rules.WrongCloakPercent,
		castle.Steps:  s.rules.WrongStepsPercent,
		castle.Asleep: s.rules.WrongSleeperPercent,
	}
	switch kind {
	case castle.Nothing:
		return ""
	case castle.Loiterer:
		return locale.Fill("worth.loiterer", s.watchOdds())
	}
	return locale.Fill(locale.Of("worth", kind), locale.Args{Count: wrongPercent[kind]})
}

// roleCard is the dialog that tells the human who they are.
type roleCard struct {
	screen *matchScreen
	view   *castle.View
}

func (c roleCard) Show(u *ui.UI) {
	const width, padding, buttonHeight = 540, 44, 38
	s := c.screen
	f := &form{u: u, width: width - ui.DialogPadding}
	c.addRole(f)
	if wing := c.view.Record.Beds[c.view.Viewer]; wing != "" {
		f.title(wingName(wing))
		f.text(locale.Fill("role_card.sleepers", locale.Args{Text: s.namesOf(c.view.Record.SleepersIn(wing, c.view.Day))}), ui.Body)
		f.title(locale.Text("role_card.only_you"))
		if night := notebook.Night(c.view); night.Walker != "" {
			f.fact(tellSecret(c.view, night), engine.Confirmed)
		}
		for _, noticed := range notebook.Noticed(c.view) {
			f.fact(tellSecret(c.view, noticed), noticed.Source())
			f.note(s.describeWorthOf(noticed.Grounds.Kind))
		}
	}
	r := u.Dialog(width, min(f.height+padding+ui.Margin+buttonHeight, u.Screen.H-2*ui.Margin))
	begin := ui.Button{ID: "begin", Label: locale.Text("role_card.begin"), Primary: true}
	begin.Shortcuts = []controls.Action{controls.Confirm, controls.SkipLineAsPlayer, controls.Role}
	if u.Button(r.CutBottom(buttonHeight), begin) {
		s.match.Dialogs.Close()
	}
	f.show("card.page", r)
}

func (c roleCard) addRole(f *form) {
	const side = 84
	s := c.screen
	view := c.view
	color := screens.TeamColor(view.Team)
	f.add(side, func(r ui.Rect) {
		for _, seat := range append([]engine.SeatID{view.Viewer}, fellowsOf(view)...) {
			face := r.CutRight(side)
			f.u.Portrait(face, screens.Portrait(s.match.Viewport, seat))
			f.u.Outline(face, side, color)
			r.CutRight(ui.Gap)
		}
		f.u.Text(r, locale.Name("role_title", view.Team), ui.Title.Sized(46).In(color))
	})
	f.text(s.describeRole(view), ui.Heading.Sized(19))
	f.title(locale.Text("role_card.aim"))
	f.text(locale.Fill(locale.Of("role_aim", view.Team), locale.Args{Count: s.rules.Traitors}), ui.Body)
}
