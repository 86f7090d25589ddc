package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"stiny/ai/ledger"
	"stiny/engine"
	"stiny/game/session"
	"stiny/game/settings"
)

type ledgerCommand struct {
	CampaignCap *dollars `placeholder:"USD" help:"Set the most that all matches together may spend."`
	MatchCap    *dollars `placeholder:"USD" help:"Set the default of --budget."`
	NewCampaign bool     `help:"Count from zero again. The old lines stay in the file."`
	Release     bool     `name:"release-unsettled" help:"Stop counting the calls of unknown cost, once the provider's bill shows that they were not charged."`
	JSON        bool     `help:"Print the result as one JSON object."`
}

func (c *ledgerCommand) Run(w *world) error {
	profile, err := session.OpenProfile(w.home)
	if err != nil {
		return err
	}
	if c.CampaignCap != nil || c.MatchCap != nil {
		err = settings.Change(w.home, func(s *settings.Settings) {
			for setting, flag := range map[*settings.Dollars]*dollars{&s.CampaignCap: c.CampaignCap, &s.MatchCap: c.MatchCap} {
				if flag != nil {
					*setting = settings.Dollars(flag.Money.Dollars())
				}
			}
			profile.Settings = *s
		})
	}
	if c.NewCampaign && err == nil {
		err = profile.Ledger.NewCampaign()
	}
	if c.Release && err == nil {
		err = release(w, profile)
	}
	if err != nil {
		return err
	}
	accounts, err := profile.Ledger.Accounts()
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(w.stdout).Encode(struct {
			Models      ledger.Accounts `json:"models"`
			Used        engine.Money    `json:"used_usd"`
			CampaignCap engine.Money    `json:"campaign_cap_usd"`
			MatchCap    engine.Money    `json:"match_cap_usd"`
			Currency    string          `json:"currency"`
			Rate        float64         `json:"currency_per_usd"`
		}{accounts, accounts.Used(), profile.CampaignCap.Money(), profile.MatchCap.Money(), profile.Currency, profile.Rate})
	}
	rows := []string{"model\tcalls\tcost\tunsettled"}
	for _, model := range slices.Sorted(maps.Keys(accounts)) {
		a := accounts[model]
		rows = append(rows, fmt.Sprintf("%s\t%d\t%s\t%s", oneLine(string(model)), a.Calls, profile.Both(a.Cost), profile.Both(a.Unsettled)))
	}
	rows = append(rows, fmt.Sprintf("\nThe campaign has used %s of %s, at %s. A match may use %s.\nChange those with --campaign-cap and --match-cap.",
		profile.Both(accounts.Used()), profile.Both(profile.CampaignCap.Money()), profile.RateNote(), profile.MatchCap.Money()))
	if accounts.Unsettled() > 0 {
		rows = append(rows, "Unsettled calls count at their worst case. If the provider's bill shows that they were not charged, use --release-unsettled.")
	}
	return w.table(rows)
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

// unsettledAdvice ends the message of a pause, if calls of unknown cost are using up the caps.
func unsettledAdvice(profile *session.Profile) string {
	accounts, _ := profile.Ledger.Accounts()
	if accounts.Unsettled() == 0 {
		return ""
	}
	const advice = ". Calls of unknown cost count as %s; if the bill shows that they were not charged, run `stiny ledger --release-unsettled`"
	return fmt.Sprintf(advice, accounts.Unsettled())
}

// table prints rows whose columns are parted by tabs.
func (w *world) table(rows []string) error {
	table := tabwriter.NewWriter(w.stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, strings.Join(rows, "\n"))
	return table.Flush()
}
