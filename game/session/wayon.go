package session

import (
	"fmt"

	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/record"
)

// WayOn returns the command that goes on with an unfinished run.
func WayOn(summary record.Summary) string {
	command := fmt.Sprintf(`stiny resume "%s"`, summary.Run)
	for seat, player := range summary.Players {
		if roster.KindOf(player) == roster.Outside {
			command = fmt.Sprintf(`stiny mcp --as %s --out "%s"`, seat, summary.Run)
		}
	}
	if summary.Reason == engine.OverBudget {
		command += " --budget MORE_USD"
	}
	if summary.Reason == engine.OverCampaign {
		command = "stiny ledger --campaign-cap MORE_USD && " + command
	}
	return command
}
