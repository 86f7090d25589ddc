package window

import (
	"fmt"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/narration"
	"stiny/game/locale"
	"stiny/game/stage"
	"stiny/game/ui"
)

// showHour cuts the panel of the day and the pot from the top of a column.
func (c *castleScreen) showHour(u *ui.UI, column *ui.Rect, view *castle.View) {
	r := u.Panel("status", column.CutTop(2*ui.Margin+48))
	column.CutTop(ui.Gap)
	title := ui.Heading
	title.Size = 20
	u.Text(r.CutTop(28), narration.Hour(view.Day, view.Phase), title)
	u.Text(r, locale.Fill("castle.round", locale.Args{Count: min(view.Round, view.Rounds), Last: view.Rounds}), ui.Small)
	u.Text(r, locale.Fill("castle.pot", locale.Args{Count: view.Pot}), ui.Strong.In(ui.Accent).At(ui.Right))
}

// showGuests lists the ten, with what the viewer knows of each.
func (c *castleScreen) showGuests(a *app, column ui.Rect, view *castle.View, speaker engine.SeatID) {
	const row = 40
	u := a.ui
	r := u.Panel("cast", column.CutTop(2*ui.Margin+row*float32(len(view.People))))
	for _, f := range view.People {
		line, name := r.CutTop(row), ui.Strong
		if u.Row("cast."+ui.ID(f.ID), line, f.ID == speaker || engine.Target(f.ID) == c.chooser.action.Target, f.Fate == nil) {
			c.pick(f.ID)
		}
		face := line.CutLeft(34).Centre(34, 34)
		if u.Image(face, a.portrait(f.ID)); f.Fate != nil {
			name = name.In(ui.Dim)
			u.Fill(face, 17, ui.Night.Fade(0.65))
		}
		if f.Team != "" {
			teamBadge(u, ui.Rect{X: face.X + 24, Y: face.Y + 23, W: 12, H: 12}, f.Team)
		}
		line.CutLeft(ui.Gap)
		line = line.Inset(0, 3)
		top := line.CutTop(19)
		// A prompt, a player given out by role, or a wait at night would give a role away.
		if view.Team == "" {
			c.offerInspector(a, top.CutRight(24), f.Seat)
			top.CutRight(4)
		}
		u.Text(top.CutLeft(u.Width(f.Name, name)+ui.Gap), f.Name, name)
		if f.ID == view.Viewer || view.Team == "" {
			c.showPlayer(u, top, f.ID)
		}
		u.Text(line, standing(f), ui.Small.In(map[bool]ui.Color{true: ui.Color(stage.TeamColor(f.Team)), false: ui.Muted}[f.Team == castle.Traitors]))
	}
}

// standing is a guest's role if it is known, and their fate, room or trade.
func standing(f castle.Figure) string {
	words := []string{locale.Text(locale.Of("trade", castle.GuestOf(f.ID).Trade))}
	switch {
	case f.Fate != nil:
		words[0] = locale.Fill(locale.Of("fate", f.Fate.How), locale.Args{Count: f.Fate.Day})
	case f.Room != "":
		words[0] = locale.Text(locale.Of("room", f.Room))
	}
	if f.Team != "" {
		words = append(words, locale.Text(locale.Of("role", f.Team)))
	}
	return strings.Join(words, " · ")
}

func (c *castleScreen) showTools(a *app, r ui.Rect, view *castle.View) {
	var buttons []ui.Button
	for i, tab := range chronicleTabs {
		buttons = append(buttons, ui.Button{ID: ui.ID(tab), Label: locale.Text(locale.Of("chronicle", tab)), Disabled: i > 0 && !view.Spectating()})
		buttons[i].Keys = []ui.Key{[]ui.Key{ebiten.KeyU, ebiten.KeyI, ebiten.KeyO}[i]}
	}
	if i := a.ui.Toolbar(r.CutTop(barRow), buttons...); i >= 0 {
		a.open(&chronicle{view: view, tab: chronicleTabs[i]})
	}
	p := &c.playback
	roles := ui.Button{ID: "roles", Label: locale.Text("castle.roles"), Tip: locale.Text("castle.roles_tip"), Chosen: view.Spectating() && p.eyes == "", Disabled: !view.Spectating(), Keys: []ui.Key{ebiten.KeyP}}
	if c.showMenuRow(a, r.CutBottom(barRow), castleCard{c.Rules.(castle.Rules)}, roles) {
		p.eyes = map[bool]engine.Team{true: castle.Faithful}[roles.Chosen]
	}
}

// showRoles lists who was what, at the end.
func showRoles(a *app, r ui.Rect, view *castle.View, players map[engine.SeatID]string) {
	u, height := a.ui, r.H/float32(len(view.People))
	for _, f := range view.People {
		line := r.CutTop(height)
		u.Image(line.CutLeft(38).Centre(38, 38), a.portrait(f.ID))
		teamBadge(u, line.CutLeft(26), f.Team)
		showTwoLines(u, line.Inset(0, 4), fmt.Sprintf("%s  ·  %s", f.Name, playerName(players[f.ID])), standing(f))
	}
}
