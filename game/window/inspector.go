package window

import (
	"cmp"
	"strings"

	"stiny/engine"
	"stiny/game/games"
	"stiny/game/locale"
	"stiny/game/story"
	"stiny/game/ui"
)

// inspector shows a spectator all of one character: what they know, thought, said and were asked.
type inspector struct {
	*matchScreen
	seat  engine.Seat
	tab   inspectorTab
	lines map[inspectorTab][]story.Line
}

type inspectorTab string

const (
	resultsTab   inspectorTab = "results"
	messagesTab  inspectorTab = "messages"
	diaryTab     inspectorTab = "diary"
	mindTab      inspectorTab = "mind"
	systemTab    inspectorTab = "system"
	promptTab    inspectorTab = "prompt"
	reasoningTab inspectorTab = "reasoning"
	replyTab     inspectorTab = "reply"
)

// offerInspector is the button by a character's name.
func (m *matchScreen) offerInspector(a *app, r ui.Rect, seat engine.Seat) {
	if !a.ui.Button(r, ui.Button{ID: "inspect." + ui.ID(seat.ID), Label: "i", Tip: locale.Text("hud.inspect")}) {
		return
	}
	update := m.playback.settled()
	own := games.MustFind(m.Rules.Game()).Narrator(m.District, update.View)
	own.Standpoint = update.Minds[seat.ID]
	in := &inspector{m, seat, resultsTab, map[inspectorTab][]story.Line{mindTab: own.Thoughts(update.Memories)}}
	for _, l := range own.Lines() {
		tab := cmp.Or(map[engine.Source]inspectorTab{engine.Told: messagesTab, engine.Own: diaryTab}[l.Source], resultsTab)
		in.lines[tab] = append(in.lines[tab], l)
	}
	a.open(in)
}

func (in *inspector) show(a *app) {
	u, update, seat := a.ui, in.playback.settled(), in.seat.ID
	r := a.sheet(in.seat.Name+"  ·  "+playerName(update.Players[seat]), 860, 580)
	choose(u, r.CutTop(30), "inspect", &in.tab, named[inspectorTab]("inspector"), resultsTab, messagesTab, diaryTab, mindTab, systemTab, promptTab, reasoningTab, replyTab)
	foot := r.CutBottom(34)
	if u.Button(foot.CutRight(240), ui.Button{ID: "take_over", Label: locale.Fill("inspector.take_over", locale.Args{Who: in.seat.Name}), Primary: true, Disabled: !in.canTakeSeat()}) {
		in.takeSeat(a, seat)
	}
	r = r.Inset(0, ui.Margin)
	id, text := "inspected."+ui.ID(seat)+ui.ID(in.tab), ""
	var call engine.Call
	for _, call = range update.Calls[seat] {
		text += cmp.Or(call.Reply, call.Error) + "\n"
	}
	if call.Model != "" {
		u.Text(foot, locale.Fill("inspector.call", locale.Args{Count: int(call.LatencyMS), Text: call.Cost.String(), Other: cmp.Or(call.ModelVersion, string(call.Model))}), ui.Small)
	}
	switch in.tab {
	case systemTab:
		text = update.Instructions[seat]
	case promptTab:
		text = call.Request
	case reasoningTab:
		text = reasoningOf(update.Calls[seat])
	case replyTab:
	default:
		showLines(u, id, r, in.lines[in.tab])
		return
	}
	if _, isModel := update.Instructions[seat]; text == "" {
		text = locale.Text(map[bool]locale.ID{true: "journal.empty", false: "inspector.no_prompt"}[isModel])
	}
	u.Page(id, r, u.Height(text, r.W, ui.Body), func(page ui.Rect) { u.Paragraph(&page, text, ui.Body) })
}

func reasoningOf(calls []engine.Call) string {
	var thoughts []string
	for _, call := range calls {
		if call.Reasoning != "" {
			thoughts = append(thoughts, call.Reasoning)
		}
	}
	if len(calls) > 0 && thoughts == nil {
		return locale.Text("inspector.no_reasoning")
	}
	return strings.Join(thoughts, "\n")
}
