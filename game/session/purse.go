package session

import (
	"time"

	"stiny/ai/ledger"
	"stiny/ai/llm"
	"stiny/ai/roster"
	"stiny/assets/content"
	"stiny/game/settings"
)

// Purse is the settings, the ledger and the prices that a process plays under.
type Purse struct {
	settings.Settings
	Ledger *ledger.Ledger

	campaign *llm.Campaign
	desk     *roster.Desk
}

// OpenPurse reads a home's settings. It writes nothing.
func OpenPurse(home content.Home) (*Purse, error) {
	s, err := settings.Load(home)
	if err != nil {
		return nil, err
	}
	p := &Purse{Settings: s, Ledger: ledger.At(home.Path("ledger.jsonl"))}
	p.campaign = llm.NewCampaign(p.Ledger, s.CampaignCap.Money())
	p.desk = &roster.Desk{Prices: s.Tariffs(), Concurrency: s.Concurrency, Timeout: time.Duration(s.Timeout * float64(time.Second))}
	return p, nil
}
