package atelier

import (
	"slices"

	"stiny/assets/content"
	"stiny/game/locale"
	"stiny/game/stage"
	studio "stiny/game/stage/atelier"
	"stiny/game/ui"
)

// passage is a paragraph in a style.
type passage struct {
	words string
	style ui.Style
}

// passageGap is the space between two of them.
const passageGap = 4

// showCard says who is shown. It takes as much of the top of a column as it needs, and scrolls if that is too little.
func (s *Screen) showCard(u *ui.UI, column ui.Rect, shown *stage.Picture) {
	passages := s.introduction(shown)
	height := heightOf(u, passages, column.W-2*ui.Margin)
	r := u.Panel("card", column.CutTop(min(height+2*ui.Margin, column.H)))
	showPassages(u, "card.page", r, passages)
}

func heightOf(u *ui.UI, passages []passage, width float32) float32 {
	height := float32(-passageGap)
	for _, p := range passages {
		height += u.Height(p.words, width, p.style) + passageGap
	}
	return height
}

// showPassages scrolls only if it must, so as to leave the keys of paging to the list of clips.
func showPassages(u *ui.UI, id ui.ID, r ui.Rect, passages []passage) {
	write := func(page ui.Rect) {
		for _, p := range passages {
			u.Paragraph(&page, p.words, p.style)
			page.CutTop(passageGap)
		}
	}
	if height := heightOf(u, passages, r.W); height > r.H+1 {
		u.Page(id, r, height, write)
	} else {
		write(r)
	}
}

func (s *Screen) introduction(shown *stage.Picture) []passage {
	if s.scene.Guest != nil {
		return s.guestIntroduction()
	}
	if s.scene.Chosen == "" {
		return []passage{{locale.Text("meeting.title"), ui.Heading}, {locale.Text("meeting.help"), ui.Body}}
	}
	who := studio.Introduce(s.scene.Chosen)
	passages := []passage{{who.Name, ui.Heading}, {who.Role, ui.Section}, {who.Note, ui.Small}, {who.Character, ui.Body}}
	if member := shown.Cast[s.scene.Chosen]; member != nil {
		passages = append(passages, warningsOf(member.Warnings)...)
		if content.MayHaveLostFace(member.Origin) {
			passages = append(passages, passage{locale.Text("meeting.outdated"), ui.Small})
		}
	}
	return slices.DeleteFunc(passages, func(p passage) bool { return p.words == "" })
}

func (s *Screen) guestIntroduction() []passage {
	passages := []passage{{s.guest.name, ui.Strong}, {locale.Text("meeting.guest"), ui.Small}}
	return append(passages, warningsOf(s.scene.Guest.Warnings)...)
}

func warningsOf(warnings []string) []passage {
	if len(warnings) == 0 {
		return nil
	}
	passages := []passage{{locale.Text("meeting.changed"), ui.Small.In(ui.Accent)}}
	for _, warning := range warnings {
		passages = append(passages, passage{"• " + locale.Warning(warning), ui.Small})
	}
	return passages
}
