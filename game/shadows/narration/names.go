package narration

import (
	"slices"
	"strings"

	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/locale"
)

// trades are those of the witnesses, the busiest corner's first. They are fiction.
var trades = []string{
	"baker", "porter", "lamplighter", "florist", "cabbie", "sweeper", "nurse", "waiter", "busker", "newsagent", "walker", "sexton",
}

// tradeAt repeats trades where the rules have more witnesses than there are trades.
func tradeAt(d *district.District, corner district.NodeID) string {
	if rank := slices.Index(d.BusyCorners(len(trades)), corner); rank >= 0 {
		return trades[rank]
	}
	return trades[max(int(corner), 0)%len(trades)]
}

// WitnessName is what the witness at a corner is called inside a sentence, such as "the baker".
func WitnessName(d *district.District, corner district.NodeID) string {
	return locale.Name("witness", tradeAt(d, corner))
}

// WitnessLabel is the same on its own, such as "Baker".
func WitnessLabel(d *district.District, corner district.NodeID) string {
	return locale.Name("witness_label", tradeAt(d, corner))
}

// Direction says where something is, such as "to the north".
func Direction(compass district.Compass) string { return compassWords("direction", compass) }

func compassWords(group locale.ID, compass district.Compass) string {
	return locale.Name(group, strings.ReplaceAll(string(compass), "-", "_"))
}

// TalentName is what a talent is called.
func TalentName(talent shadows.Talent) string { return locale.Name("talent", talent) }

// TalentHelp says in one sentence what a talent does under some rules.
func TalentHelp(rules shadows.Rules, talent shadows.Talent) string {
	id := locale.Of("talent_help", talent)
	var args locale.Args
	switch talent {
	case shadows.Tracker:
		args = locale.Args{Count: rules.TrackerReach.Metres(), Last: rules.TrackerSearchBonus.Metres()}
		if args.Last > 0 {
			id = "talent_help.searching_tracker"
		}
	case shadows.Runner:
		args.Count = rules.RunnerBonus.Metres()
	case shadows.Lookout:
		args.Count = rules.LookoutEarshot.Metres()
	case shadows.Courier:
		args.Count = rules.BurdenOf(talent).Metres()
		if args.Count > 0 {
			id += "_slowed"
		}
	case shadows.Cat:
		args = locale.Args{Count: rules.Climbs, Last: rules.ClimbReach.Metres()}
	case shadows.Mimic:
		args.Count = rules.MimicSight.Metres()
	}
	return locale.Fill(id, args)
}
