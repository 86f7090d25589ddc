package game

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/session"
	"stiny/game/stage"
	"stiny/game/stage/streets"
	"stiny/game/ui"
	"stiny/scene/camera"
	"stiny/scene/mesh"
)

// menuScreen is the first screen, over the empty city.
type menuScreen struct {
	problem error
	warmed  bool
}

func (*menuScreen) leave(*app) {}

func (m *menuScreen) update(a *app) {
	u, d := a.ui, a.Match.District
	view := camera.Camera{Target: mesh.Ground(d.Nodes[d.Places[0].Node]), Yaw: -0.5, Pitch: 0.27, Distance: 330}
	a.viewport.ask(streets.Moment{District: d, Camera: view, Size: a.window, Scale: u.Scale, Dusk: 0.2})
	showNotice(a, d, u.Screen)
	if !m.warmed && a.viewport.shown != nil {
		// The cast is loaded while the menu is read.
		m.warmed = true
		a.viewport.do(func(s *stage.Stage) { _, _ = s.Cast(shadows.Cast(false)) })
	}
	a.download.offer(a, u.Screen.Inset(24, 32))

	screen := u.Screen.Inset(40, 0)
	r := u.Panel("menu", screen.CutLeft(400).Centre(400, 540)).Inset(20, 18)
	title := ui.Title
	title.Size = 52
	u.Text(r.CutTop(64), locale.Text("app.title"), title)
	u.Text(r.CutTop(22), locale.Text("app.tagline"), ui.Body.In(ui.Accent))
	for team := range slices.Chunk(shadows.Cast(a.Match.Swap), district.TeamSize) {
		r.CutTop(24)
		m.offerTeam(a, &r, team)
	}
	r.CutTop(24)
	buttons := []ui.Button{{ID: "watch", Label: locale.Text("menu.watch"), Primary: true}}
	if last := len(a.endings) - 1; last >= 0 && a.endings[last].Summary.Winner == nil && a.endings[last].Summary.Run != "" {
		buttons = append(buttons, ui.Button{ID: "continue", Label: locale.Text("menu.continue"), Primary: true})
		buttons[0].Primary = false
	}
	switch u.Buttons(r.CutTop(40), buttons...) {
	case 0:
		m.start(a, shadows.Spectator)
	case 1:
		m.resume(a)
	}
	footer := r.CutBottom(34)
	a.quitting = u.Button(footer.CutRight(80), ui.Button{ID: "quit", Label: locale.Text("menu.quit")})
	footer.CutRight(ui.Gap)
	if u.Button(footer.CutRight(80), ui.Button{ID: "atelier", Label: locale.Text("menu.atelier")}) {
		a.show(newAtelierScreen())
	}
	footer.CutRight(ui.Gap)
	if u.Button(footer, ui.Button{ID: "map", Label: locale.Fill("menu.map", locale.Args{Place: d.Title})}) {
		m.nextMap(a)
	}
	r.CutTop(ui.Gap)
	if m.problem != nil {
		u.Paragraph(&r, m.problem.Error(), ui.Small.In(ui.Color(stage.Red)))
	} else if a.Match.Paid() {
		u.Paragraph(&r, locale.Fill("menu.paid", locale.Args{Text: a.Match.Budget.String()}), ui.Small)
	}
}

func (m *menuScreen) offerTeam(a *app, r *ui.Rect, team []engine.Seat) {
	u, heading := a.ui, r.CutTop(30)
	teamBadge(u, heading.CutLeft(14), team[0].Team)
	u.Text(heading.Inset(ui.Gap, 0), locale.Text(locale.Of("menu", team[0].Team)), ui.Heading)
	u.Text(r.CutTop(20), locale.Text(locale.Of("menu", team[0].Team+"_goal")), ui.Small)
	r.CutTop(ui.Gap)
	var buttons []ui.Button
	for _, seat := range team {
		buttons = append(buttons, ui.Button{ID: "play." + ui.ID(seat.ID), Label: seat.Name})
	}
	if i := u.Buttons(r.CutTop(40), buttons...); i >= 0 {
		m.start(a, team[i].ID)
	}
}

func (m *menuScreen) start(a *app, human engine.SeatID) {
	s, err := session.New(a.Match.WithHuman(human))
	if m.problem = err; err == nil {
		a.show(newMatchScreen(s))
	}
}

// resume goes on with the match that was left last.
func (m *menuScreen) resume(a *app) {
	last := len(a.endings) - 1
	s, err := session.Resume(a.Match.Purse, a.endings[last].Summary.Run, &a.endings[last].Budget)
	if m.problem = err; err == nil {
		a.endings = a.endings[:last]
		a.show(newMatchScreen(s))
	}
}

// nextMap passes over a map that cannot be opened, and says why.
func (m *menuScreen) nextMap(a *app) {
	names := a.Match.Home.Maps()
	m.problem = nil
	for i := slices.Index(names, a.Match.District.Name) + 1; ; i++ {
		d, err := a.Match.Home.Map(names[i%len(names)], nil)
		if err == nil {
			a.Match.District = d
			return
		}
		m.problem = err
	}
}
