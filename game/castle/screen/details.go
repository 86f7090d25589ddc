package screen

import (
	"fmt"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/narration"
	"stiny/game/castle/notebook"
	"stiny/game/locale"
	"stiny/game/ui"
)

// widestPanel has room for the names of all other guests in one row.
const widestPanel = 724

// showDetails offers what the draft still needs, in room that it cuts from the foot of the scene.
// The panel of a line hangs from the top instead, so that its buttons stay where they are as it grows.
func (s *matchScreen) showDetails(u *ui.UI, open *ui.Rect) {
	width := min(open.W, widestPanel)
	f := &form{u: u, width: width - 2*ui.Margin}
	s.addDetails(f)
	height := min(f.panelHeight(), open.H)
	s.detailsHeight = height
	if height == 0 {
		return
	}
	var room ui.Rect
	if s.draft.Editing != nil {
		room = open.CutTop(height)
	} else {
		room = open.CutBottom(height)
		open.CutBottom(ui.Gap)
	}
	f.show("details.page", u.Panel("details", room.Centre(width, height)))
}

// roomOfGuests is the part of the scene that is under the panel of a line, or else above any other panel and the caption.
func (s *matchScreen) roomOfGuests(open ui.Rect) ui.Rect {
	// The camera stays still for any panel up to the usual height, and no longer gives way once the guests have their least.
	const usualPanel, leastHeight, caption = 220, 170, 90
	covered := min(s.detailsHeight, open.H-leastHeight)
	switch {
	case !s.draft.Open():
		open.CutBottom(caption)
	case s.draft.Editing != nil:
		open.CutTop(max(covered, usualPanel))
	default:
		open.CutBottom(max(covered, caption))
	}
	return open
}

func (s *matchScreen) addDetails(f *form) {
	d := s.draft
	if len(d.Answers) > 0 {
		s.addQuestionTabs(f)
	}
	switch {
	case d.Editing != d.Own:
		s.addAnswer(f, d.Editing)
	case d.Own != nil:
		s.addStatement(f)
	default:
		s.addOccasion(f)
		s.addAction(f)
	}
}

// addOccasion says what is special about a round.
func (s *matchScreen) addOccasion(f *form) {
	view := s.draft.View
	switch {
	case view.Phase == castle.Answers:
		f.title(locale.Text("occasion.answers"))
		if accusers := notebook.Accusers(view)[view.Viewer]; len(accusers) > 0 {
			f.fact(locale.Fill("occasion.accused_by", locale.Args{Text: s.namesOf(accusers)}), engine.Confirmed)
		}
	case view.Phase == castle.LastWords:
		f.title(locale.Text("occasion.last_words_title"))
		f.text(locale.Text("occasion.last_words"), ui.Body)
	case view.Phase == castle.Fire && s.rules.BlindFinale:
		f.title(locale.Text("occasion.fire_title"))
		f.fact(locale.Text("occasion.fire_ending"), engine.Confirmed)
		f.fact(locale.Text("occasion.fire_again"), engine.Confirmed)
		f.note(locale.Fill("occasion.fire_count", locale.Args{Count: s.rules.Traitors - view.Record.TraitorsLeft, Last: s.rules.Traitors}))
	}
}

func (s *matchScreen) addAction(f *form) {
	d := s.draft
	switch d.Action.Type {
	case castle.Work:
		s.addWork(f)
	case castle.Spoil:
		s.addSpoiling(f)
	case castle.Share:
		s.addSharing(f)
	case castle.Submit:
		s.addLock(f)
	case castle.Vote:
		s.addVote(f)
	case castle.Remember, castle.Shield:
		s.addConfession(f)
	case castle.Suggest, castle.Murder:
		s.addPlot(f)
	default:
		s.addTargets(f)
	}
}

// addTargets is for a walk, and for talk under rules that have no statements.
func (s *matchScreen) addTargets(f *form) {
	d := s.draft
	if len(d.Targets()) == 0 {
		return
	}
	f.title(locale.Name("deed", d.Action.Type))
	f.options(s.targetOptions(d.Targets())...)
	if d.Action.Type != castle.Whisper {
		return
	}
	f.title(locale.Text("advice.warn_of"))
	var suspects []option
	for _, seat := range d.Others() {
		button := ui.Button{ID: ui.Sub("suspect", seat), Label: s.nameOf(seat), Chosen: seat == d.Suspect}
		suspects = append(suspects, option{button, func() { d.ToggleSuspect(seat) }})
	}
	f.options(suspects...)
}

func (s *matchScreen) targetOptions(targets []engine.Target) []option {
	d := s.draft
	var options []option
	for _, target := range targets {
		button := ui.Button{ID: ui.Sub("target", target), Label: s.targetName(target), Chosen: target == d.Action.Target}
		options = append(options, option{button, func() { d.AimAt(target) }})
	}
	return options
}

func (s *matchScreen) targetName(target engine.Target) string {
	switch {
	case s.draft.Action.Type == castle.Move:
		return locale.Name("room", target)
	case s.draft.Action.Type == castle.Work:
		return narration.Signs(string(target))
	case target == engine.Target(castle.EndGame):
		return locale.Name("deed", target)
	}
	return s.nameOf(engine.SeatID(target))
}

// addVote has beside each name how many have spoken against it, and reminds the human of a promise.
func (s *matchScreen) addVote(f *form) {
	d := s.draft
	accusers := notebook.Accusers(d.View)
	options := s.targetOptions(d.Targets())
	for i, target := range d.Targets() {
		if by := accusers[engine.SeatID(target)]; len(by) > 0 {
			options[i].Label += fmt.Sprintf(" (%d)", len(by))
			options[i].Tip = locale.Fill("occasion.accusers", locale.Args{Text: s.namesOf(by)})
		}
	}
	f.title(locale.Name("deed", castle.Vote))
	f.options(options...)
	if len(accusers) > 0 {
		f.note(locale.Fill("occasion.accuser_count", locale.Args{Count: len(accusers[s.viewer])}))
	}
	promised := notebook.Promise(d.View)
	args := locale.Args{Who: s.nameOf(promised)}
	switch {
	case promised == "":
	case d.Action.Target == engine.Target(promised):
		f.fact(locale.Fill("occasion.promise", args), engine.Confirmed)
	default:
		f.warning(locale.Fill("occasion.breaks_promise", args))
	}
}
