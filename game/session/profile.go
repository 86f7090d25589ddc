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

// Profile is the settings, the ledger and the prices that a process plays under.
type Profile struct {
	settings.Settings
	Ledger *ledger.Ledger
	Models *roster.Models

	campaign  *llm.Campaign
	wikipedia *research.Wikipedia
}

// OpenProfile reads a home's settings. It writes nothing.
func OpenProfile(home content.Home) (*Profile, error) {
	s, err := settings.Load(home)
	if err != nil {
		return nil, err
	}
	p := &Profile{Settings: s, Ledger: ledger.At(home.Path("ledger.jsonl"))}
	p.campaign = llm.NewCampaign(p.Ledger, s.CampaignCap.Money())
	p.Models = &roster.Models{
		Providers: s.ProviderTable(), Prices: prices.Book{Own: s.OwnPrices()}, Ledger: p.Ledger,
		Concurrency: s.Concurrency, PerMinute: s.PerMinute, Timeout: time.Duration(s.Timeout * float64(time.Second)),
	}
	p.Models.Prices.Fetched, p.Models.PricesProblem = prices.Load(pricesPath(home))
	p.wikipedia = &research.Wikipedia{
		Endpoint: strings.TrimSpace(os.Getenv("STINY_WIKIPEDIA_URL")),
		Contact:  s.Contact,
		Cache:    home.Path("cache", "wikipedia"),
	}
	return p, nil
}

// Released is the moment before which no unsettled call counts against a cap.
func (p *Profile) Released() time.Time {
	if p.Ledger == nil {
		return time.Time{}
	}
	// A ledger that cannot be read releases nothing, and stops the first paid call with the reason.
	released, _ := p.Ledger.Released()
	return released
}

// Raise is how much is offered on top of a cap that has paused a match: as much again as the user allows one.
func (p *Profile) Raise() engine.Money {
	const least = engine.Dollar / 4
	return max(p.MatchCap.Money(), least)
}

// BotsOnlyProfile is a profile that seats only bots.
func BotsOnlyProfile() *Profile { return &Profile{campaign: llm.NewCampaign(nil, 0)} }

// Offline is the same profile with no live research.
func (p *Profile) Offline() *Profile {
	offline := *p
	offline.LiveResearch = false
	return &offline
}

// Pool is one cap for several matches, of which some may already be spent.
func (p *Profile) Pool(limit, spent engine.Money) *llm.Budget { return p.campaign.Budget(limit, spent) }
