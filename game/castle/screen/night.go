package screen

import (
	"fmt"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/notebook"
	"stiny/game/locale"
	"stiny/game/ui"
)

// wingLabelWidth is the room of a wing's name beside its sleepers.
const wingLabelWidth = 92

func (s *matchScreen) addConfession(f *form) {
	d := s.draft
	if d.Action.Type == castle.Shield {
		f.title(locale.Text("occasion.shield"))
		f.options(s.targetOptions(d.Targets())...)
		f.rule()
	}
	if d.View.Team == castle.Traitors {
		s.addCover(f)
	} else {
		s.addSuspicions(f)
	}
}

// addCover asks a traitor nothing, since they know every role. It says how their cover stands.
func (s *matchScreen) addCover(f *form) {
	const mostLies = 4
	view := s.draft.View
	f.title(locale.Text("occasion.cover"))
	if accusers := notebook.Accusers(view)[view.Viewer]; len(accusers) > 0 {
		f.fact(locale.Fill("occasion.accused_by", locale.Args{Text: s.namesOf(accusers)}), engine.Confirmed)
	} else {
		f.fact(locale.Text("occasion.unaccused"), engine.Confirmed)
	}
	lies := notebook.Lies(view)
	for _, lie := range lies[max(len(lies)-mostLies, 0):] {
		s.addToldLie(f, lie)
	}
}

func (s *matchScreen) addSuspicions(f *form) {
	d := s.draft
	f.title(locale.Text("occasion.suspicions"))
	var scores []option
	for _, seat := range d.Others() {
		button := ui.Button{ID: ui.Sub("score", seat), Label: s.nameOf(seat)}
		if score, given := d.Score(seat); given {
			button.Label += fmt.Sprint(" ", score)
			button.Chosen = true
		}
		scores = append(scores, option{button, func() { d.RaiseScore(seat) }})
	}
	// The columns must not change as a score is added, or the next click would land on another guest.
	f.fixedOptions(f.u.Width(s.longestName(f.u)+" 100", ui.Body), scores...)
	f.note(locale.Text("advice.suspicions"))
}

func (s *matchScreen) longestName(u *ui.UI) string {
	var longest string
	for _, guest := range s.rules.Guests.List() {
		if u.Width(guest.Name, ui.Body) > u.Width(longest, ui.Body) {
			longest = guest.Name
		}
	}
	return longest
}

// addPlot has what has been suggested, the victims by wing, the walker, and who might notice.
func (s *matchScreen) addPlot(f *form) {
	d := s.draft
	for _, plot := range d.Plots() {
		if plot.Who == s.viewer {
			continue
		}
		words := locale.Fill("occasion.plot", locale.Args{Who: s.nameOf(plot.Who), Other: s.nameOf(plot.Victim)})
		if plot.Walker != "" {
			words += " " + locale.Fill("occasion.plot_walker", locale.Args{Who: s.nameOf(plot.Walker)})
		}
		button := ui.Button{ID: ui.Sub("plot", plot.Who), Chosen: d.Action.Target == engine.Target(plot.Victim)}
		f.choice(button, words, engine.Told, func() { d.Adopt(plot) })
	}
	f.title(locale.Text("occasion.victim"))
	var victims []engine.SeatID
	for _, target := range d.Targets() {
		victims = append(victims, engine.SeatID(target))
	}
	for _, group := range notebook.ByWing(d.View.Record, victims) {
		var targets []engine.Target
		for _, seat := range group.Guests {
			targets = append(targets, engine.Target(seat))
		}
		if group.Wing == "" {
			f.options(s.targetOptions(targets)...)
		} else {
			f.labelledOptions(wingName(group.Wing), wingLabelWidth, s.targetOptions(targets)...)
		}
	}
	if len(d.Walkers()) > 0 {
		s.addWalkers(f)
	}
}

func (s *matchScreen) addWalkers(f *form) {
	d := s.draft
	beds := d.View.Record.Beds
	f.title(locale.Text("occasion.walker"))
	var walkers []option
	for _, seat := range d.Walkers() {
		button := ui.Button{ID: ui.Sub("walker", seat), Label: s.nameOf(seat) + " · " + wingName(beds[seat]), Chosen: seat == d.Walker}
		walkers = append(walkers, option{button, func() { d.Walker = seat }})
	}
	f.options(walkers...)
	// This row is there from the start, so that choosing a victim moves no button.
	risk := locale.Text("occasion.no_victim_yet")
	switch witnesses := d.Witnesses(); {
	case len(witnesses) > 0:
		risk = locale.Fill("occasion.witnesses", locale.Args{Text: s.namesOf(witnesses)})
	case d.IsAimed():
		risk = locale.Text("occasion.no_witnesses")
	}
	f.note(risk + "\n" + locale.Text("occasion.steps"))
}
