package screen

import (
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/shadows/briefing"
	"stiny/game/shadows/narration"
	"stiny/game/ui"
)

const (
	ruleColumns        = 3
	ruledHeadingHeight = 24
)

// ruleSizes are tried in turn, until the card fits the window. At the last it scrolls, if it must.
var ruleSizes = []float32{14.5, 13.5, 12.5, 11.5}

// rulesDialog is the rules on one card.
type rulesDialog struct {
	screen *matchScreen
}

func (d rulesDialog) Show(u *ui.UI) {
	// frameHeight is what a sheet needs around its content.
	const widest, frameHeight = 1200, 92
	s := d.screen
	view := s.settledView()
	room := u.Screen.Inset(ui.Margin, ui.Margin)
	width := min(widest, room.W)
	topics := briefing.Topics(s.rules)
	var card ruleCard
	for _, size := range ruleSizes {
		card = ruleCard{style: ui.Body.Sized(size), columnWidth: (width - ui.DialogPadding - (ruleColumns-1)*ui.Gutter) / ruleColumns}
		card.dealTopics(u, topics)
		card.dealTalents(u, s.rules, view)
		if card.height()+frameHeight <= room.H {
			break
		}
	}
	title := locale.Text("hud.rules") + ": " + locale.Name("rules", s.rules.Name)
	r := s.match.Dialogs.Sheet(u, title, width, min(card.height()+frameHeight, room.H))
	if !view.Spectating() && view.Outcome == nil {
		d.showReplayButton(u, r)
	}
	u.Page("rules.page", r, card.height(), func(page ui.Rect) { card.show(u, page) })
}

// showReplayButton puts it in the sheet's head, above its inside r, beside the way back.
func (d rulesDialog) showReplayButton(u *ui.UI, r ui.Rect) {
	const backWidth, headHeight = 84, 34
	head := ui.Rect{X: r.X, Y: r.Y - ui.Margin - headHeight, W: r.W - backWidth - ui.Gap, H: headHeight}
	button := ui.Button{ID: "opening.again", Label: locale.Text("opening.again")}
	if u.Button(head.CutRight(u.ButtonWidth(button.Label)).Inset(0, 2), button) {
		d.screen.match.Dialogs.CloseAll()
		d.screen.playOpening()
	}
}

// ruleCard is the layout of the rules in one size of text.
type ruleCard struct {
	style       ui.Style
	columnWidth float32

	columns      [ruleColumns][]briefing.Topic
	topicsHeight float32
	talents      []talentRow
}

// talentRow has the talents of one team.
type talentRow struct {
	topics []briefing.Topic
	color  ui.Color
	height float32
}

func (c *ruleCard) height() float32 {
	height := c.topicsHeight
	for _, row := range c.talents {
		height += row.height
	}
	if len(c.talents) > 0 {
		height += ruledHeadingHeight
	}
	return height
}

// topicHeight counts a line for the title, and half of one for the gap below.
func (c *ruleCard) topicHeight(u *ui.UI, topic briefing.Topic) float32 {
	return 1.5*c.style.Leading() + u.Height(topic.Text, c.columnWidth, c.style)
}

// dealTopics shares them among the columns in their order, about evenly.
func (c *ruleCard) dealTopics(u *ui.UI, topics []briefing.Topic) {
	var total float32
	for _, topic := range topics {
		total += c.topicHeight(u, topic)
	}
	var heights [ruleColumns]float32
	var dealt float32
	for _, topic := range topics {
		height := c.topicHeight(u, topic)
		column := int((dealt + height/2) / total * ruleColumns)
		c.columns[column] = append(c.columns[column], topic)
		heights[column] += height
		dealt += height
		c.topicsHeight = max(c.topicsHeight, heights[column])
	}
}

func (c *ruleCard) dealTalents(u *ui.UI, rules shadows.Rules, view *shadows.View) {
	for _, team := range [][]shadows.Figure{view.Figures[:district.TeamSize], view.Figures[district.TeamSize:]} {
		row := talentRow{color: screens.TeamColor(team[0].Team)}
		for _, figure := range team {
			if figure.Talent == "" {
				continue
			}
			title := figure.Name + screens.Separator + narration.TalentName(figure.Talent)
			topic := briefing.Topic{Title: title, Text: narration.TalentHelp(rules, figure.Talent)}
			row.topics = append(row.topics, topic)
			row.height = max(row.height, c.topicHeight(u, topic))
		}
		if len(row.topics) > 0 {
			c.talents = append(c.talents, row)
		}
	}
}

func (c *ruleCard) show(u *ui.UI, r ui.Rect) {
	upper := r.CutTop(c.topicsHeight)
	for _, topics := range c.columns {
		column := c.cutColumn(&upper)
		for _, topic := range topics {
			c.showTopic(u, column.CutTop(c.topicHeight(u, topic)), topic, ui.Accent)
		}
	}
	if len(c.talents) > 0 {
		showRuledHeading(u, r.CutTop(ruledHeadingHeight), locale.Text("card.talents_title"))
	}
	for _, row := range c.talents {
		room := r.CutTop(row.height)
		for _, topic := range row.topics {
			c.showTopic(u, c.cutColumn(&room), topic, row.color)
		}
	}
}

func (c *ruleCard) cutColumn(r *ui.Rect) ui.Rect {
	column := r.CutLeft(c.columnWidth)
	r.CutLeft(ui.Gutter)
	return column
}

func (c *ruleCard) showTopic(u *ui.UI, r ui.Rect, topic briefing.Topic, titleColor ui.Color) {
	u.Text(r.CutTop(c.style.Leading()), topic.Title, ui.Strong.Sized(c.style.Size).In(titleColor))
	u.Paragraph(&r, topic.Text, c.style)
}

// showRuledHeading writes a heading with a line through the rest of its row.
func showRuledHeading(u *ui.UI, r ui.Rect, heading string) {
	u.Text(r.CutLeft(u.Width(heading, ui.Section)+ui.Gap), heading, ui.Section)
	u.Fill(r.Centre(r.W, 1), 0, ui.Line)
}
