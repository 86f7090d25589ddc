package session

import (
	"regexp"
	"runtime"
	"strings"

	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/record"
)

// NextBudget is the cap to go on with an unfinished run under: its own, or more if that is what paused it.
func (p *Profile) NextBudget(summary record.Summary) engine.Money {
	if summary.Reason != engine.OverBudget {
		return summary.Budget
	}
	return max(summary.Budget, summary.Cost+summary.Unsettled).RoundedUp() + p.Raise()
}

// NextCampaignCap is what to raise the campaign's cap to, once it has paused a match.
func (p *Profile) NextCampaignCap() engine.Money {
	// A ledger that cannot be read pauses nothing.
	accounts, _ := p.Ledger.Accounts()
	return max(p.CampaignCap.Money(), accounts.Used()).RoundedUp() + p.Raise()
}

// RaiseCampaign returns the command that does so.
func (p *Profile) RaiseCampaign() string {
	return "stiny ledger --campaign-cap " + p.NextCampaignCap().Number()
}

// ResumeCommand returns the command that goes on with an unfinished run, ready to be pasted into a shell.
func (p *Profile) ResumeCommand(summary record.Summary) string {
	var outside []engine.SeatID
	for seat, player := range summary.Players {
		if roster.KindOf(player) == roster.Outside {
			outside = append(outside, seat)
		}
	}
	if len(outside) > 0 {
		return p.UnderNextCaps(outsideCommand(summary.Run, outside), summary)
	}
	return p.UnderNextCaps("stiny resume "+ShellWord(summary.Run), summary)
}

// UnderNextCaps adds to a command the caps that an unfinished run needs in order to go on.
func (p *Profile) UnderNextCaps(command string, summary record.Summary) string {
	if budget := p.NextBudget(summary); budget != p.MatchCap.Money() || summary.Reason == engine.OverBudget {
		command += " --budget " + budget.Number()
	}
	if summary.Reason == engine.OverCampaign {
		return p.RaiseCampaign() + " && " + command
	}
	return command
}

// ShellWord writes a path so that it can be pasted into a command.
func ShellWord(path string) string {
	if strings.HasPrefix(path, "-") {
		path = "./" + path
	}
	return quoted(path, runtime.GOOS)
}

var plainWord = regexp.MustCompile(`^[\w./:@+-]+$`)

// quoted makes one word of a path, for the shells of a system.
func quoted(path, system string) string {
	if plainWord.MatchString(path) {
		return path
	}
	if system != "windows" {
		return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
	}
	// Both of its shells take double quotes, but PowerShell obeys these two within them.
	if strings.ContainsAny(path, "$`") {
		return "'" + strings.ReplaceAll(path, "'", "''") + "'"
	}
	return `"` + strings.TrimRight(path, `\`) + `"`
}
