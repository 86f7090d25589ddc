package screen

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/draft"
	"stiny/game/castle/narration"
	"stiny/game/locale"
	"stiny/game/ui"
)

// addQuestionTabs lets the human turn between their answers and their own action.
func (s *matchScreen) addQuestionTabs(f *form) {
	d := s.draft
	var tabs []option
	for _, answer := range d.Answers {
		topic := answer.Statement.Topic
		tab := ui.Button{ID: ui.Sub("answer", topic), Label: locale.Name("builder_tab", topic), Chosen: answer == d.Editing}
		tabs = append(tabs, option{tab, func() { d.Edit(answer) }})
	}
	own := ui.Button{ID: "answer.own", Label: locale.Text("builder.own_turn"), Chosen: d.Editing == d.Own}
	f.toolbar(append(tabs, option{own, func() { d.Edit(d.Own) }})...)
}

func (s *matchScreen) addAnswer(f *form, line *draft.Line) {
	args := locale.Args{Who: s.nameOf(line.Statement.To), Other: s.nameOf(s.draft.Choice.Record.LastVoteOf(s.viewer).Other)}
	f.text(locale.Fill(locale.Of("builder_asks", line.Statement.Topic), args), ui.Heading.Sized(19).In(ui.Accent))
	s.addLine(f, line)
}

// addStatement asks for the person, and then for the rest.
func (s *matchScreen) addStatement(f *form) {
	d := s.draft
	if d.Action.Type != castle.Tell {
		f.title(locale.Name("builder_whom", d.Action.Type))
	}
	if d.Action.Type == castle.Agree || d.Action.Type == castle.Dispute {
		s.addStances(f)
	} else {
		f.options(s.targetOptions(d.Targets())...)
	}
	if d.Action.Type == castle.Whisper && d.IsAimed() {
		f.title(locale.Text("advice.warn_of"))
	}
	s.addLine(f, d.Own)
}

// addStances offers what each guest has said, and once one is chosen shows that in their own words.
func (s *matchScreen) addStances(f *form) {
	d := s.draft
	if d.IsAimed() {
		heard := d.Heard(engine.SeatID(d.Action.Target))
		change := ui.Button{ID: "stance.change", Chosen: true, Tip: locale.Text("builder.change")}
		f.choice(change, s.quote(heard), engine.Told, func() { d.Pick(d.Action.Type) })
		return
	}
	for _, stance := range d.Choice.Stances() {
		target := engine.Target(stance.Who)
		if slices.Contains(d.Targets(), target) {
			heard := d.Heard(stance.Who)
			button := ui.Button{ID: ui.Sub("target", target), Tip: heard.Text}
			f.choice(button, s.describeStatement(heard), engine.Told, func() { d.AimAt(target) })
		}
	}
}

// addLine offers what a line may have beside its person, and shows it as it will be said.
func (s *matchScreen) addLine(f *form, line *draft.Line) {
	var choices []option
	for _, seat := range line.Suspects() {
		button := ui.Button{ID: ui.Sub("suspect", seat), Label: s.nameOf(seat), Chosen: seat == line.Statement.About && !line.Silent}
		choices = append(choices, option{button, func() { line.ToggleSuspect(seat) }})
	}
	if len(line.Topics()) > 0 {
		f.title(locale.Text("builder.about"))
	}
	for _, topic := range line.Topics() {
		button := ui.Button{ID: ui.Sub("topic", topic), Label: narration.Topic(topic), Chosen: topic == line.Statement.Topic}
		choices = append(choices, option{button, func() { line.AskAbout(topic) }})
	}
	f.options(choices...)
	switch {
	case line.Lying:
		s.addLies(f, line)
	case line.TakesGrounds():
		s.addOffers(f, line)
	}
	s.addPreview(f, line)
}

// addOffers has its buttons above the grounds, of which there may be more or fewer.
func (s *matchScreen) addOffers(f *form, line *draft.Line) {
	others := silenceOptions(line)
	if line.TakesHunch() {
		hunch := ui.Button{ID: "grounds.hunch", Label: locale.Text("builder.hunch")}
		hunch.Chosen = line.Statement.Grounds.Kind == "" && !line.Silent
		if line.Statement.Verb == castle.Answer && line.Statement.About == "" && line.Statement.Topic != castle.OfVote {
			hunch.Label = locale.Text("builder.nothing")
		}
		others = append(others, option{hunch, func() { line.Give(castle.Grounds{}) }})
	}
	if page, pages := line.Pages(); pages > 1 {
		more := ui.Button{ID: "grounds.more", Label: locale.Fill("builder.more", locale.Args{Count: page, Last: pages})}
		others = append(others, option{more, line.TurnPage})
	}
	if len(line.Lies()) > 0 {
		others = append(others, option{ui.Button{ID: "lie", Label: locale.Text("builder.lie")}, line.Lie})
	}
	title := ""
	switch statement := line.Statement; {
	case statement.Verb == castle.Tell:
		title = locale.Name("builder_whom", castle.Tell)
	case statement.Against() != "" || statement.For() != "":
		title = locale.Text("builder.because")
	}
	f.titledToolbar(title, ui.Section, others...)
	for i, grounds := range line.Offers() {
		button := ui.Button{ID: ui.Sub("grounds", i), Chosen: grounds == line.Statement.Grounds && !line.Silent}
		args := locale.Args{Text: s.describeGrounds(grounds)}
		give := func() { line.Give(grounds) }
		switch {
		case s.draft.HasTold(grounds):
			f.barredChoice(button, locale.Fill("builder.your_lie", args), ui.Body.In(lieColor), lieColor, give)
		case s.draft.BreaksStory(grounds):
			f.barredChoice(button, locale.Fill("builder.breaks_story", args), ui.Body.In(ui.Muted), ui.Dim, give)
		default:
			f.choice(button, args.Text, sourceOf(grounds), give)
		}
	}
}

// silenceOptions has one for an answer, and else none.
func silenceOptions(line *draft.Line) []option {
	if line.Statement.Verb != castle.Answer {
		return nil
	}
	return []option{{ui.Button{ID: "silence", Label: locale.Text("builder.silence"), Chosen: line.Silent}, line.KeepSilent}}
}

// sourceOf says how far some true grounds can be believed.
func sourceOf(grounds castle.Grounds) engine.Source {
	switch {
	case grounds.Witness != "":
		return engine.Told
	case grounds.Kind.IsTestimony():
		return castle.Noticed{Grounds: grounds}.Source()
	}
	return engine.Confirmed
}

// addLies has a row for the kind of lie, one for its day, and one for whom it is about.
func (s *matchScreen) addLies(f *form, line *draft.Line) {
	back := option{ui.Button{ID: "lie.stop", Label: locale.Text("builder.stop_lying")}, line.StopLying}
	f.titledToolbar(locale.Text("builder.lying"), ui.Strong.In(lieColor), append(silenceOptions(line), back)...)
	var kinds []option
	for _, lie := range line.LieKinds() {
		button := ui.Button{ID: ui.Sub("lie", lie.Kind), Label: locale.Name("builder_lie", lie.Kind)}
		button.Chosen = lie.Kind == line.Statement.Grounds.Kind
		kinds = append(kinds, option{button, func() { line.Invent(lie) }})
	}
	f.options(kinds...)
	for _, row := range [][]option{s.dayOptions(line), s.variantOptions(line)} {
		if len(row) > 1 {
			f.options(row...)
		}
	}
}

// dayOptions has every day so far, even one that allows no such lie, so that the row is the same for each kind.
func (s *matchScreen) dayOptions(line *draft.Line) []option {
	days := make([]option, s.draft.View.Day)
	for i := range days {
		days[i].Button = ui.Button{ID: ui.Sub("lie.day", i+1), Label: dayName(i + 1), Disabled: true}
	}
	for _, lie := range line.LieDays() {
		day := &days[lie.Day-1]
		day.Disabled = false
		day.Chosen = lie.Day == line.Statement.Grounds.Day
		day.click = func() { line.Invent(lie) }
	}
	return days
}

func (s *matchScreen) variantOptions(line *draft.Line) []option {
	chosen := line.Statement.Grounds
	var options []option
	if chosen.Kind == castle.Hinted {
		for _, seat := range line.HintNames(chosen.Day) {
			button := ui.Button{ID: ui.Sub("lie.of", seat), Label: s.nameOf(seat), Chosen: slices.Contains(chosen.Among[:], seat)}
			options = append(options, option{button, func() { line.NameInHint(seat) }})
		}
		return options
	}
	for _, lie := range line.LieVariants() {
		button := ui.Button{ID: ui.Sub("lie.of", lie.Wing), Label: wingName(lie.Wing), Chosen: lie == chosen}
		if named := lie.Named(); len(named) > 0 {
			button.ID = ui.Sub("lie.of", named[len(named)-1])
			button.Label = s.nameOf(named[len(named)-1])
		}
		options = append(options, option{button, func() { line.Invent(lie) }})
	}
	return options
}

// addPreview shows the words, and what a lie in them risks.
func (s *matchScreen) addPreview(f *form, line *draft.Line) {
	if line.Silent {
		f.note(locale.Text("builder.silence_note"))
	}
	words := s.draft.Words(line, s.match.Message)
	if words == "" {
		return
	}
	f.rule()
	f.text(locale.Fill("builder.quoted", locale.Args{Text: words}), ui.Quote.Sized(15).In(ui.Ink))
	switch honesty, other := line.Honesty(); {
	case honesty == draft.Invented && s.draft.HasTold(line.Statement.Grounds):
		f.text(locale.Text("builder.told_before"), ui.Small.In(lieColor))
	case honesty == draft.Invented:
		f.text(locale.Text("builder.invented"), ui.Small.In(lieColor))
	case honesty == draft.Exposed:
		f.warning(locale.Text("builder.exposed"))
	case honesty == draft.Clashing:
		f.warning(s.describeClash(other))
	case honesty == draft.Inconsistent:
		other.Witness = ""
		f.warning(locale.Fill("builder.inconsistent", locale.Args{Text: s.describeGrounds(other)}))
	}
}

func (s *matchScreen) describeClash(rival castle.Grounds) string {
	args := locale.Args{Text: s.describeGrounds(rival)}
	if s.draft.View.Record.RevealedRole(rival.Witness) == castle.Faithful {
		return locale.Fill("builder.clashes_with_faithful", args)
	}
	return locale.Fill("builder.clashes", args)
}
