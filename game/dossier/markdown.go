package dossier

import (
	"fmt"
	"strings"

	"stiny/game/exhibit"
	"stiny/game/locale"
	"stiny/game/story"
)

// markdown names its pictures as files beside it.
func (a *article) markdown() string {
	blocks := []string{"# " + story.Inline(a.Title+" · "+a.Verdict)}
	blocks = append(blocks, paragraphs(a.How)...)
	blocks = append(blocks, a.Cover.blocks()...)
	blocks = append(blocks, paragraphs(a.Passages...)...)
	blocks = append(blocks, paragraphs(a.Lacks...)...)
	if len(a.Chapters) > 0 {
		blocks = append(blocks, heading(locale.Text("brief.moments")))
	}
	for _, c := range a.Chapters {
		blocks = append(blocks, c.blocks()...)
	}
	for _, e := range a.Exhibits {
		blocks = append(blocks, blocksOf(e)...)
	}
	blocks = append(blocks, a.Chances.blocks()...)
	blocks = append(blocks, blocksOf(a.Account)...)
	blocks = append(blocks, "---")
	blocks = append(blocks, paragraphs(a.Colophon...)...)
	return strings.Join(blocks, "\n\n") + "\n"
}

func heading(text string) string { return "## " + story.Inline(text) }

// paragraphs leaves out the texts that are empty.
func paragraphs(texts ...string) []string {
	var blocks []string
	for _, text := range texts {
		if text != "" {
			blocks = append(blocks, story.Inline(text))
		}
	}
	return blocks
}

// picture has only the program's own words between its brackets, where a bracket of anyone else's would end them.
func picture(description locale.ID, file string) string {
	return fmt.Sprintf("![%s](%s)", locale.Text(description), file)
}

func (p *photo) blocks() []string {
	if p == nil {
		return nil
	}
	return append([]string{picture("dossier.photograph", p.Name)}, paragraphs(p.Caption)...)
}

func (c chapter) blocks() []string {
	blocks := []string{"### " + story.Inline(c.Time()+": "+c.Headline)}
	if flags := c.Flags(); len(flags) > 0 {
		blocks = append(blocks, "**"+story.Inline(strings.Join(flags, " · "))+"**")
	}
	blocks = append(blocks, c.Photo.blocks()...)
	blocks = append(blocks, paragraphs(c.Details)...)
	for _, quote := range c.Quotes {
		blocks = append(blocks, story.Quoted(quote.Line()))
	}
	return append(blocks, paragraphs(c.Swing.Sentence(), story.Capitalised(c.Cited()))...)
}

func (c *chancesSection) blocks() []string {
	if c == nil {
		return nil
	}
	blocks := []string{heading(locale.Text("dossier.chances")), story.Inline(locale.Text("chances.tip"))}
	blocks = append(blocks, picture("chances.title", chancesFile))
	if len(c.TurningPoints) == 0 {
		return append(blocks, locale.Text("chances.no_turning_point"))
	}
	var items []string
	for i, point := range c.TurningPoints {
		items = append(items, fmt.Sprintf("%d. %s", i+1, story.Inline(point.Heading+". "+point.Text+" "+point.Interval)))
	}
	return append(blocks, strings.Join(items, "\n"))
}

func blocksOf(e exhibit.Exhibit) []string {
	blocks := append([]string{heading(e.Title)}, paragraphs(e.Notes...)...)
	for _, drawing := range e.Drawings {
		blocks = append(blocks, picture("dossier.drawing", fileNameOf(drawing)), story.Inline(drawing.Caption))
	}
	if e.Table != nil {
		rows := []string{rowOf(e.Table.Head), "|" + strings.Repeat("---|", len(e.Table.Head))}
		for _, row := range e.Table.Rows {
			rows = append(rows, rowOf(row))
		}
		blocks = append(blocks, strings.Join(rows, "\n"))
	}
	for _, tally := range e.Tallies {
		var items []string
		for _, bar := range tally.Bars {
			words := fmt.Sprintf("%s: %d", bar.Label, bar.Count)
			if bar.Names != "" {
				words += " · " + bar.Names
			}
			items = append(items, "- "+story.Inline(words))
		}
		blocks = append(blocks, "### "+story.Inline(tally.Heading), story.Inline(tally.Note), strings.Join(items, "\n"))
	}
	return blocks
}

func rowOf(cells []exhibit.Cell) string {
	row := "|"
	for _, cell := range cells {
		text := cell.Text
		if cell.Note != "" {
			text += " (" + cell.Note + ")"
		}
		text = story.Inline(text)
		if cell.Strong && text != "" {
			text = "**" + text + "**"
		}
		row += " " + text + " |"
	}
	return row
}
