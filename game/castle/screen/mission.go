package screen

import (
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/narration"
	"stiny/game/locale"
	"stiny/game/ui"
)

// addWork asks whom the human watches or, where guests work alone, sets their task.
func (s *matchScreen) addWork(f *form) {
	d := s.draft
	if len(d.Watchable()) > 0 {
		s.addWatch(f)
		return
	}
	task := d.Choice.Task
	f.title(locale.Fill(locale.Of("chore", task.Chore), locale.Args{Text: narration.Signs(task.Given), Other: task.Given}))
	f.options(s.targetOptions(d.Targets())...)
}

func (s *matchScreen) addWatch(f *form) {
	d := s.draft
	f.text(locale.Text("occasion.watch"), ui.Heading.Sized(19).In(ui.Accent))
	var guests []option
	for _, seat := range d.Watchable() {
		button := ui.Button{ID: ui.Sub("watch", seat), Label: s.nameOf(seat), Chosen: seat == d.Watched}
		guests = append(guests, option{button, func() { d.PointAt(seat) }})
	}
	f.options(guests...)
	f.text(locale.Fill("occasion.watch_shows", s.watchOdds()), ui.Body)
	if partner := d.Partner(s.viewer); partner != "" {
		f.note(locale.Fill("occasion.partner", locale.Args{Who: s.nameOf(partner)}))
	}
}

// watchOdds has how often a watched guest is seen to slip away: one who spoils another's work, and any other.
func (s *matchScreen) watchOdds() locale.Args {
	return locale.Args{Count: s.rules.LoitererPercent, Last: s.rules.WanderPercent}
}

// addSpoiling lists the pairs, and says what spoiling the chosen work risks.
func (s *matchScreen) addSpoiling(f *form) {
	const labelWidth = 60
	d := s.draft
	f.title(locale.Text("occasion.spoil"))
	for i, pair := range d.Choice.Pairs {
		var workers []engine.Target
		for _, worker := range pair.Workers {
			workers = append(workers, engine.Target(worker))
		}
		f.labelledOptions(locale.Fill("occasion.pair", locale.Args{Count: i + 1}), labelWidth, s.targetOptions(workers)...)
	}
	whose := engine.SeatID(d.Action.Target)
	args := locale.Args{Who: s.nameOf(whose), Count: s.rules.LoitererPercent}
	risk := locale.Fill("occasion.spoil_other", args)
	switch whose {
	case "":
		risk = locale.Fill("occasion.spoil_risk", args)
	case s.viewer:
		risk = locale.Text("occasion.spoil_own")
	case d.Partner(s.viewer):
		risk += " " + locale.Text("occasion.spoil_partner")
	}
	// The room is the same for each, so that choosing moves no button.
	f.add(3*ui.Body.Leading(), func(r ui.Rect) { f.u.Paragraph(&r, risk, ui.Body.In(lieColor)) })
}

func (s *matchScreen) addSharing(f *form) {
	d := s.draft
	f.title(narration.Clue(d.Choice.Clue))
	var values []option
	for _, value := range d.Choice.Mission.Values() {
		button := ui.Button{ID: ui.Sub("value", value), Label: narration.Sign(value), Chosen: value == d.Shared()}
		values = append(values, option{button, func() { d.Share(value) }})
	}
	f.options(values...)
}

// addLock sets the reports side by side for a keyholder. The wheels are there only if the code does not follow from them.
func (s *matchScreen) addLock(f *form) {
	d := s.draft
	switch {
	case d.HasDispute():
		f.title(locale.Text("occasion.keyholder"))
	case len(d.ReportsByPart()) > 0:
		f.title(locale.Text("occasion.all_agree"))
	}
	for _, reports := range d.ReportsByPart() {
		s.addReports(f, reports)
	}
	switch {
	case d.NeedsWheels():
		if s.rules.WorksInPairs() {
			f.note(locale.Text("occasion.no_code"))
		}
		f.title(locale.Name("lock", d.Choice.Mission.Name))
		var wheels []option
		for place, sign := range d.Code {
			wheel := ui.Button{ID: ui.Sub("sign", place), Label: narration.Sign(sign)}
			wheels = append(wheels, option{wheel, func() { d.TurnWheel(place) }})
		}
		f.options(wheels...)
	case d.FollowsFromClues():
		f.rule()
		f.text(locale.Fill("occasion.code", locale.Args{Text: narration.Signs(string(castle.CodeOf(d.Code)))}), ui.Strong)
	default:
		f.rule()
		f.text(locale.Fill("occasion.code", locale.Args{Text: "…"}), ui.Strong)
	}
}

// addReports gives a clue that nobody disputes one line, and two that differ a card each.
func (s *matchScreen) addReports(f *form, reports []castle.Report) {
	const padding, nameHeight = 8, 18
	d := s.draft
	if !castle.IsInDispute(reports[0].Who, reports) {
		var workers []engine.SeatID
		for _, report := range reports {
			workers = append(workers, report.Who)
		}
		f.text(s.namesOf(workers)+": "+narration.Clue(reports[0].Clue), ui.Quote)
		return
	}
	width := (f.width+formGap)/float32(len(reports)) - formGap
	var height float32
	for _, report := range reports {
		height = max(height, f.u.Height(narration.Clue(report.Clue), width-2*padding, ui.Quote))
	}
	f.add(nameHeight+height+padding, func(r ui.Rect) {
		for _, report := range reports {
			card := r.CutLeft(width)
			r.CutLeft(formGap)
			if f.u.Button(card, ui.Button{ID: ui.Sub("believe", report.Who), Chosen: d.Believes(report.Clue)}) {
				d.Believe(report.Clue)
			}
			inside := card.Inset(padding, padding/2)
			f.u.Text(inside.CutTop(nameHeight), s.nameOf(report.Who), ui.Strong)
			f.u.Paragraph(&inside, narration.Clue(report.Clue), ui.Quote)
		}
	})
}
