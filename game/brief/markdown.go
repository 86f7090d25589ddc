package brief

import (
	"fmt"
	"strings"

	"stiny/game/locale"
	"stiny/game/story"
)

// Markdown writes the brief as a page.
func (b Brief) Markdown() string {
	blocks := []string{"# " + story.Inline(b.Title), story.Inline(b.Paragraph)}
	if b.Note != "" {
		blocks = append(blocks, story.Inline(b.Note))
	}
	if len(b.Moments) > 0 {
		blocks = append(blocks, "## "+locale.Text("brief.moments"))
	}
	for _, m := range b.Moments {
		blocks = append(blocks, m.markdown())
		for _, quote := range m.Quotes {
			blocks = append(blocks, story.Quoted(quote.Line()))
		}
	}
	blocks = append(blocks, story.Inline(sentences(b.Key(), b.Credit)))
	return strings.Join(blocks, "\n\n") + "\n"
}

// Key says how the brief was written, and how to read it.
func (b Brief) Key() string {
	key := sentences(locale.Text("brief.key"), locale.Text("page.key"))
	if b.HasChances {
		return sentences(key, locale.Text("chances.not_a_cause"))
	}
	return key
}

// markdown cites the records that the quotes do not.
func (m Moment) markdown() string {
	var records []int
	for i, id := range m.Records {
		if i == 0 || !m.quotes(id) {
			records = append(records, id)
		}
	}
	block := fmt.Sprintf("**%s.** %s", story.Inline(m.Time()), story.Inline(m.Text))
	if len(records) > 0 {
		block += " [" + story.Records(records...) + "]"
	}
	return block
}

func (m Moment) quotes(id int) bool {
	for _, quote := range m.Quotes {
		if quote.Record == id {
			return true
		}
	}
	return false
}

// Line is the quote as an article would give it, on one line: who, the words in quotation marks, and the record.
func (q Quote) Line() string {
	words := strings.Join(strings.Fields(q.Shown()), " ")
	who := strings.TrimSpace(q.Name + " " + q.When)
	return story.Blanks{"who": who, "words": words, "record": story.Records(q.Record)}.Say(locale.Of("quote", q.Medium))
}
