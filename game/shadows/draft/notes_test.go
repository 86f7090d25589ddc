package draft

import (
	"fmt"
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

func requireNote(t *testing.T, notes []Note, weight Weight, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if len(notes) != 1 || notes[0].Weight != weight || !strings.Contains(notes[0].Text, want) {
			t.Errorf("no %q of weight %d in %+v", want, weight, notes)
		}
	}
}

func TestAClosureNamesTheTurnsForWhichTheRulesThenShutTheExit(t *testing.T) {
	g := night()
	d := draftOf(g, "ada")
	if notes := d.Notes(""); len(notes) > 0 {
		t.Errorf("waiting has the notes %+v", notes)
	}
	d.Pick(shadows.CloseExit)
	whileAiming := d.Notes("")
	d.Choose(d.Targets(shadows.CloseExit)[0])
	g.Resolve(map[engine.SeatID]engine.Decision{"ada": d.Decision("", "")})
	turns := fmt.Sprintf("turns %d–%d", g.State.Closure.First, g.State.Closure.Last)
	requireNote(t, whileAiming, Plain, "Once only", "stand still", turns)
	requireNote(t, d.Notes(""), Plain, turns)
}

func TestCostlyActionsAndOrdersSayWhatTheyTake(t *testing.T) {
	for verb, want := range map[engine.ActionType]string{Sprint: "leaving 0", shadows.FalseTrail: "Once only", shadows.Hide: "the turn"} {
		d := draftOf(night(), "ela")
		d.Pick(verb)
		requireNote(t, d.Notes(""), Plain, want)
	}
	d := draftOf(night(), "ada")
	d.BeginOrder("nora")
	requireNote(t, d.Notes(d.Choose(targets(d)[0])), Plain, "Nora can follow it from turn 2")
	if notes := d.Notes("Never mind."); len(notes) > 0 {
		t.Errorf("an order that was typed over has the notes %+v", notes)
	}
}

func TestALeaderStillSeesAClosuresCostOnceTheSelectionHasMovedOn(t *testing.T) {
	team := teamOf(night(), "ada", "viktor", "nora")
	team.Pick(shadows.CloseExit)
	team.Choose(team.Selected().Targets(shadows.CloseExit)[0])
	requireNote(t, team.Notes(""), Plain, "Ada: Once only")
}

// thief is Ela about to take a seal, with Ada and Nora at some walk from her.
func thief(walk district.Length) *Draft {
	g := night()
	cache, _ := g.District.Place(g.State.Seals[0].Site)
	far := farthestFrom(g, cache.Node)
	for _, seat := range allShadows {
		g.Character(seat).Position = district.At(cache.Node)
	}
	g.Character("viktor").Position = district.At(far)
	g.Character("ada").Position = g.District.Advance(district.At(cache.Node), far, walk)
	g.Character("nora").Position = g.Character("ada").Position
	g.Resolve(nil)
	d := draftOf(g, "ela")
	d.Pick(shadows.Take)
	return d
}

func TestAWarningIsGradedAndNamesEveryone(t *testing.T) {
	r := shadows.Night()
	requireNote(t, thief(r.Walk/2).Notes(""), Danger, "Ada, Nora can each", "An arrest comes before")
	requireNote(t, thief(r.Walk+40*district.Metre).Notes(""), Caution, "Ada (only by a sprint), Nora (only by a sprint)")

	d := thief(district.Unreachable)
	d.View.Footsteps = []shadows.FootstepsHeard{{Hearer: "ela", Direction: district.North, From: d.Choice.Position.To}}
	requireNote(t, d.Notes(""), Caution, "footsteps that nobody has placed", "An arrest comes before")
}

func TestAPointJustOutOfReachIsDrawnBackOrCalledShort(t *testing.T) {
	g := night()
	from := g.Character("ela").Position
	far := farthestFrom(g, from.To)
	var way []district.NodeID
	for node := range g.District.Way(from.To, far) {
		way = append(way, node)
	}
	reachable, beyond := way[1], way[2]
	block := g.District.Between(reachable, beyond)

	d := draftOf(g, "ela")
	d.rules.Walk = g.District.Walk(from, beyond) - district.Metre
	d.Choose(shadows.TargetAt(beyond))
	if headline, detail := d.Describe(); !strings.Contains(detail, " 1 m short") || !strings.Contains(headline, "a corner near") {
		t.Errorf("it says %q, %q", headline, detail)
	}
	snapped, _ := d.Choice.NodeOf(g.District, d.Snap(shadows.TargetAt(beyond)))
	if (snapped == reachable) != (block <= district.Metre+2*nearMiss) || d.Snap(shadows.TargetAt(far)) != shadows.TargetAt(far) {
		t.Errorf("with blocks of %d m, node %d is drawn to %d", block.Metres(), beyond, snapped)
	}
}
