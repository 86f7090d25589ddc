package window

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/narration"
	"stiny/game/locale"
	"stiny/game/sound"
	"stiny/game/story"
	"stiny/game/ui"
)

// chooser is a human's decision in the castle, in the making. It offers what is legal, and nothing else.
type chooser struct {
	match *castleScreen
	view  *castle.View
	// choice is nil unless the human is deciding now.
	choice *castle.Situation
	legal  []engine.Action

	action engine.Action
	// suspect is whom a whisper warns of.
	suspect engine.SeatID
	code    []castle.Sign
	scores  map[engine.SeatID]int
}

// follow begins a new decision when a round has been shown to its end.
func (c *chooser) follow(m *castleScreen, view *castle.View) {
	if view != c.view && m.playback.idle() {
		if *c = (chooser{match: m, view: view, choice: view.Choice, scores: map[engine.SeatID]int{}}); c.choice != nil {
			c.legal = c.choice.Legal()
			c.pick(map[bool]engine.ActionType{true: engine.Wait, false: c.legal[0].Type}[view.Phase == castle.FreeTime || view.Phase == castle.RoundTable])
		}
	}
	if m.wish != nil {
		*c = chooser{match: m, view: c.view}
	}
}

func (c *chooser) pick(verb engine.ActionType) {
	if c.action = (engine.Action{Type: verb}); verb == castle.Submit && c.code == nil {
		c.code = slices.Clone(c.choice.Mission.Signs[:c.choice.Mission.Length])
	}
}

func (c *chooser) aimAt(target engine.Target) {
	if aimed := (engine.Action{Type: c.action.Type, Target: target}); slices.Contains(c.legal, aimed) {
		c.action = aimed
	}
}

func (c *chooser) decision() engine.Decision {
	d := engine.Decision{Action: c.action, Message: c.match.journal.message, Diary: c.match.journal.diary}
	if c.action.Type == castle.Submit {
		d.Action.Details = castle.WithCode(castle.CodeOf(c.code))
	}
	if c.action.Type == castle.Whisper && c.suspect != "" {
		d.Signal = engine.Signal{Kind: castle.Accuses, Who: c.suspect}
	}
	var suspicions []castle.Suspicion
	for _, seat := range c.choice.Record.StillIn {
		if score, given := c.scores[seat]; given {
			suspicions = append(suspicions, castle.Suspicion{Who: seat, Score: score})
		}
	}
	d.Details = castle.WithSuspicions(suspicions...)
	return d
}

// show fills the bar with the actions and the commit, and offers an action's details over the scene.
func (c *chooser) show(a *app, bar, open ui.Rect) {
	u := a.ui
	var buttons []ui.Button
	var verbs []engine.ActionType
	for _, action := range c.legal {
		if verb := action.Type; !slices.Contains(verbs, verb) {
			verbs, buttons = append(verbs, verb), append(buttons, ui.Button{
				ID: "action." + ui.ID(verb), Label: locale.Text(locale.Of("deed", verb)), Chosen: verb == c.action.Type, Keys: []ui.Key{ebiten.KeyDigit1 + ui.Key(len(verbs))},
			})
		}
	}
	row := bar.CutTop(barRow - 2)
	if i := u.Buttons(row.CutLeft(min(row.W, 170*float32(len(verbs)))), buttons...); i >= 0 {
		c.pick(verbs[i])
	}
	c.showDetails(u, open)
	row, d := bar.CutBottom(barRow+4), c.decision()
	refusal, hint := c.choice.Judge(d).Refusal, locale.Text(locale.Of("advice", c.action.Type))
	if refusal != "" && c.action.Type == castle.Submit {
		hint = story.Reason(refusal)
	}
	commit := u.Button(row.CutRight(120).Inset(0, 1), ui.Button{
		ID: "commit", Label: locale.Text("action.commit"), Tip: map[bool]string{true: hint}[refusal != ""], Primary: true, Disabled: refusal != "", Keys: []ui.Key{ebiten.KeyEnter, ebiten.KeyNumpadEnter},
	})
	row.CutRight(ui.Gap)
	showTwoLines(u, row, c.role(), hint)
	if commit {
		a.synth.Play(sound.Commit)
		c.match.commit(d)
		*c = chooser{match: c.match, view: c.view}
	}
}

func (c *chooser) role() string {
	var fellows string
	for _, seat := range c.choice.You.Fellows {
		fellows += " " + c.view.Figure(seat).Name
	}
	return locale.Fill(locale.Of("advice", c.view.Team), locale.Args{Who: c.choice.You.Name, Other: fellows})
}

// strip is a titled set of buttons, and what a click on one does.
type strip struct {
	title   string
	buttons []ui.Button
	click   func(int)
}

func (c *chooser) showDetails(u *ui.UI, open ui.Rect) {
	const title, height = 22, 28
	strips, width := c.strips(), min(open.W, 620)
	columns := func(s strip) int {
		return map[bool]int{true: 2, false: min(len(s.buttons), 5+len(s.buttons)/11*4)}[c.action.Type == castle.Work]
	}
	total := float32(2*ui.Margin - ui.Gap)
	for _, s := range strips {
		total += title + (height+ui.Gap)*float32((len(s.buttons)+columns(s)-1)/columns(s))
	}
	if len(strips) == 0 {
		return
	}
	r := u.Panel("details", open.CutBottom(total).Centre(width, total))
	for _, s := range strips {
		u.Text(r.CutTop(title).Inset(0, 2), s.title, ui.Strong.In(ui.Accent))
		if i := u.Grid(&r, columns(s), height, s.buttons...); i >= 0 {
			s.click(i)
		}
	}
}

func (c *chooser) strips() []strip {
	others := slices.DeleteFunc(slices.Clone(c.choice.Record.StillIn), func(seat engine.SeatID) bool { return seat == c.view.Viewer })
	switch c.action.Type {
	case castle.Whisper:
		warning := strip{title: locale.Text("advice.warn_of"), click: func(i int) { c.suspect = map[bool]engine.SeatID{true: others[i]}[c.suspect != others[i]] }}
		for _, seat := range others {
			warning.buttons = append(warning.buttons, ui.Button{ID: "suspect." + ui.ID(seat), Label: c.view.Figure(seat).Name, Chosen: seat == c.suspect})
		}
		return []strip{c.targets(), warning}
	case castle.Share:
		values := c.choice.Mission.Values()
		s := strip{title: narration.Clue(c.choice.Clue), click: func(i int) { c.action.Details = castle.WithCode(values[i]) }}
		for _, value := range values {
			s.buttons = append(s.buttons, ui.Button{ID: "value." + ui.ID(value), Label: narration.Sign(value), Chosen: string(value) == cmp.Or(castle.CodeIn(c.action), string(c.choice.Clue.Value()))})
		}
		return []strip{s}
	case castle.Submit:
		signs := c.choice.Mission.Signs
		s := strip{title: locale.Text(locale.Of("lock", c.choice.Mission.Name)), click: func(i int) { c.code[i] = signs[(slices.Index(signs, c.code[i])+1)%len(signs)] }}
		for i, sign := range c.code {
			s.buttons = append(s.buttons, ui.Button{ID: ui.ID(fmt.Sprint("sign.", i)), Label: narration.Sign(sign)})
		}
		return []strip{s}
	case castle.Remember:
		s := strip{title: locale.Text("advice.suspicions"), click: func(i int) { c.scores[others[i]] = (c.scores[others[i]] + 25) % 125 }}
		for _, seat := range others {
			label := c.view.Figure(seat).Name
			score, given := c.scores[seat]
			if given {
				label = fmt.Sprint(label, " ", score)
			}
			s.buttons = append(s.buttons, ui.Button{ID: "score." + ui.ID(seat), Label: label, Chosen: given})
		}
		return []strip{s}
	}
	return slices.DeleteFunc([]strip{c.targets()}, func(s strip) bool { return s.buttons == nil })
}

// targets offers the rooms, people or answers that the action can be aimed at.
func (c *chooser) targets() strip {
	actions := slices.DeleteFunc(slices.Clone(c.legal), func(a engine.Action) bool { return a.Type != c.action.Type || a.Target == "" })
	s := strip{title: locale.Text(locale.Of("deed", c.action.Type)), click: func(i int) { c.action = actions[i] }}
	for _, action := range actions {
		label := castle.GuestOf(action.Target).Name
		switch action.Type {
		case castle.Move:
			label = locale.Text(locale.Of("room", action.Target))
		case castle.Work:
			label, s.title = narration.Signs(string(action.Target)), locale.Fill(locale.Of("chore", c.choice.Task.Chore), locale.Args{Text: narration.Signs(c.choice.Task.Given), Other: c.choice.Task.Given})
		}
		s.buttons = append(s.buttons, ui.Button{ID: "target." + ui.ID(action.Target), Label: label, Chosen: action == c.action})
	}
	return s
}
