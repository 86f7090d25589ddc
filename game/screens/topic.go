package screens

import (
	"stiny/game/locale"
	"stiny/game/ui"
)

// ShowTopic cuts a paragraph from the top of r, under the title whose id is the topic's and "_title".
func ShowTopic(u *ui.UI, r *ui.Rect, topic locale.ID, args locale.Args) {
	u.Text(r.CutTop(22), locale.Text(topic+"_title"), ui.Section)
	u.Paragraph(r, locale.Fill(topic, args), ui.Body)
	r.CutTop(ui.Margin)
}
