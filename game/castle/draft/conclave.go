package draft

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// Plot is a traitor's suggestion in the conclave. It may have no walker.
type Plot struct {
	Who, Victim, Walker engine.SeatID
}

// Plots lists those that have been suggested tonight, the human's own last.
func (d *Draft) Plots() []Plot {
	var fellows, own []Plot
	for _, memory := range slices.Backward(d.View.Memories) {
		if _, isBeginning := memory.Fact.(castle.Began); isBeginning {
			break
		}
		said, _ := engine.SaidIn(memory.Fact)
		plot := Plot{Who: said.Speaker, Victim: said.Signal.Who, Walker: engine.SeatID(said.Signal.Target)}
		switch {
		case said.Signal.Kind != castle.Suggests:
		case plot.Who == d.View.Viewer:
			own = append(own, plot)
		default:
			fellows = append(fellows, plot)
		}
	}
	return append(fellows, own...)
}

// beginPlot keeps to what the human has suggested, or else takes up a fellow's suggestion.
func (d *Draft) beginPlot() {
	if !d.Choice.Rules.HasTraces() {
		return
	}
	d.Walker = d.View.Viewer
	for _, plot := range d.Plots() {
		d.Adopt(plot)
	}
}

// Adopt takes a suggestion's victim, and its walker if it has one.
func (d *Draft) Adopt(plot Plot) {
	d.AimAt(engine.Target(plot.Victim))
	if plot.Walker != "" {
		d.Walker = plot.Walker
	}
}

// Walkers lists the traitors who may be sent. It is empty under rules in which nobody walks.
func (d *Draft) Walkers() []engine.SeatID {
	if !d.Choice.Rules.HasTraces() {
		return nil
	}
	return d.Choice.Walkers()
}

// Witnesses lists the faithful who sleep in the chosen victim's wing, and so may see the cloak.
func (d *Draft) Witnesses() []engine.SeatID {
	beds := d.Choice.Record.Beds
	victim := engine.SeatID(d.Action.Target)
	var witnesses []engine.SeatID
	for _, target := range d.Targets() {
		if seat := engine.SeatID(target); seat != victim && beds[seat] == beds[victim] {
			witnesses = append(witnesses, seat)
		}
	}
	return witnesses
}
