package window

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"stiny/ai/bot"
	"stiny/ai/provider"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/session"
	"stiny/game/stage"
	"stiny/game/ui"
)

// setup is the page before a match. The map, the rules and the players that it
// chooses stay for the next.
type setup struct {
	playing bool
	seed    string
	// revision counts the changes, and estimated is the one that note and problem are about.
	revision, estimated int
	note                string
	problem             error
}

func newSetup(a *app, playing bool) *setup {
	s := &setup{playing: playing}
	if a.Match.Seed != nil {
		s.seed = strconv.FormatUint(uint64(*a.Match.Seed), 10)
	}
	s.changed(a)
	return s
}

// options gives the difficulty to those opponents who are the default bot.
func (s *setup) options(a *app) session.Options {
	o, cast := a.Match.WithHuman(engine.Spectator), a.Match.Cast()
	if o.Seed = nil; s.seed != "" {
		seed, _ := strconv.ParseUint(s.seed, 10, 64)
		o.Seed = new(engine.Seed(seed))
	}
	if !s.playing {
		return o
	}
	me := cast[slices.IndexFunc(cast, func(seat engine.Seat) bool { return seat.ID == a.character })]
	for _, seat := range cast {
		if spec := o.SpecOf(seat); seat.Team != me.Team && spec == roster.Default {
			spec.Level = a.difficulty
			o.Seats[seat.ID] = spec
		}
	}
	return o.WithHuman(me.ID)
}

func (s *setup) changed(a *app) {
	s.revision++
	revision, options := s.revision, s.options(a)
	a.later(func() func() {
		estimate, err := options.Estimate()
		return func() {
			if revision != s.revision {
				return
			}
			s.estimated, s.problem, s.note = revision, err, describeEstimate(estimate, options.Profile)
			if estimate.Calls == 0 {
				s.note += " " + locale.Text("setup.try_models")
			}
		}
	})
}

func describeEstimate(e session.Estimate, profile *session.Profile) string {
	note := locale.Text("setup.free")
	if e.Longest > 0 {
		note = locale.Fill("setup.estimate", locale.Args{Text: profile.Both(e.Likely), Other: profile.Both(min(e.Cap, e.Left))})
	}
	if e.Calls > 0 {
		note += " " + locale.Fill("setup.calls", locale.Args{Count: e.Calls})
	}
	if e.Tight {
		note += " " + locale.Fill("setup.tight", locale.Args{Text: e.Longest.String()})
	}
	return note
}

// describeProblem does not send the user to a terminal for a key.
func describeProblem(err error) string {
	if missing, lacksKey := errors.AsType[*provider.MissingKey](err); lacksKey {
		return locale.Fill("picker.key_first", locale.Args{Who: missing.Provider.Title})
	}
	return err.Error()
}

func (s *setup) show(a *app) {
	u := a.ui
	r := a.sheet(locale.Text(map[bool]locale.ID{true: "setup.play", false: "setup.watch"}[s.playing]), 900, 570)
	teams, options := r.CutTop(246), s.options(a)
	if options.Rules.Game() == castle.ID {
		s.showGuests(a, teams, options)
	} else {
		for team := range slices.Chunk(options.Cast(), district.TeamSize) {
			s.showTeam(a, teams.CutLeft(r.W/2-14), options, team)
			teams.CutLeft(28)
		}
	}
	u.Fill(r.CutTop(17).Centre(r.W, 1), 0, ui.Line)
	s.showForm(a, r.CutLeft(r.W/2-14))
	r.CutLeft(28)
	r.CutTop(8)
	start := r.CutBottom(44)
	u.Paragraph(&r, locale.Text(locale.Of("setup", "about_"+a.Match.Rules.Title())), ui.Body.In(ui.Muted))
	if r.CutTop(ui.Gap); s.problem != nil {
		u.Paragraph(&r, describeProblem(s.problem), ui.Small.In(ui.Color(stage.Red)))
	} else {
		u.Paragraph(&r, s.note, ui.Body)
	}
	if u.Button(start, ui.Button{ID: "start", Label: locale.Text("setup.start"), Primary: true, Disabled: s.problem != nil || s.estimated != s.revision}) {
		a.Match.Seed = nil
		a.start(options)
	}
}

func (s *setup) showTeam(a *app, r ui.Rect, options session.Options, team []engine.Seat) {
	u, heading := a.ui, r.CutTop(26)
	teamBadge(u, heading.CutLeft(14), team[0].Team)
	u.Text(heading.Inset(ui.Gap, 0), locale.Text(locale.Of("team", team[0].Team)), ui.Strong)
	u.Text(r.CutTop(20), locale.Text(locale.Of("menu", team[0].Team+"_goal")), ui.Small)
	r.CutTop(6)
	for _, seat := range team {
		u.Text(s.showSeat(a, r.CutTop(62), seat, playerName(options.SpecOf(seat).String()), team), seat.Name, ui.Heading)
	}
}

// showSeat shows a character and offers to change their player, or that of all their mates. It
// returns the room for the name.
func (s *setup) showSeat(a *app, row ui.Rect, seat engine.Seat, player string, mates []engine.Seat) ui.Rect {
	u, mine := a.ui, s.playing && seat.ID == a.character
	row = row.Inset(6, 0)
	button, side := row.CutRight(210).Centre(210, 32), min(row.H-8, 48)
	row.CutRight(ui.Margin)
	if u.Row("as."+ui.ID(seat.ID), row, mine, s.playing) {
		a.character = seat.ID
		s.changed(a)
	}
	u.Image(row.CutLeft(side).Centre(side, side), a.portrait(seat.ID))
	row.CutLeft(ui.Margin)
	if mine {
		u.Text(button, locale.Text("setup.you"), ui.Body.In(ui.Accent).At(ui.Middle))
	} else if u.Button(button, ui.Button{ID: "player." + ui.ID(seat.ID), Label: player, Tip: locale.Text("setup.change_player")}) {
		a.open(newPicker(a, seat, s.seatsToFill(a, mates), func(spec roster.Spec, wholeTeam bool) {
			a.Match.Seats = a.Match.WithHuman(engine.Spectator).Seats
			for _, mate := range mates {
				if wholeTeam || mate == seat {
					a.Match.Seats[mate.ID] = spec
				}
			}
			s.changed(a)
		}))
	}
	return row
}

// seatsToFill counts those of a team that the human does not play.
func (s *setup) seatsToFill(a *app, team []engine.Seat) int {
	if s.playing && slices.ContainsFunc(team, func(seat engine.Seat) bool { return seat.ID == a.character }) {
		return len(team) - 1
	}
	return len(team)
}

func (s *setup) showForm(a *app, r ui.Rect) {
	if a.Match.Rules.Game() == castle.ID {
		s.showRoleForm(a, &r)
	} else {
		s.showMapForm(a, &r)
	}
	seed := s.seed
	a.ui.Field(labelled(a.ui, &r, "setup.seed"), ui.Field{ID: "seed", Hint: locale.Text("setup.random"), Limit: 20}, &seed)
	if _, err := strconv.ParseUint(seed, 10, 64); err == nil || seed == "" {
		s.seed = seed
	}
}

func mapTitle(d *district.District) string {
	if d.Invented {
		return locale.Text("app.practice_title")
	}
	return d.Title
}

func (s *setup) showMapForm(a *app, r *ui.Rect) {
	u, title := a.ui, mapTitle(a.Match.District)
	if u.Button(labelled(u, r, "setup.map"), ui.Button{ID: "map", Label: title, Tip: locale.Text("setup.next_map")}) {
		a.nextMap()
		s.changed(a)
	}
	if name := a.Match.Rules.Title(); choose(u, labelled(u, r, "setup.rules"), "rules", &name, named[engine.RulesName]("rules"), shadows.NightRules, shadows.ClassicRules) {
		a.Match.Rules = shadows.Named(name)
		s.changed(a)
	}
	if s.playing {
		choose(u, labelled(u, r, "setup.difficulty"), "level", &a.difficulty, named[bot.Level]("level"), bot.Levels...)
	}
}

// playerName shortens a spec, and leaves it plain what is a bot.
func playerName(spec string) string {
	name, options, _ := strings.Cut(spec, "?")
	if level, levelled := strings.CutPrefix(options, "level="); levelled && slices.Contains(bot.Levels, bot.Level(level)) {
		name += " · " + strings.ToLower(named[string]("level")(level))
	}
	return name
}

// nextMap passes over a map that cannot be opened, and says why.
func (a *app) nextMap() {
	names := a.Match.Home.Maps()
	for i := slices.Index(names, a.Match.District.Name) + 1; ; i++ {
		d, err := a.Match.Home.Map(names[i%len(names)], nil)
		if err == nil {
			a.Match.District = d
			return
		}
		a.report(err, "")
	}
}
