package game

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"stiny/ai/llm"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/game/locale"
	"stiny/game/ui"
)

// picker chooses who plays a seat.
type picker struct {
	pager
	seat      engine.Seat
	players   []string
	typed     string
	wholeTeam bool
	// ollama says what became of asking for the local models.
	ollama string
	picked func(spec roster.Spec, wholeTeam bool)
}

func newPicker(a *app, seat engine.Seat, picked func(roster.Spec, bool)) *picker {
	p := &picker{seat: seat, wholeTeam: seat.Team != "", picked: picked}
	for _, name := range roster.BotsOf(a.Match.Rules.Game()) {
		p.players = append(p.players, "bot:"+string(name))
	}
	bots := len(p.players)
	for _, model := range slices.Sorted(maps.Keys(llm.Catalogue())) {
		if strings.HasPrefix(string(model), string(roster.Gemini)) {
			p.players = append(p.players, "gemini:"+string(model))
		}
	}
	a.later(func() func() {
		models, err := modelsAt(a.ctx, roster.Ollama, roster.Ollama.Endpoint())
		return func() {
			if p.ollama = locale.Fill("picker.ollama", locale.Args{Count: len(models)}); err != nil {
				p.ollama = locale.Text("picker.no_ollama")
			}
			for i, model := range models {
				p.players = slices.Insert(p.players, bots+i, "ollama:"+string(model))
			}
		}
	})
	return p
}

// modelsAt asks an endpoint for its list, which is free.
func modelsAt(ctx context.Context, provider roster.Kind, endpoint llm.Endpoint) ([]engine.ModelID, error) {
	client, err := provider.Client(endpoint)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, 15*time.Second)
	defer cancel()
	return client.Models(ctx)
}

func (p *picker) show(a *app) {
	u := a.ui
	r := a.sheet(locale.Fill(map[bool]locale.ID{true: "arena.add", false: "picker.title"}[p.seat.Name == ""], locale.Args{Who: p.seat.Name}), 680, 500)
	if p.seat.ID != "" {
		choose(u, r.CutTop(30), "team", &p.wholeTeam, func(whole bool) string {
			return locale.Fill(map[bool]locale.ID{true: "picker.team", false: "picker.alone"}[whole], locale.Args{Who: p.seat.Name})
		}, true, false)
	}
	r.CutTop(16)
	own, foot := r.CutBottom(32), r.CutBottom(46).Inset(0, ui.Gap)
	from, to := p.turn(u, &foot, len(p.players), 14)
	var buttons []ui.Button
	for _, player := range p.players[from:to] {
		b := ui.Button{ID: "pick." + ui.ID(player), Label: player}
		if name, isBot := strings.CutPrefix(player, "bot:"); isBot {
			b.Tip = locale.Text(locale.Of("bot", name))
		}
		buttons = append(buttons, b)
	}
	if i := u.Grid(&r, 2, 32, buttons...); i >= 0 {
		p.pick(a, buttons[i].Label)
	}
	u.Text(foot, p.ollama, ui.Small)
	use := own.CutRight(96)
	own.CutRight(ui.Gap)
	u.Field(own, ui.Field{ID: "spec", Hint: locale.Text("picker.typed"), Limit: 300}, &p.typed)
	if u.Button(use, ui.Button{ID: "use", Label: locale.Text("picker.use"), Disabled: p.typed == ""}) {
		p.pick(a, p.typed)
	}
}

func (p *picker) pick(a *app, player string) {
	spec, err := roster.Parse(player)
	if err == nil && spec.Kind == roster.Human {
		err = errors.New(locale.Text("picker.no_human"))
	}
	if a.report(err, ""); err == nil {
		a.close()
		p.picked(spec, p.wholeTeam)
	}
}
