package screen

import (
	"fmt"

	"stiny/game/castle/halls"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/ui"
)

const (
	countWidth     = 200
	countRowHeight = 22
	pipSide        = 9
)

// showCeremony lays a beat's running count and its title over the scene.
func (s *matchScreen) showCeremony(u *ui.UI, open ui.Rect, beat *halls.Beat) {
	if len(beat.Slates) > 0 {
		s.showTally(u, open, beat)
	}
	if len(beat.Pouches) > 0 {
		showPouches(u, open, beat)
	}
	if beat.Title != "" {
		showTitle(u, open, beat)
	}
}

// showTally has a row for each guest who has been named so far. That of the last slate is lit.
func (s *matchScreen) showTally(u *ui.UI, open ui.Rect, beat *halls.Beat) {
	count := halls.Count(beat.Slates)
	r := cutCountPanel(u, open, len(count), locale.Args{Count: len(beat.Slates), Last: len(beat.View.Record.StillIn)}, "reveal.slates")
	last := beat.Slates[len(beat.Slates)-1].Named
	for _, votes := range count {
		color := ui.Ink
		if votes.Named == last && beat.Kind == halls.SlateTurned {
			color = ui.Accent
		}
		showCountRow(u, r.CutTop(countRowHeight), s.nameOf(votes.Named), votes.Count, color)
	}
}

func showPouches(u *ui.UI, open ui.Rect, beat *halls.Beat) {
	ending := 0
	for _, pouch := range beat.Pouches {
		if pouch.Ends {
			ending++
		}
	}
	r := cutCountPanel(u, open, 2, locale.Args{Count: len(beat.Pouches), Last: len(beat.View.Record.StillIn)}, "reveal.pouches")
	showCountRow(u, r.CutTop(countRowHeight), locale.Text("deed.end_game"), ending, screens.Green)
	showCountRow(u, r.CutTop(countRowHeight), locale.Text("deed.banish_again"), len(beat.Pouches)-ending, screens.Red)
}

// cutCountPanel draws a titled panel in the corner of the scene, and returns the room for its rows.
func cutCountPanel(u *ui.UI, open ui.Rect, rows int, progress locale.Args, title locale.ID) ui.Rect {
	top := open.CutTop(2*ui.Margin + countRowHeight*float32(1+rows))
	r := u.Panel("count", top.CutLeft(countWidth))
	u.Text(r.CutTop(countRowHeight), locale.Fill(title, progress), ui.Small)
	return r
}

func showCountRow(u *ui.UI, r ui.Rect, name string, count int, color ui.Color) {
	u.Text(r.CutRight(22), fmt.Sprint(count), ui.Heading.Sized(19).In(color).At(ui.Right))
	u.Text(r.CutLeft(min(u.Width(name, ui.Strong)+ui.Gap, r.W)), name, ui.Strong.In(color))
	step := min(pipSide+2, r.W/float32(max(count, 1)))
	for range count {
		u.Fill(r.CutRight(step).Centre(min(step, pipSide), pipSide), pipSide, color)
	}
}

// showTitle is low in the scene, above the subtitle, so that it hides no face. A role is in its team's colour.
func showTitle(u *ui.UI, open ui.Rect, beat *halls.Beat) {
	style := ui.Title.At(ui.Middle)
	if beat.Kind == halls.RoleTold {
		style = style.In(screens.TeamColor(beat.View.Figure(beat.Subject).Team))
	}
	width := min(u.Width(beat.Title, style)+2, open.W-4*ui.Margin)
	height := u.Height(beat.Title, width, style) + ui.Gap
	open.CutBottom(formGap)
	box := open.CutBottom(height).Centre(width+4*ui.Margin, height)
	u.Fill(box, 10, ui.Glass)
	inside := box.Inset(2*ui.Margin, ui.Gap/2)
	u.Paragraph(&inside, beat.Title, style)
}
