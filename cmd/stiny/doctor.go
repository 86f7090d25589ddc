package main

import (
	"context"
	"fmt"
	"os"
	"time"

	"stiny/ai/keys"
	"stiny/ai/roster"
	"stiny/game"
	"stiny/game/session"
	"stiny/scene/render"
)

type doctorCommand struct {
	Offline bool `help:"Do not ask the endpoints for their lists of models, which is free."`
}

// checkup is a table of findings. A note is something absent that is not needed.
type checkup struct {
	rows   []string
	failed int
}

func (c *checkup) add(what, finding string, err error, needed bool) {
	verdict := "ok"
	if err != nil {
		if verdict, finding = "note", err.Error(); needed {
			verdict, c.failed = "FAILED", c.failed+1
		}
	}
	c.rows = append(c.rows, verdict+"\t"+what+"\t"+oneLine(finding))
}

func (c *doctorCommand) Run(w *world) error {
	var found checkup
	name := ""
	renderer, err := render.New()
	if err == nil {
		name = renderer.Name()
		renderer.Close()
	}
	found.add("OpenGL", name, err, true)
	found.add("window", "there is a display", game.CheckDisplay(), false)
	found.add("home", string(w.home), w.home.CheckWritable(), true)
	for _, stock := range w.home.Stocks() {
		var lacking error
		if stock.Installed < stock.Items {
			lacking = fmt.Errorf("%d of %d; `stiny content install` gets the rest", stock.Installed, stock.Items)
		}
		found.add(string(stock.Group), "installed", lacking, false)
	}
	spending, err := spendingOf(w)
	found.add("ledger", spending, err, true)
	for _, provider := range roster.Providers {
		c.checkProvider(w.ctx, &found, provider)
	}
	if err := w.table(found.rows); err != nil || found.failed == 0 {
		return err
	}
	return fmt.Errorf("%d of the checks failed; each says what to do", found.failed)
}

func spendingOf(w *world) (string, error) {
	purse, err := session.OpenPurse(w.home)
	if err != nil {
		return "", err
	}
	accounts, err := purse.Ledger.Accounts()
	return fmt.Sprintf("%s of the campaign's %s is used, and a match may use %s", accounts.Used(), purse.CampaignCap.Money(), purse.MatchCap.Money()), err
}

func (c *doctorCommand) checkProvider(ctx context.Context, found *checkup, provider roster.Kind) {
	endpoint, finding := provider.Endpoint(), "no key is needed"
	if endpoint.Key != "" {
		_, source := keys.Name(endpoint.KeyName).Find()
		finding = "a key is in " + string(source)
	}
	client, err := provider.Client(endpoint)
	if err == nil && !c.Offline {
		ctx, cancel := context.WithTimeout(ctx, 15*time.Second)
		defer cancel()
		models, failure := client.Models(ctx)
		finding, err = fmt.Sprintf("%s, and it offers %d models", finding, len(models)), failure
	}
	found.add(string(provider), finding, err, endpoint.Key != "" || os.Getenv(endpoint.URLName) != "")
}
