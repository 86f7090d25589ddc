package screens

import (
	"regexp"
	"slices"
	"strings"

	"stiny/ai/bot"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/locale"
	"stiny/game/session"
)

// Separator stands between the parts of a heading.
const Separator = "  ·  "

// OnOff names the state of a switch.
var OnOff = locale.Switch("settings.off", "settings.on")

// WonOrLost tells a human how their team did.
var WonOrLost = locale.Switch("ending.lost", "ending.won")

// PauseOrResume labels the button that pauses, given whether it has.
var PauseOrResume = locale.Switch("hud.pause", "hud.resume")

// PlayerName shortens a player's spec, and leaves it plain what is a bot.
func PlayerName(spec string) string {
	name, options, _ := strings.Cut(spec, "?")
	level, hasLevel := strings.CutPrefix(options, "level=")
	if hasLevel && slices.Contains(bot.Levels, bot.Level(level)) {
		return name + " · " + strings.ToLower(locale.Name("level", level))
	}
	return name
}

// DescribeEstimate says what some matches will cost.
func DescribeEstimate(e session.Estimate, profile *session.Profile) string {
	note := locale.Text("setup.free")
	if e.Longest > 0 {
		likely := profile.InBothCurrencies(e.Likely)
		pausesAt := profile.InBothCurrencies(min(e.Cap, e.Left))
		note = locale.Fill("setup.estimate", locale.Args{Text: likely, Other: pausesAt})
	}
	if e.Calls > 0 {
		note += " " + locale.Fill("setup.calls", locale.Args{Count: e.Calls})
	}
	switch {
	case e.Likely > e.Left:
		note += " " + locale.Text("setup.too_little_left")
	case e.Likely > e.Cap:
		note += " " + locale.Text("setup.too_low")
	case e.Tight:
		note += " " + locale.Fill("setup.tight", locale.Args{Text: profile.InBothCurrencies(e.Longest)})
	}
	return note
}

// SpendingNote warns that going on with a run may spend up to a cap. It is empty if no model is seated.
func SpendingNote(protocol record.Protocol, budget engine.Money, profile *session.Profile) string {
	if !session.HasModels(protocol) {
		return ""
	}
	return locale.Fill("menu.paid", locale.Args{Text: profile.InBothCurrencies(budget)})
}

// DescribeRun says how a run stands, and where and when it was played.
func DescribeRun(run record.Glance) string {
	where := locale.Name("game", run.Protocol.Game)
	if run.Protocol.Map != "" {
		where = titleOfName(run.Protocol.Map)
	}
	when := run.Touched.Format(locale.Text("library.date"))
	return stateOf(run) + Separator + where + Separator + when
}

func stateOf(run record.Glance) string {
	if run.Outcome == nil {
		return locale.Fill("library.unfinished", locale.Args{Turn: run.Played + 1})
	}
	if team, played := session.OwnTeam(run); played {
		return strings.TrimSuffix(WonOrLost(team == run.Outcome.Winner), ".")
	}
	return locale.Name("ending", run.Outcome.Winner)
}

// commandAdvice is a clause that names a flag or a command.
var commandAdvice = regexp.MustCompile("; [^;]*( --[a-z]|`stiny )[^;]*")

// WithoutCommands drops the advice of a message that is of no use in a window.
func WithoutCommands(message string) string { return commandAdvice.ReplaceAllString(message, "") }

// Explain words an error in the language of the window, [WithoutCommands].
func Explain(err error) string { return WithoutCommands(locale.Explain(err)) }
