package districts

import (
	"strings"

	"stiny/assets/content"
	"stiny/engine/district"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/ui"
)

// use chooses a map that has just been stored. It goes on at once, unless there is something to read first.
func (s Services) use(made result) {
	s.Toasts.Report(s.Settings.ChooseMap(made.name, made.District), "")
	s.Installed()
	if notes := made.notes(); len(notes) > 0 {
		s.Dialogs.Open(&outcome{Services: s, district: made.District, notes: strings.Join(notes, "\n")})
		return
	}
	s.Play()
}

// notes is what a player should know about a new map.
func (r result) notes() []string {
	var notes []string
	if r.Change == content.MapUnchanged {
		notes = append(notes, locale.Text("warning.unchanged"))
	}
	if r.heightsProblem != nil {
		notes = append(notes, explainHeights(r.heightsProblem)+" "+locale.Text("warning.flat"))
	}
	return append(notes, explainWarnings(r.warnings)...)
}

// outcome shows a new map with its notes.
type outcome struct {
	Services
	district *district.District
	preview  Preview
	notes    string
}

func (o *outcome) Show(u *ui.UI) {
	const width, mostForNotes = 620, 260
	notesHeight := min(u.Height(o.notes, width-ui.DialogPadding, ui.Body), mostForNotes)
	r := o.Dialogs.Sheet(u, locale.Text("making.ready"), width, 280+notesHeight)
	o.preview.show(u, r.CutTop(112), o.Jobs, o.district)
	r.CutTop(2 * ui.Gap)
	foot := r.CutBottom(40)
	showScrolling(u, "notes", r.CutTop(notesHeight), o.notes, ui.Body)
	if u.Button(foot.CutRight(200), ui.Button{ID: "play_here", Label: locale.Text("making.play"), Primary: true}) {
		o.Dialogs.CloseFrom(o)
		o.Play()
	}
}

// failure stays until it has been read, where a toast could be missed.
type failure struct {
	dialogs       *screens.Dialogs
	title, reason string
}

func (s Services) showFailure(title, reason string) {
	s.Dialogs.Open(failure{dialogs: s.Dialogs, title: title, reason: reason})
}

func (f failure) Show(u *ui.UI) {
	const width, mostForReason = 620, 300
	r := f.dialogs.Sheet(u, f.title, width, 100+min(u.Height(f.reason, width-ui.DialogPadding, ui.Body), mostForReason))
	showScrolling(u, "failure", r, f.reason, ui.Body.In(screens.Red))
}

// showScrolling is for text of any length.
func showScrolling(u *ui.UI, id ui.ID, r ui.Rect, text string, style ui.Style) {
	u.Page(id, r, u.Height(text, r.W, style), func(page ui.Rect) { u.Paragraph(&page, text, style) })
}
