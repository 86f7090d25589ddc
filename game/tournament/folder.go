package tournament

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"

	"stiny/ai/arena"
	"stiny/ai/roster"
	"stiny/assets/content"
	"stiny/engine"
)

// Folders is where a home keeps its tournaments.
func Folders(home content.Home) string { return home.Path("arenas") }

// Locate returns the tournament's folder: out, or else one in the home that is the same whenever the
// results could be pooled, so that the same command goes on there.
//
// A model's default thinking comes from the catalogue, which changes. A folder that these same
// players began under another default is gone on with as it was begun.
func (t *Tournament) Locate(out string) string {
	if out != "" {
		if stored, err := arena.ReadPlan(out); err == nil {
			t.adopt(stored)
		}
		return out
	}
	usual := t.usualFolder()
	if _, err := arena.ReadPlan(usual); err == nil {
		return usual
	}
	for _, listing := range List(t.home) {
		if t.adopt(listing.Plan) {
			return t.usualFolder()
		}
	}
	return usual
}

func (t *Tournament) usualFolder() string {
	plan := t.Plan
	plan.Matches = 0
	data, _ := json.Marshal(plan)
	return filepath.Join(Folders(t.home), string(t.Plan.Game)+"-"+string(engine.HashOf(data)[:10]))
}

// adopt takes a stored plan's players, if each is what was typed with no default from the catalogue, and all else is equal.
func (t *Tournament) adopt(stored arena.Plan) bool {
	if len(stored.Players) != len(t.Plan.Players) {
		return false
	}
	plan, specs := t.Plan, slices.Clone(t.specs)
	plan.Players = slices.Clone(plan.Players)
	for i, theirs := range stored.Players {
		typed := t.typed[i]
		if typed.spec.Kind != roster.Model || spelledOut(typed.spec) != theirs.Player {
			continue
		}
		specs[i] = typed.spec
		plan.Players[i].Player = theirs.Player
		// A name that the user did not give leaves out the defaults of its day.
		if typed.name == "" && strings.HasPrefix(theirs.Name, typed.spec.Name()) {
			plan.Players[i].Name = theirs.Name
		}
	}
	if stored.Difference(&plan) != "" {
		return false
	}
	t.Plan, t.specs = plan, specs
	return true
}

// typedPlayer is a player as the user named it, with no default from the catalogue.
type typedPlayer struct {
	name string
	spec roster.Spec
}

// spelledOut has every setting but a prompt file, whose path may differ between machines.
func spelledOut(spec roster.Spec) string {
	spec.Prompt = ""
	return spec.String()
}
