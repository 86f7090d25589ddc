package atelier

import (
	"cmp"
	"strings"

	"stiny/game/controls"
	"stiny/game/locale"
	"stiny/game/speech"
	studio "stiny/game/stage/atelier"
	"stiny/game/ui"
)

// longestLine is in characters.
const longestLine = 200

// showBar has the way out, the camera, and the line to say.
func (s *Screen) showBar(u *ui.UI, bar ui.Rect) {
	r := u.Panel("bar", bar)
	menu := r.CutLeft(70)
	r.CutLeft(2 * ui.Margin)
	s.showFramings(u, r.CutLeft(270))
	r.CutLeft(2 * ui.Margin)
	s.showLine(u, r)
	if u.Button(menu, ui.Button{ID: "menu", Label: locale.Text("hud.menu")}) || u.Pressed(controls.Cancel) {
		s.OpenMenu()
	}
}

func (s *Screen) showFramings(u *ui.UI, r ui.Rect) {
	var buttons []ui.Button
	for _, framing := range studio.Framings {
		buttons = append(buttons, ui.Button{
			ID:       ui.Sub("framing", framing),
			Label:    locale.Name("framing", framing),
			Chosen:   framing == s.lens.framing,
			Disabled: !s.showsOne(),
		})
	}
	if i := u.Toolbar(r, buttons...); i >= 0 {
		s.lens.frame(studio.Framings[i])
		s.lens.isUsers = true
	}
}

// showLine has the person say what is typed, or else their greeting.
func (s *Screen) showLine(u *ui.UI, r ui.Rect) {
	button := r.CutRight(96)
	r.CutRight(ui.Gap)
	say := ui.Button{ID: "say", Label: locale.Text("meeting.say"), Primary: true}
	if !s.showsOneHuman() {
		u.Text(r, locale.Text("meeting.choose_first"), ui.Small.At(ui.Right))
		say.Disabled = true
		u.Button(button, say)
		return
	}
	greeting := cmp.Or(studio.Introduce(s.scene.Chosen).Greeting, locale.Text("meeting.guest_line"))
	entered := u.Entered("words")
	u.Field(r, ui.Field{ID: "words", Hint: greeting, Limit: longestLine}, &s.line)
	if !entered && !s.Speech.Now().Over() {
		if u.Button(button, ui.Button{ID: "hush", Label: locale.Text("meeting.hush")}) {
			s.Speech.Hush()
		}
		return
	}
	if u.Button(button, say) || entered {
		s.say(cmp.Or(strings.TrimSpace(s.line), greeting))
	}
}

func (s *Screen) say(words string) {
	s.Speech.Say(speech.Line{Speaker: s.scene.Speaker(), Text: words, Language: locale.Current()})
	if s.lens.framing == studio.WholeFigure {
		s.suggest(studio.HalfLength)
	}
}

// showCaption writes what is being said at the foot of the picture.
func (s *Screen) showCaption(u *ui.UI, open ui.Rect) {
	const widest = 560
	said := s.Speech.Now()
	if said.Over() {
		return
	}
	style := ui.Body.Sized(16).At(ui.Middle)
	width := min(u.Width(said.Text, style)+2, open.W-4*ui.Margin, widest)
	height := u.Height(said.Text, width, style) + 2*ui.Margin
	r := u.Panel("caption", open.CutBottom(height).Centre(width+2*ui.Margin, height))
	u.Paragraph(&r, said.Text, style)
}
