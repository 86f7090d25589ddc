package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"stiny/ai/ledger"
	"stiny/engine"
	"stiny/game/session"
	"stiny/game/settings"
)

type ledgerCommand struct {
	CampaignCap *dollars `placeholder:"USD" help:"Set the most that all matches together may spend."`
	MatchCap    *dollars `placeholder:"USD" help:"Set the default of --budget."`
	NewCampaign bool     `help:"Count from zero again. The old lines stay in the file."`
	Release     bool     `name:"release-unsettled" help:"Stop counting calls of unknown cost, which the bill shows were not charged."`
	JSON        bool     `help:"Print the result as one JSON object."`
}

// ledgerResult is what --json prints.
type ledgerResult struct {
	Models      ledger.Accounts `json:"models"`
	Used        engine.Money    `json:"used_usd"`
	CampaignCap engine.Money    `json:"campaign_cap_usd"`
	MatchCap    engine.Money    `json:"match_cap_usd"`
	Currency    string          `json:"currency"`
	Rate        float64         `json:"currency_per_usd"`
}

func (c *ledgerCommand) Run(w *world) error {
	profile, err := session.OpenProfile(w.home)
	if err != nil {
		return err
	}
	if err := c.change(w, profile); err != nil {
		return err
	}
	accounts, err := profile.Ledger.Accounts()
	if err != nil {
		return err
	}
	if !c.JSON {
		return w.table(ledgerRows(profile, accounts))
	}
	return json.NewEncoder(w.stdout).Encode(ledgerResult{
		Models:      accounts,
		Used:        accounts.Used(),
		CampaignCap: profile.CampaignCap.Money(),
		MatchCap:    profile.MatchCap.Money(),
		Currency:    profile.Currency,
		Rate:        profile.Rate,
	})
}

// change does what the flags ask for, and keeps the profile up to date.
func (c *ledgerCommand) change(w *world, profile *session.Profile) error {
	if c.CampaignCap != nil || c.MatchCap != nil {
		err := settings.Change(w.home, func(s *settings.Settings) {
			if c.CampaignCap != nil {
				s.CampaignCap = *asSetting(c.CampaignCap)
			}
			if c.MatchCap != nil {
				s.MatchCap = *asSetting(c.MatchCap)
			}
			profile.Settings = *s
		})
		if err != nil {
			return err
		}
	}
	if c.NewCampaign {
		if err := profile.Ledger.NewCampaign(); err != nil {
			return err
		}
	}
	if c.Release {
		return release(w, profile)
	}
	return nil
}

func ledgerRows(profile *session.Profile, accounts ledger.Accounts) []string {
	rows := []string{"model\tcalls\tcost\tunsettled"}
	for _, model := range slices.Sorted(maps.Keys(accounts)) {
		account := accounts[model]
		cost := profile.InBothCurrencies(account.Cost)
		unsettled := profile.InBothCurrencies(account.Unsettled)
		rows = append(rows, fmt.Sprintf("%s\t%d\t%s\t%s", oneLine(string(model)), account.Calls, cost, unsettled))
	}
	used := profile.InBothCurrencies(accounts.Used())
	campaignCap := profile.InBothCurrencies(profile.CampaignCap.Money())
	caps := fmt.Sprintf("\nThe campaign has used %s of %s, at %s. A match may use %s.",
		used, campaignCap, profile.RateNote(), profile.MatchCap.Money())
	rows = append(rows, caps, "Change those with --campaign-cap and --match-cap.")
	if accounts.Unsettled() > 0 {
		rows = append(rows,
			"Unsettled calls count at their worst case. If the provider's bill shows that they were not charged, use --release-unsettled.")
	}
	return rows
}

func release(w *world, profile *session.Profile) error {
	accounts, err := profile.Ledger.Accounts()
	if err != nil {
		return err
	}
	if err := profile.Ledger.Release(); err != nil {
		return err
	}
	w.tell("%s of unsettled calls no longer counts against any cap", accounts.Unsettled())
	return nil
}
