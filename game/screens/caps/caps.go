// Package caps changes the caps on spending. What the user typed goes in, or a match that a cap has paused; the
// settings are saved, and a budget comes out.
package caps

import (
	"regexp"
	"strings"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/screens"
	"stiny/game/session"
	"stiny/game/settings"
)

// decimalComma is how Czech writes cents. A comma before three digits may be for thousands, and is left to be refused.
var decimalComma = regexp.MustCompile(`^(\d+),(\d{1,2})$`)

// Parse reads dollars as a user types them.
func Parse(typed string) (engine.Money, error) {
	withPoint := decimalComma.ReplaceAllString(strings.TrimSpace(typed), "$1.$2")
	var amount engine.Money
	err := amount.UnmarshalText([]byte(withPoint))
	return amount, err
}

// Save stores both caps as they were typed, in dollars, or neither. The next match gets the new one.
func Save(s *screens.Settings, typedMatchCap, typedCampaignCap string) error {
	matchCap, err := Parse(typedMatchCap)
	if err != nil {
		return err
	}
	campaignCap, err := Parse(typedCampaignCap)
	if err != nil {
		return err
	}
	err = s.Save(func(stored *settings.Settings) {
		stored.MatchCap = settings.InDollars(matchCap)
		stored.CampaignCap = settings.InDollars(campaignCap)
	})
	if err != nil {
		return err
	}
	s.Match.Budget = matchCap
	return nil
}

// Reached reports whether it was a cap that paused a match.
func Reached(stopped record.Summary) bool { return stopped.Reason.IsCap() }

// Suggest offers a higher cap in place of the one that paused a match.
func Suggest(profile *session.Profile, stopped record.Summary) engine.Money {
	if stopped.Reason == engine.OverCampaign {
		return profile.NextCampaignCap()
	}
	return profile.NextBudget(stopped)
}

// IsRaise reports whether an amount is above the cap that paused a match.
func IsRaise(profile *session.Profile, stopped record.Summary, amount engine.Money) bool {
	if stopped.Reason == engine.OverCampaign {
		return amount > profile.CampaignCap.Money()
	}
	return amount > stopped.Budget
}

// Raise sets the cap that paused a match, if one did, and returns the budget to resume it under.
// Only a raise of the campaign's cap is stored.
func Raise(s *screens.Settings, stopped record.Summary, raisedCap engine.Money) (engine.Money, error) {
	switch stopped.Reason {
	case engine.OverBudget:
		return raisedCap, nil
	case engine.OverCampaign:
		err := s.Save(func(stored *settings.Settings) { stored.CampaignCap = settings.InDollars(raisedCap) })
		return stopped.Budget, err
	}
	return stopped.Budget, nil
}
