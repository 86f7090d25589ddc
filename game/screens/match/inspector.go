package match

import (
	"cmp"
	"strings"

	"stiny/engine"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/screens/asking"
	"stiny/game/story"
	"stiny/game/ui"
)

type inspectorTab string

// These tabs have lines of the story.
const (
	resultsTab  inspectorTab = "results"
	messagesTab inspectorTab = "messages"
	diaryTab    inspectorTab = "diary"
	mindTab     inspectorTab = "mind"
)

// These have the text of a model's latest calls.
const (
	systemTab    inspectorTab = "system"
	promptTab    inspectorTab = "prompt"
	reasoningTab inspectorTab = "reasoning"
	replyTab     inspectorTab = "reply"
)

var inspectorTabs = []inspectorTab{resultsTab, messagesTab, diaryTab, mindTab, systemTab, promptTab, reasoningTab, replyTab}

// inspector shows a spectator all of one character: what they know, thought, said and were asked.
type inspector struct {
	match *Match
	seat  engine.Seat
	tab   inspectorTab
	lines map[inspectorTab][]story.Line
}

func newInspector(m *Match, seat engine.Seat) *inspector {
	update := m.Playback.Settled()
	narrator := m.narratorOf(update.View)
	narrator.Standpoint = update.Minds[seat.ID]
	lines := map[inspectorTab][]story.Line{mindTab: narrator.Thoughts(update.Memories)}
	for _, line := range narrator.LastLines(mostJournalLines) {
		tab := tabOf(line.Source)
		lines[tab] = append(lines[tab], line)
	}
	return &inspector{match: m, seat: seat, tab: resultsTab, lines: lines}
}

func tabOf(source engine.Source) inspectorTab {
	switch source {
	case engine.Told:
		return messagesTab
	case engine.Own:
		return diaryTab
	default:
		return resultsTab
	}
}

func (in *inspector) Show(u *ui.UI) {
	m := in.match
	update := m.Playback.Settled()
	title := in.seat.Name + screens.Separator + screens.PlayerName(update.Players[in.seat.ID])
	r := m.Dialogs.Sheet(u, title, 860, 580)
	ui.Choose(u, r.CutTop(30), "inspect", &in.tab, locale.Names[inspectorTab]("inspector"), inspectorTabs...)
	calls := update.Calls[in.seat.ID]
	in.showFoot(u, r.CutBottom(34), lastOf(calls))
	r = r.Inset(0, ui.Margin)

	id := ui.Sub("inspected", in.seat.ID) + ui.ID(in.tab)
	instructions, isModel := update.Instructions[in.seat.ID]
	var text string
	switch in.tab {
	case systemTab:
		text = instructions
	case promptTab:
		text = lastOf(calls).Request
	case reasoningTab:
		text = reasoningOf(calls)
	case replyTab:
		text = repliesOf(calls)
	default:
		usualFeed.show(u, id, r, in.lines[in.tab])
		return
	}
	if text == "" && isModel {
		text = locale.Text("journal.empty")
	} else if text == "" {
		text = locale.Text("inspector.no_prompt")
	}
	u.Page(id, r, u.Height(text, r.W, ui.Body), func(page ui.Rect) { u.Paragraph(&page, text, ui.Body) })
}

func (in *inspector) showFoot(u *ui.UI, r ui.Rect, call engine.Call) {
	label := locale.Fill("inspector.take_over", locale.Args{Who: in.seat.Name})
	if u.Button(r.CutRight(240), ui.Button{ID: "take_over", Label: label, Primary: true, Disabled: !in.match.canPlayAs(in.seat.ID)}) {
		in.match.takeSeat(in.seat.ID)
	}
	r.CutRight(ui.Gap)
	in.showAsk(u, r.CutRight(150))
	r.CutRight(ui.Gap)
	if call.Model != "" {
		model := cmp.Or(call.ModelVersion, string(call.Model))
		args := locale.Args{Count: int(call.LatencyMS), Text: locale.Money(call.Cost), Other: model}
		u.Text(r, locale.Fill("inspector.call", args), ui.Small)
	}
}

// showAsk offers to put the character's last decision on the screen to other players.
func (in *inspector) showAsk(u *ui.UI, r ui.Rect) {
	m := in.match
	played := m.Playback.Settled().Played
	button := ui.Button{ID: "ask", Label: locale.Text("ask.open"), Tip: locale.Text("ask.open_tip"), Disabled: played == 0}
	if button.Disabled {
		button.Tip = locale.Fill("ask.nothing_yet", locale.Args{Who: in.seat.Name})
	}
	if u.Button(r, button) {
		services := asking.Services{Jobs: m.Jobs, Toasts: m.Toasts, Dialogs: m.Dialogs, Settings: m.Settings, PickPlayer: m.PickPlayer}
		services.Narration = m.narration
		asking.Open(services, m.Dir, played, in.seat)
	}
}

// lastOf is zero if there are no calls.
func lastOf(calls []engine.Call) engine.Call {
	if len(calls) == 0 {
		return engine.Call{}
	}
	return calls[len(calls)-1]
}

func repliesOf(calls []engine.Call) string {
	var text strings.Builder
	for _, call := range calls {
		text.WriteString(cmp.Or(call.Reply, call.Error) + "\n")
	}
	return text.String()
}

func reasoningOf(calls []engine.Call) string {
	var thoughts []string
	for _, call := range calls {
		if call.Reasoning != "" {
			thoughts = append(thoughts, call.Reasoning)
		}
	}
	if len(calls) > 0 && len(thoughts) == 0 {
		return locale.Text("inspector.no_reasoning")
	}
	return strings.Join(thoughts, "\n")
}
