// Package tournament plays an arena's matches. An [Entry] goes in, from flags, a file or the
// window; results in a folder come out.
package tournament

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"stiny/ai/arena"
	aigames "stiny/ai/games"
	"stiny/ai/roster"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/fault"
	"stiny/engine/games"
	"stiny/game/session"
	"stiny/game/settings"
)

const (
	defaultMatches                  = 100
	longestName                     = 120
	largestBudget  settings.Dollars = 1_000_000
)

// Tournament is an entry that has been checked.
type Tournament struct {
	Plan     arena.Plan
	District *district.District
	// Budget is one cap for all its matches.
	Budget engine.Money
	// OnEarlierSurvey is true if it goes on with its folder's copy of a map that now plays differently.
	OnEarlierSurvey bool

	request request
	// specs and typed are in the order of the plan's players.
	specs []roster.Spec
	typed []typedPlayer
}

// request is all that a tournament is made from. It is kept so that it can be read again under older revisions.
type request struct {
	entry   Entry
	home    content.Home
	profile *session.Profile
	// mapHash is that of the entry's district, once it is open.
	mapHash engine.Hash
}

func newRequest(entry Entry, home content.Home, profile *session.Profile) request {
	// Research goes to the plaques, so that every machine plays the same matches.
	return request{entry: entry, home: home, profile: profile.Offline()}
}

// New checks an entry under the latest revisions of its game, and writes nothing.
func New(entry Entry, home content.Home, profile *session.Profile) (*Tournament, error) {
	latest, err := arena.LatestRevisions(entry.gameID())
	if err != nil {
		return nil, err
	}
	return newRequest(entry, home, profile).readAt(latest)
}

// readAt returns the tournament that the request stands for under some revisions of its game, which must be known.
func (r request) readAt(revisions arena.Revisions) (*Tournament, error) {
	game := games.MustFind(r.entry.gameID())
	if !game.OnMap && r.entry.Map != "" {
		return nil, fmt.Errorf("the game %s has no map; leave out the map", game.ID)
	}
	rules, err := r.entry.rulesAt(game, revisions.Rules)
	if err != nil {
		return nil, err
	}
	t := &Tournament{request: r}
	t.Plan, err = r.emptyPlan(rules, revisions)
	if err != nil {
		return nil, err
	}
	t.Budget, err = r.budget()
	if err != nil {
		return nil, err
	}
	if game.OnMap {
		if err := t.openMap(); err != nil {
			return nil, err
		}
	}
	for _, entrant := range r.entry.entrants() {
		if err := t.addPlayer(entrant, rules); err != nil {
			return nil, err
		}
	}
	return t, t.Plan.Check()
}

// emptyPlan has no map and no players yet.
func (r request) emptyPlan(rules engine.Rules, revisions arena.Revisions) (arena.Plan, error) {
	entry := r.entry
	language := cmp.Or(lowerCase(entry.Language), engine.English)
	if language != language.OrEnglish() {
		return arena.Plan{}, fmt.Errorf("there is no language %q; use en or cs", entry.Language)
	}
	encodedRules, err := json.Marshal(rules)
	if err != nil {
		return arena.Plan{}, err
	}
	plan := arena.Plan{
		Format:      arena.FirstFormat,
		Game:        rules.Game(),
		Rules:       encodedRules,
		Language:    language,
		OneWay:      entry.OneWay,
		Mixed:       entry.Mixed,
		Seed:        entry.Seed,
		Swap:        entry.Swap,
		Matches:     valueOr(entry.Matches, defaultMatches),
		Repetitions: valueOr(entry.Repetitions, 1),
	}
	plan.SetRevisions(revisions)
	return plan, nil
}

func (r request) budget() (engine.Money, error) {
	budget := valueOr(r.entry.Budget, r.profile.MatchCap)
	// Asked this way round, NaN is out of range too.
	inRange := budget >= 0 && budget <= largestBudget
	if !inRange {
		return 0, fmt.Errorf("budget_usd must be from 0 to %d, not %v", int(largestBudget), budget)
	}
	return budget.Money(), nil
}

func valueOr[T any](given *T, fallback T) T {
	if given == nil {
		return fallback
	}
	return *given
}

// openMap keeps the map in the request, so that reading that again neither opens nor hashes it twice.
func (t *Tournament) openMap() error {
	entry := &t.request.entry
	if entry.District == nil {
		opened, err := t.request.home.Map(entry.Map, arena.Fairness)
		if err != nil {
			return err
		}
		entry.District = opened
	}
	if t.request.mapHash == "" {
		data, err := entry.District.Encode()
		if err != nil {
			return err
		}
		t.request.mapHash = engine.HashOf(data)
	}
	t.District = entry.District
	t.Plan.Map = t.District.Name
	t.Plan.DistrictHash = t.request.mapHash
	t.Plan.Rotate(len(t.District.Starts))
	return nil
}

func (t *Tournament) addPlayer(entrant Entrant, rules engine.Rules) error {
	spec, err := roster.Parse(entrant.Player)
	if err != nil {
		return err
	}
	if spec.Kind != roster.Bot && spec.Model == "" {
		return fault.New("a tournament seats only bots and models, and %s is neither", spec)
	}
	if entrant.Prompt != "" && spec.Model == "" {
		return fault.New("%s is a bot, and reads no prompt", spec)
	}
	givenName := strings.TrimSpace(entrant.Name)
	name := engine.Clip(cmp.Or(givenName, spec.Short()), longestName)
	spec.Prompt = cmp.Or(entrant.Prompt, spec.Prompt)
	prompts, err := t.hashOfPrompts(spec, rules)
	if err != nil {
		return err
	}
	contestant := arena.Contestant{Name: name, Player: spelledOut(spec), Prompts: prompts}
	if t.Plan.OneWay && slices.Contains(t.Plan.Players, contestant) {
		// It has both sides.
		return nil
	}
	contestant.Name = t.unusedName(name)
	// The same text was parsed above, and this differs only in taking no defaults.
	asTyped, _ := roster.ParseRecorded(entrant.Player)
	asTyped.Prompt = spec.Prompt

	t.Plan.Players = append(t.Plan.Players, contestant)
	t.specs = append(t.specs, spec)
	t.typed = append(t.typed, typedPlayer{name: givenName, spec: asTyped})
	return nil
}

// hashOfPrompts covers a player's system message in every seat. It is empty for a bot.
func (t *Tournament) hashOfPrompts(spec roster.Spec, rules engine.Rules) (engine.Hash, error) {
	players, err := aigames.Find(t.Plan.Game)
	if err != nil {
		return "", err
	}
	prompts, err := players.PromptsAt(t.Plan.Revisions().Prompts)
	if err != nil {
		return "", err
	}
	var messages []byte
	for _, seat := range games.MustFind(t.Plan.Game).CastUnder(rules, false) {
		message, err := session.InstructionsFor(spec, prompts, rules, t.Plan.Language, seat)
		if err != nil {
			return "", err
		}
		messages = append(messages, message...)
	}
	if len(messages) == 0 {
		return "", nil
	}
	return engine.HashOf(messages), nil
}

// unusedName numbers a name that another player already has.
func (t *Tournament) unusedName(name string) string {
	taken := map[string]bool{}
	for _, contestant := range t.Plan.Players {
		taken[contestant.Name] = true
	}
	unused := name
	for number := 2; taken[unused]; number++ {
		unused = fmt.Sprintf("%s #%d", name, number)
	}
	return unused
}

// spelledOut has every setting but a prompt file, whose path may differ between machines.
func spelledOut(spec roster.Spec) string {
	spec.Prompt = ""
	return spec.String()
}
