package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"stiny/ai/arena"
	"stiny/engine"
	"stiny/engine/games"
	"stiny/engine/record"
	"stiny/game/session"
	"stiny/game/window"
)

type resumeCommand struct {
	runArgument
	Budget *dollars `placeholder:"USD" help:"The cap on the whole match. Default: the run's latest, up to the default of a match."`
	JSON   bool     `help:"Print the result as one JSON object."`
	windowFlags
}

func (c *resumeCommand) Run(w *world) error {
	if arena.IsTournament(c.Folder) {
		const advice = "%s is a tournament; to go on with it, repeat the `stiny arena` command that began it, with --out %s"
		return fmt.Errorf(advice, c.Folder, session.ShellWord(c.Folder))
	}
	var budget *engine.Money
	if c.Budget != nil {
		budget = &c.Budget.Money
	}
	profile, err := session.OpenProfile(w.home)
	if err != nil {
		return err
	}
	s, err := session.Resume(profile, c.Folder, budget)
	if err != nil {
		return err
	}
	if s.Human == "" {
		if paid := paidModels(s.Run); paid != "" {
			w.tell("It goes on with %s, under a cap of %s.", paid, profile.InBothCurrencies(s.Run.Terms.Budget))
		}
		return playOut(w, profile, s, c.JSON)
	}
	if c.JSON {
		return errors.Join(errors.New("a human plays in this run, so it opens in the window; leave out --json"), s.Run.Close())
	}
	options := session.Options{
		Home:     w.home,
		Profile:  profile,
		District: s.Run.District,
		Rules:    todaysRules(s.Run.Protocol.Rules),
		Budget:   profile.MatchCap.Money(),
	}
	return c.open(w, window.Config{Match: options, Open: func() (*session.Session, error) { return s, nil }})
}

// paidModels lists those that an unfinished run will be billed for. Its folder chose them, and may be a stranger's.
func paidModels(run *record.Run) string {
	var names []string
	for _, model := range slices.Sorted(maps.Keys(run.Terms.Prices)) {
		if len(run.Terms.Prices[model]) > 0 && run.Game.Outcome() == nil {
			names = append(names, oneLine(string(model)))
		}
	}
	return strings.Join(names, " and ")
}

// todaysRules is what a new match gets after a run has been resumed: the set of the same name, or else the default.
func todaysRules(stored engine.Rules) engine.Rules {
	game := games.MustFind(stored.Game())
	rules, err := game.Rules(stored.Title())
	if err != nil {
		return game.RuleSets()[0]
	}
	return rules
}
