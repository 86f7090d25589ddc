package screen

import (
	"cmp"
	"strings"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/aftermath"
	"stiny/game/locale"
	"stiny/game/ui"
)

// showOwnPage tells a player what they won and how they did, and sets each day's suspicions beside the truth.
func (s *matchScreen) showOwnPage(u *ui.UI, r ui.Rect) {
	view := s.finalView()
	if run := s.match.Record(); run != nil && s.recap.reckonings == nil {
		s.recap.reckonings = aftermath.Reckonings(view, run.History[len(run.History)-1].Memories)
	}
	f := &form{u: u, width: r.W}
	f.text(aftermath.Winnings(view), ui.Heading.In(ui.Accent))
	f.text(aftermath.Conduct(view), ui.Body)
	f.rule()
	addRow := func(style ui.Style, day, suspects, vote, doubters string) {
		if view.Team == castle.Traitors {
			f.columns([]float32{0.1, 0.25, 0.65}, style, []string{day, vote, doubters})
		} else {
			f.columns([]float32{0.1, 0.36, 0.22, 0.32}, style, []string{day, suspects, vote, doubters})
		}
	}
	addRow(ui.Small, "", locale.Text("yours.suspects"), locale.Text("yours.vote"), locale.Text("yours.doubters"))
	for _, day := range s.recap.reckonings {
		doubters := cmp.Or(s.namesOf(day.Doubters), locale.Text("castle.nobody"))
		addRow(ui.Body, dayName(day.Day), s.describeSuspects(view, day), withRoles(view, day.Vote), doubters)
	}
	f.show("yours.page", r)
}

func (s *matchScreen) describeSuspects(view *castle.View, day aftermath.Reckoning) string {
	words := withRoles(view, day.Suspects...)
	if len(day.Dupers) > 0 {
		words += "\n" + locale.Fill("yours.trusted", locale.Args{Text: withRoles(view, day.Dupers...)})
	}
	return words
}

// withRoles names some guests with what they were. It is a dash for nobody.
func withRoles(view *castle.View, seats ...engine.SeatID) string {
	var names []string
	for _, seat := range seats {
		if seat != "" {
			guest := view.Figure(seat)
			names = append(names, guest.Name+" ("+locale.Name("role", guest.Team)+")")
		}
	}
	return cmp.Or(strings.Join(names, ", "), "–")
}
