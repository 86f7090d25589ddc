package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/session"
)

// printSummary says where a match stands, and what it has cost.
func printSummary(w *world, profile *session.Profile, s record.Summary, asJSON bool) error {
	if asJSON {
		return json.NewEncoder(w.stdout).Encode(s)
	}
	place := cmp.Or(s.Map, string(s.Game))
	setting := fmt.Sprintf("Played on %s under the %s rules, with the seed %d.", place, s.Rules, s.Seed)
	rows := []string{resultInWords(s), oneLine(setting)}
	rows = append(rows, originOf(s)...)
	rows = append(rows, billOf(s, profile)...)
	rows = append(rows, fallbacksOf(s)...)
	return w.table(append(rows, "Run: "+s.Run))
}

// resultInWords spells the reason out. Only --json has its id.
func resultInWords(s record.Summary) string {
	reason := strings.ReplaceAll(string(s.Reason), "_", " ")
	if s.Winner == nil {
		return fmt.Sprintf("No winner yet after %s (%s).", countOf(s.Turns, "turn"), reason)
	}
	return fmt.Sprintf("The %s won on turn %d (%s).", *s.Winner, s.Turns, reason)
}

func billOf(s record.Summary, profile *session.Profile) []string {
	if s.Calls == 0 {
		return nil
	}
	var rows []string
	for _, model := range slices.Sorted(maps.Keys(s.Models)) {
		usage := s.Models[model]
		calls := countOf(usage.Calls, "call")
		rows = append(rows, fmt.Sprintf("%s:\t%s\t%s", oneLine(string(model)), calls, profile.InBothCurrencies(usage.Cost)))
	}
	total := fmt.Sprintf("In all %s, with %s unsettled, at %s.", profile.InBothCurrencies(s.Cost), s.Unsettled, profile.RateNote())
	unusable := fmt.Sprintf("Unusable replies: %d unreadable, %d illegal, %d truncated and %d blocked. Mended: %d.",
		s.Kinds.Unreadable, s.Kinds.Illegal, s.Kinds.Truncated, s.Kinds.Blocked, s.Mended)
	return append(rows, total, unusable)
}

// fallbackWords says what a model had to do without.
var fallbackWords = map[engine.Fallback]string{
	engine.NoSchema:      "without the response schema, which its server refused",
	engine.PlainText:     "as plain text, since its server refused any response format",
	engine.NoSystemRole:  "with the rules in the user's message, since its template has no system role",
	engine.SmallerPrompt: "with fewer memories, to fit its context",
}

func fallbackInWords(fallback engine.Fallback) string {
	return cmp.Or(fallbackWords[fallback], string(fallback))
}

func fallbacksOf(s record.Summary) []string {
	var lines []string
	for _, model := range slices.Sorted(maps.Keys(s.Models)) {
		counts := s.Models[model].Fallbacks
		for _, fallback := range slices.Sorted(maps.Keys(counts)) {
			words := fallbackInWords(fallback)
			lines = append(lines, oneLine(fmt.Sprintf("Fallback: %s was asked %s %s.", model, countOf(counts[fallback], "time"), words)))
		}
	}
	return lines
}
