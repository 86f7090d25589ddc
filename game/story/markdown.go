package story

import (
	"fmt"
	"strconv"
	"strings"

	"stiny/engine/parallel"
	"stiny/engine/record"
	"stiny/game/locale"
)

// Inline is any text as Markdown that shows it as it is, on one line.
func Inline(text string) string { return record.Literal(strings.ReplaceAll(text, "\n", " ")) }

// Quoted is any text as a quotation in Markdown. A line break in it cannot start a heading.
func Quoted(text string) string {
	return "> " + strings.ReplaceAll(record.Literal(strings.TrimSpace(text)), "\n", "\n> ")
}

// Markdown writes the page. Only what a player said, wrote or reasoned stands in a quotation.
func (p Page) Markdown() string {
	blocks := []string{"# " + Inline(p.Title), Inline(p.Setting), p.playerList()}
	for _, note := range p.Notes {
		blocks = append(blocks, Inline(note))
	}
	blocks = append(blocks, Inline(locale.Text("story.key")+" "+locale.Text("page.key")))
	var when string
	for i, ofEntry := range parallel.MapSlice(p.Entries, blocksOf) {
		if p.Entries[i].When != when {
			when = p.Entries[i].When
			blocks = append(blocks, "## "+Inline(when))
		}
		blocks = append(blocks, ofEntry...)
	}
	blocks = append(blocks, "## "+Inline(p.Ending)+cited(p.EndRecord), Inline(p.Bill.Text))
	if p.Credit != "" {
		blocks = append(blocks, Inline(p.Credit))
	}
	return strings.Join(blocks, "\n\n") + "\n"
}

func (p Page) playerList() string {
	var rows []string
	for _, player := range p.Players {
		row := fmt.Sprintf("%s (%s): %s", player.Name, TeamName(player.Team), player.Player)
		if since := player.Since(); since != "" {
			row += " " + since
		}
		if player.Kind == Bot || len(player.AnsweredAs) > 0 {
			row += ", " + Blanks{"versions": List(player.AnsweredAs)}.Say(locale.Of("player_note", player.Kind))
		}
		if player.Calls > 0 {
			row += "; " + Blanks{"cost": locale.Money(player.Cost)}.Count("bill.of_seat", player.Calls)
		}
		rows = append(rows, "- "+Inline(row))
	}
	return strings.Join(rows, "\n")
}

func blocksOf(entry Entry) []string {
	label := labelOf(entry)
	if entry.Heading == "" {
		return append([]string{label + " " + Inline(entry.Text)}, partingBlocks(entry.Partings)...)
	}
	parts := []string{label + " **" + Inline(entry.Heading) + "**"}
	if entry.Note != "" {
		parts = append(parts, Inline(entry.Note))
	}
	if entry.Decision != nil {
		parts = append(parts, entry.Decision.parts(entry.Record)...)
	}
	block := strings.Join(parts, " · ")
	if entry.Text != "" {
		block += "\n" + Quoted(entry.Text)
	}
	blocks := []string{block}
	if entry.Decision != nil {
		blocks = append(blocks, entry.Decision.reasoningBlocks()...)
	}
	return append(blocks, partingBlocks(entry.Partings)...)
}

// labelOf also has the turn in a game whose headings are not its turns, since --turns goes by those.
func labelOf(entry Entry) string {
	label := Records(entry.Record)
	if entry.Record == 0 && entry.Decision != nil {
		label = entry.Decision.Source()
	}
	if entry.When != locale.Fill("journal.turn", locale.Args{Turn: entry.Turn}) {
		label = Blanks{"record": label, "turn": strconv.Itoa(entry.Turn)}.Say("page.with_turn")
	}
	return "[" + label + "]"
}

// Source cites the decision's line of the record.
func (d Decision) Source() string { return fmt.Sprintf("record.jsonl:%d", d.Line) }

// parts does not cite again the record that the entry has.
func (d Decision) parts(own int) []string {
	citedUnlessOwn := func(id int) string {
		if id == own {
			return ""
		}
		return cited(id)
	}
	var parts []string
	if d.Deed != "" {
		parts = append(parts, Inline(d.Deed)+citedUnlessOwn(d.DeedRecord))
	}
	if d.Plan != "" {
		parts = append(parts, Inline(Blanks{"plan": d.Plan}.Say("page.plan"))+citedUnlessOwn(d.PlanRecord))
	}
	if len(d.SentBack) > 0 {
		parts = append(parts, Inline(Blanks{"why": strings.Join(d.SentBack, " ")}.Say("page.sent_back"))+citedUnlessOwn(d.PlanRecord))
	}
	if d.Cost > 0 {
		parts = append(parts, Inline(locale.Money(d.Cost)))
	}
	return parts
}

func (d Decision) reasoningBlocks() []string {
	var blocks []string
	for _, reasoning := range d.Reasoning {
		blocks = append(blocks, fmt.Sprintf("[%s] *%s*\n%s", d.Source(), locale.Text("page.reasoning"), Quoted(reasoning)))
	}
	return blocks
}

func partingBlocks(partings []Parting) []string {
	var blocks []string
	for _, parting := range partings {
		blocks = append(blocks, fmt.Sprintf("[%s] **%s** %s", Records(parting.Records...), Inline(parting.Heading), Inline(parting.Text)))
	}
	return blocks
}

// cited follows a text, and is empty for no record.
func cited(id int) string {
	if id == 0 {
		return ""
	}
	return " [" + Records(id) + "]"
}
