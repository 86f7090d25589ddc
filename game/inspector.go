package game

import (
	"cmp"
	"slices"

	"stiny/engine"
	"stiny/game/locale"
	"stiny/game/story"
	"stiny/game/ui"
)

// inspector shows a spectator all of one character: what they know, said and were asked.
type inspector struct {
	*matchScreen
	seat  engine.SeatID
	tab   inspectorTab
	lines []story.Line
}

type inspectorTab string

const (
	resultsTab  inspectorTab = "results"
	messagesTab inspectorTab = "messages"
	diaryTab    inspectorTab = "diary"
	systemTab   inspectorTab = "system"
	promptTab   inspectorTab = "prompt"
	replyTab    inspectorTab = "reply"
)

func (m *matchScreen) inspect(seat engine.SeatID) *inspector {
	return &inspector{m, seat, resultsTab, story.Narrate(m.District, m.playback.history[m.playback.shown()].Seats[seat])}
}

func (in *inspector) show(a *app) {
	u, update := a.ui, in.playback.history[in.playback.shown()]
	name := update.View.Figure(in.seat).Name
	r := a.sheet(name+"  ·  "+playerName(in.Players[in.seat]), 860, 580)
	choose(u, r.CutTop(30), "inspect", &in.tab, named[inspectorTab]("inspector"), resultsTab, messagesTab, diaryTab, systemTab, promptTab, replyTab)
	foot := r.CutBottom(34)
	if u.Button(foot.CutRight(220), ui.Button{ID: "take_over", Label: locale.Fill("inspector.take_over", locale.Args{Who: name}), Primary: true, Disabled: !in.canTakeSeat()}) {
		in.takeSeat(a, in.seat)
	}
	r = r.Inset(0, ui.Margin)
	id, text := "inspected."+ui.ID(in.seat)+ui.ID(in.tab), ""
	var call engine.Call
	if calls := update.Calls[in.seat]; len(calls) > 0 {
		call = calls[len(calls)-1]
		u.Text(foot, locale.Fill("inspector.call", locale.Args{Count: int(call.LatencyMS), Text: call.Cost.String(), Other: cmp.Or(call.ModelVersion, string(call.Model))}), ui.Small)
	}
	switch in.tab {
	case systemTab:
		text = in.Instructions[in.seat]
	case promptTab:
		text = call.Request
	case replyTab:
		text = cmp.Or(call.Reply, call.Error)
	default:
		showLines(u, id, r, slices.DeleteFunc(slices.Clone(in.lines), func(l story.Line) bool { return tabOf(l) != in.tab }))
		return
	}
	if _, isModel := in.Instructions[in.seat]; text == "" {
		text = locale.Text(map[bool]locale.ID{true: "journal.empty", false: "inspector.no_prompt"}[isModel])
	}
	u.Page(id, r, u.Height(text, r.W, ui.Body), func(page ui.Rect) { u.Paragraph(&page, text, ui.Body) })
}

func tabOf(l story.Line) inspectorTab {
	return cmp.Or(map[engine.Source]inspectorTab{engine.Told: messagesTab, engine.Own: diaryTab}[l.Source], resultsTab)
}
