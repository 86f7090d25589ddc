package session

import (
	"os"
	"strings"
	"time"

	"stiny/ai/ledger"
	"stiny/ai/llm"
	"stiny/ai/prices"
	"stiny/ai/research"
	"stiny/ai/roster"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/game/settings"
)

// Purse is the settings, the ledger and the prices that a process plays under.
type Purse struct {
	settings.Settings
	Ledger *ledger.Ledger
	Desk   *roster.Desk

	campaign *llm.Campaign
	library  *research.Wikipedia
}

// OpenPurse reads a home's settings. It writes nothing.
func OpenPurse(home content.Home) (*Purse, error) {
	s, err := settings.Load(home)
	if err != nil {
		return nil, err
	}
	p := &Purse{Settings: s, Ledger: ledger.At(home.Path("ledger.jsonl"))}
	p.campaign = llm.NewCampaign(p.Ledger, s.CampaignCap.Money())
	p.Desk = &roster.Desk{
		Providers: s.Table(), Prices: prices.Book{Own: s.OwnPrices()}, Ledger: p.Ledger,
		Concurrency: s.Concurrency, PerMinute: s.PerMinute, Timeout: time.Duration(s.Timeout * float64(time.Second)),
	}
	p.Desk.Prices.Fetched, p.Desk.PricesProblem = prices.Load(pricesPath(home))
	p.library = &research.Wikipedia{Endpoint: strings.TrimSpace(os.Getenv("STINY_WIKIPEDIA_URL")), Contact: s.Contact, Cache: home.Path("cache", "wikipedia")}
	return p, nil
}

// Released is the moment before which no unsettled call counts against a cap.
func (p *Purse) Released() time.Time {
	if p.Ledger == nil {
		return time.Time{}
	}
	// A ledger that cannot be read releases nothing, and stops the first paid call with the reason.
	released, _ := p.Ledger.Released()
	return released
}

// Raise is how much is offered on top of a cap that has paused a match.
func (p *Purse) Raise() engine.Money { return max(p.MatchCap.Money(), llm.DefaultCap) }

// Penniless is a purse that seats only bots.
func Penniless() *Purse { return &Purse{campaign: llm.NewCampaign(nil, 0)} }

// Offline is the same purse with no live research.
func (p *Purse) Offline() *Purse {
	offline := *p
	offline.LiveResearch = false
	return &offline
}

// Pool is one cap for several matches, of which some may already be spent.
func (p *Purse) Pool(limit, spent engine.Money) *llm.Budget { return p.campaign.Budget(limit, spent) }
