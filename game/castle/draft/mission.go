package draft

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// Shared is what the human says that their clue is. It is the truth until they choose another.
func (d *Draft) Shared() castle.Sign {
	if claimed := castle.CodeIn(d.Action); claimed != "" {
		return castle.Sign(claimed)
	}
	return d.Choice.Clue.Value()
}

// Share chooses what the human says that their clue is.
func (d *Draft) Share(value castle.Sign) { d.Action.Details = castle.WithCode(value) }

// Partner is whoever works on the same clue as a guest, if anyone does.
func (d *Draft) Partner(seat engine.SeatID) engine.SeatID {
	for _, pair := range d.Choice.Pairs {
		if i := slices.Index(pair.Workers, seat); i >= 0 && len(pair.Workers) > 1 {
			return pair.Workers[1-i]
		}
	}
	return ""
}

// Watchable lists those whom the human may watch. It is empty unless they have chosen to work, under rules that have pairs.
func (d *Draft) Watchable() []engine.SeatID {
	if d.Action.Type != castle.Work {
		return nil
	}
	return d.Choice.Watchable()
}

// HasDispute is true if a keyholder has to choose between two guests.
func (d *Draft) HasDispute() bool {
	reports := d.Choice.Reports
	return slices.ContainsFunc(reports, func(report castle.Report) bool { return castle.IsInDispute(report.Who, reports) })
}

// beginCode believes each clue that nobody disputes.
func (d *Draft) beginCode() {
	if d.Code != nil {
		return
	}
	mission := d.Choice.Mission
	d.Code = slices.Clone(mission.Signs[:mission.Length])
	d.believed = map[castle.Part]castle.Clue{}
	for _, report := range d.Choice.Reports {
		if !castle.IsInDispute(report.Who, d.Choice.Reports) {
			d.Believe(report.Clue)
		}
	}
}

// ReportsByPart has the reports of each pair side by side. It is empty under rules in which guests work alone.
func (d *Draft) ReportsByPart() [][]castle.Report {
	var parts [][]castle.Report
	for _, pair := range d.Choice.Pairs {
		isOfOtherPart := func(report castle.Report) bool { return report.Clue.Part() != pair.Part }
		if reports := slices.DeleteFunc(slices.Clone(d.Choice.Reports), isOfOtherPart); len(reports) > 0 {
			parts = append(parts, reports)
		}
	}
	return parts
}

// Believe takes a clue as true, and sets the code once the clues fit one.
func (d *Draft) Believe(clue castle.Clue) {
	d.believed[clue.Part()] = clue
	if code, fits := d.believedCode(); fits {
		d.Code = code.Signs()
	}
}

// Believes reports whether a clue is taken as true.
func (d *Draft) Believes(clue castle.Clue) bool { return d.believed[clue.Part()] == clue }

func (d *Draft) believedCode() (castle.Code, bool) {
	var clues []castle.Clue
	for _, part := range d.Choice.Mission.Parts() {
		if clue, has := d.believed[part]; has {
			clues = append(clues, clue)
		}
	}
	return d.Choice.Mission.CodeFrom(clues)
}

func (d *Draft) hasOpenDispute() bool { return len(d.believed) < len(d.ReportsByPart()) }

// FollowsFromClues is true once the clues that are believed give the code.
func (d *Draft) FollowsFromClues() bool {
	_, fits := d.believedCode()
	return fits
}

// NeedsWheels is true if the code must be set by hand: guests work alone, a clue is missing, or those believed fit no code.
func (d *Draft) NeedsWheels() bool { return !d.hasOpenDispute() && !d.FollowsFromClues() }

// TurnWheel changes one place of the code to the next sign.
func (d *Draft) TurnWheel(place int) {
	signs := d.Choice.Mission.Signs
	next := slices.Index(signs, d.Code[place]) + 1
	d.Code[place] = signs[next%len(signs)]
}
