// Package arena compares players. A [Plan] lists the matches of a tournament, a [Book] keeps
// their results in a folder, and [Standings] says what those show and what they do not.
package arena

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"slices"

	aigames "stiny/ai/games"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/fault"
	"stiny/engine/games"
	"stiny/engine/textfile"
)

// The versions of a tournament's folder as a whole.
const (
	FirstFormat = 1
	// RotatingFormat is that of a plan with [Plan.RotatedStarts], whose matches an earlier version would give other seeds.
	RotatingFormat = 2
)

// The limits of a tournament.
const (
	MostPlayers     = 24
	MostMatches     = 2_000_000
	mostRepetitions = 1000
)

// Plan is all that decides what a tournament's matches are.
type Plan struct {
	Format int           `json:"format"`
	Game   engine.GameID `json:"game"`
	// RulesRevision and PromptsRevision are 0 for the first. Read them with [Plan.Revisions].
	RulesRevision   engine.Revision `json:"rules_revision,omitzero"`
	PromptsRevision engine.Revision `json:"prompts_revision,omitzero"`
	Rules           json.RawMessage `json:"rules"`
	Map             string          `json:"map,omitempty"`
	DistrictHash    engine.Hash     `json:"district_hash,omitempty"`
	Language        engine.Language `json:"language"`
	Players         []Contestant    `json:"players"`
	// OneWay plays only the first player's side against the second's.
	OneWay bool `json:"one_way"`
	// Mixed adds teams in which one seat is another player's.
	Mixed bool `json:"mixed"`
	// Each line-up plays Matches seeds from Seed on, and each seed Repetitions times.
	// Swap exchanges the casts in the first match, and from there they alternate.
	Seed        engine.Seed `json:"seed"`
	Swap        bool        `json:"swap"`
	Repetitions int         `json:"repetitions"`
	Matches     int         `json:"matches"`
	// RotatedStarts is the number of the map's starts, if the seeds are chosen to go round them. With 0 they are consecutive.
	RotatedStarts int `json:"rotated_starts,omitzero"`
}

// Contestant is a player under a name.
type Contestant struct {
	Name string `json:"name"`
	// Player has every setting spelled out, but for a prompt file, whose path may differ between machines.
	Player string `json:"player"`
	// Prompts is a hash of its system messages, if it has any.
	Prompts engine.Hash `json:"prompts,omitempty"`
}

// Revisions are those of the rules and of the prompts that a tournament is played under, each from 1.
type Revisions struct {
	Rules, Prompts engine.Revision
}

// LatestRevisions are those that a new tournament of a game gets.
func LatestRevisions(id engine.GameID) (Revisions, error) {
	game, err := games.Find(id)
	if err != nil {
		return Revisions{}, err
	}
	players, err := aigames.Find(id)
	if err != nil {
		return Revisions{}, err
	}
	return Revisions{Rules: game.Revision(), Prompts: players.PromptsRevision()}, nil
}

// Revisions returns those that the plan names.
func (p *Plan) Revisions() Revisions {
	return Revisions{Rules: p.RulesRevision.OrFirst(), Prompts: p.PromptsRevision.OrFirst()}
}

// SetRevisions leaves a first revision unnamed. A default folder is named by a hash of its plan, so a
// plan of the first revisions must be written just as one that names none.
func (p *Plan) SetRevisions(revisions Revisions) {
	p.RulesRevision = zeroIfFirst(revisions.Rules)
	p.PromptsRevision = zeroIfFirst(revisions.Prompts)
}

func zeroIfFirst(revision engine.Revision) engine.Revision {
	if revision == 1 {
		return 0
	}
	return revision
}

// ReadPlan reads only the plan of a folder.
func ReadPlan(dir string) (Plan, error) {
	var plan Plan
	data, err := os.ReadFile(filepath.Join(dir, planFile))
	if err != nil {
		return plan, err
	}
	err = json.Unmarshal(textfile.Decode(data), &plan)
	// Another format is named even if it cannot be decoded as this one.
	if plan.Format < 0 || plan.Format > RotatingFormat {
		const other = "it has tournament format %d and this version reads up to format %d, so use the version that made it"
		return plan, fault.New(other, plan.Format, RotatingFormat)
	}
	if err != nil {
		return plan, fault.New("%s is damaged", planFile)
	}
	latest, err := LatestRevisions(plan.Game)
	if err != nil {
		return plan, fault.New("%s is damaged: %w", planFile, err)
	}
	const newer = "it has revision %d of the %s, and this version has only revision %d; update stiny"
	if plan.RulesRevision > latest.Rules {
		return plan, fault.New(newer, plan.RulesRevision, fault.New("rules"), latest.Rules)
	}
	if plan.PromptsRevision > latest.Prompts {
		return plan, fault.New(newer, plan.PromptsRevision, fault.New("prompts"), latest.Prompts)
	}
	return plan, plan.Check()
}

// Check refuses a plan that cannot be played.
func (p *Plan) Check() error {
	fewestPlayers := 2
	if p.OneWay {
		// One player may take both sides.
		fewestPlayers = 1
	}
	if len(p.Players) < fewestPlayers || len(p.Players) > MostPlayers {
		return fault.New("a tournament needs from 2 to %d players", MostPlayers)
	}
	countsInRange := p.Matches >= 1 && p.Matches <= MostMatches && p.Repetitions >= 1 && p.Repetitions <= mostRepetitions
	if !countsInRange || p.Size() > MostMatches {
		return fault.New("matches and repetitions must be at least 1, and make at most %d matches in all", MostMatches)
	}
	if p.OneWay && p.Mixed {
		return fault.New("mixed teams need a list of players, not one pairing")
	}
	return nil
}

// Difference names what would make another plan's results unfit to pool with this one's, or is
// empty. More or fewer seeds are no difference.
func (p *Plan) Difference(other *Plan) string {
	samePlayer := func(a, b Contestant) bool { return a.Name == b.Name && a.Player == b.Player }
	ours := p.Revisions()
	theirs := other.Revisions()
	sameSeeds := p.Seed == other.Seed && p.Swap == other.Swap && p.Repetitions == other.Repetitions
	samePairings := p.OneWay == other.OneWay && p.Mixed == other.Mixed
	switch {
	case p.Game != other.Game || !p.hasSameRules(other):
		return "rules"
	case ours.Rules != theirs.Rules:
		return "revisions"
	case p.DistrictHash != other.DistrictHash:
		return "maps"
	case !slices.EqualFunc(p.Players, other.Players, samePlayer):
		return "players"
	case p.Language != other.Language || ours.Prompts != theirs.Prompts || !slices.Equal(p.Players, other.Players):
		return "prompts"
	case !sameSeeds || !samePairings:
		return "seeds or pairings"
	case p.RotatedStarts != other.RotatedStarts:
		return "deals of the starts"
	}
	return ""
}

// hasSameRules compares values, since a later version also writes the rules that it has added, as off.
func (p *Plan) hasSameRules(other *Plan) bool {
	if bytes.Equal(p.Rules, other.Rules) {
		return true
	}
	ours, ourErr := p.decodeRules()
	theirs, theirErr := other.decodeRules()
	return ourErr == nil && theirErr == nil && reflect.DeepEqual(ours, theirs)
}

func (p *Plan) decodeRules() (engine.Rules, error) {
	return games.DecodeRules(games.MustFind(p.Game), p.Rules)
}

// Admits says why another plan cannot go on in this one's folder.
func (p *Plan) Admits(other *Plan) error {
	if difference := p.Difference(other); difference != "" {
		return fault.New("it holds one whose %s differ, and their results cannot be pooled; choose another folder with --out", difference)
	}
	return nil
}

// Setup is the game of a fixture.
func (p *Plan) Setup(fixture Fixture, d *district.District) (engine.Setup, error) {
	rules, err := p.decodeRules()
	if err != nil {
		return engine.Setup{}, err
	}
	language := cmp.Or(p.Language, engine.English)
	return engine.Setup{Rules: rules, District: d, Seed: p.SeedOf(fixture), Swap: fixture.Swap, Language: language}, nil
}
