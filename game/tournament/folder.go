package tournament

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"stiny/ai/arena"
	"stiny/ai/roster"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/game/session"
)

// Folders is where a home keeps its tournaments.
func Folders(home content.Home) string { return home.Path("arenas") }

// Listing is a tournament in a home.
type Listing struct {
	Dir     string
	Plan    arena.Plan
	Touched time.Time
}

// List returns those that can be read, the last played first.
func List(home content.Home) []Listing {
	var all []Listing
	entries, _ := os.ReadDir(Folders(home))
	for _, entry := range entries {
		info, err := entry.Info()
		if err != nil {
			continue
		}
		dir := filepath.Join(Folders(home), entry.Name())
		plan, err := arena.ReadPlan(dir)
		if err != nil {
			continue
		}
		all = append(all, Listing{Dir: dir, Plan: plan, Touched: info.ModTime()})
	}
	slices.SortStableFunc(all, func(a, b Listing) int { return b.Touched.Compare(a.Touched) })
	return all
}

// Find is [New] and then [Tournament.Locate]. It also goes on with an older tournament
// whose entry the latest revisions refuse, as when its set of rules is no longer offered.
//
// A command that has played a tournament of models to its end spends nothing when it is given again, even after an update.
// So where Locate would begin that one anew, Find returns the finished one.
func Find(entry Entry, out string, home content.Home, profile *session.Profile) (t *Tournament, dir string, err error) {
	t, err = New(entry, home, profile)
	if err == nil {
		dir = t.Locate(out)
		if _, err := arena.ReadPlan(dir); err == nil || out != "" || !t.hasModels() {
			return t, dir, nil
		}
		if finished, finishedIn := t.FinishedBefore(); finished != nil {
			return finished, finishedIn, nil
		}
		return t, dir, nil
	}
	if older, dir := newRequest(entry, home, profile).findOlder(out); older != nil {
		return older, dir, nil
	}
	return nil, "", err
}

func (t *Tournament) hasModels() bool {
	return slices.ContainsFunc(t.specs, func(spec roster.Spec) bool { return spec.Kind == roster.Model })
}

// Locate returns the tournament's folder: out, or else one in the home that is the same whenever the
// results could be pooled, so that the same command goes on there.
//
// Defaults change between versions, and a folder is gone on with as it was begun. So the tournament may
// take that folder's settings of its models, its copy of the map and its revisions. See [Tournament.Outdated].
func (t *Tournament) Locate(out string) string {
	if dir, found := t.findLatest(out); found {
		return dir
	}
	if older, dir := t.request.findOlder(out); older != nil {
		*t = *older
		return dir
	}
	if out != "" {
		return out
	}
	return t.defaultFolder()
}

// findLatest looks for this tournament under its own revisions: in out, or else in the home.
func (t *Tournament) findLatest(out string) (dir string, found bool) {
	if out != "" {
		stored, err := arena.ReadPlan(out)
		return out, err == nil && t.adopt(stored)
	}
	if _, err := arena.ReadPlan(t.defaultFolder()); err == nil {
		return t.defaultFolder(), true
	}
	for _, listing := range List(t.request.home) {
		if t.adopt(listing.Plan) {
			return t.defaultFolder(), true
		}
	}
	return "", false
}

// defaultFolder is named by a hash of all of the plan but its number of seeds.
func (t *Tournament) defaultFolder() string {
	const digits = 10
	plan := t.Plan
	plan.Matches = 0
	data, _ := json.Marshal(plan)
	name := string(plan.Game) + "-" + string(engine.HashOf(data)[:digits])
	return filepath.Join(Folders(t.request.home), name)
}

// typedPlayer is a player as the user named it, with no default from the catalogue of models.
type typedPlayer struct {
	name string
	spec roster.Spec
}

// adopt reports whether a stored plan is this same tournament, and if so spells its own plan as that one
// is spelled. The catalogue may have given a model another default since, and the rules may have more keys.
func (t *Tournament) adopt(stored arena.Plan) bool {
	if len(stored.Players) != len(t.Plan.Players) {
		return false
	}
	plan := t.Plan
	plan.Players = slices.Clone(plan.Players)
	specs := slices.Clone(t.specs)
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
	// Encoding the stored text again takes out the file's indentation.
	compactRules, err := json.Marshal(stored.Rules)
	if err != nil {
		return false
	}
	plan.Rules = compactRules
	t.Plan = plan
	t.specs = specs
	return true
}
