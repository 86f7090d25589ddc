package session

import (
	"context"
	"net/url"
	"os"
	"strings"
	"time"

	"stiny/ai/prices"
	"stiny/assets/content"
	"stiny/assets/web"
	"stiny/engine/fault"
)

const (
	publicPrices = "https://models.dev/api.json"
	// pricesVariable names another address with the same content.
	pricesVariable = "STINY_PRICES_URL"
	largestPrices  = 64 << 20
)

func pricesPath(home content.Home) string { return home.Path("prices.json") }

// RefreshPrices fetches current prices and keeps them in a home. Profiles that are opened afterwards have them.
func RefreshPrices(ctx context.Context, home content.Home) error {
	address := strings.TrimSpace(os.Getenv(pricesVariable))
	if address == "" {
		address = publicPrices
	}
	if err := refreshPrices(ctx, home, address); err != nil {
		return fault.New("cannot refresh the prices, so the old ones stand: %w", err)
	}
	return nil
}

func refreshPrices(ctx context.Context, home content.Home, address string) error {
	source, err := url.Parse(address)
	if err != nil {
		return err
	}
	data, err := web.Get(ctx, address, largestPrices)
	if err != nil {
		return err
	}
	catalogue, err := prices.ReadSource(data, source.Host, time.Now())
	if err != nil {
		return err
	}
	return catalogue.Store(pricesPath(home))
}
