package main

import (
	"context"
	"fmt"
	"sync"
	"time"

	"stiny/ai/keys"
	"stiny/ai/llm"
	"stiny/ai/prices"
	"stiny/ai/provider"
	"stiny/game/session"
	"stiny/game/settings"
	"stiny/game/window"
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
		verdict = "note"
		finding = err.Error()
	}
	if err != nil && needed {
		verdict = "FAILED"
		c.failed++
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
	found.add("window", "there is a display", window.CheckDisplay(), false)
	found.add("home", string(w.home), w.home.CheckWritable(), true)
	for _, status := range w.home.Status() {
		var lacking error
		if status.Installed < status.Items {
			lacking = fmt.Errorf("%d of %d; `stiny content install` gets the rest", status.Installed, status.Items)
		}
		found.add(string(status.Group), "installed", lacking, false)
	}
	_, problems := w.home.CheckMaps()
	for _, problem := range problems {
		found.add("map", "", problem, true)
	}
	checkVoices(w, &found)
	providers := provider.BuiltIn()
	profile, err := session.OpenProfile(w.home)
	found.add("settings", settings.Path(w.home), err, true)
	if err == nil {
		providers = profile.Models.Providers
		spending, err := spendingOf(profile)
		found.add("ledger", spending, err, true)
		found.add("prices", pricesOf(profile), profile.Models.PricesProblem, true)
	}
	c.checkProviders(w.ctx, &found, providers)
	if err := w.table(found.rows); err != nil || found.failed == 0 {
		return err
	}
	return fmt.Errorf("%d of the checks failed; each says what to do", found.failed)
}

func spendingOf(profile *session.Profile) (string, error) {
	accounts, err := profile.Ledger.Accounts()
	const spending = "%s of the campaign's %s is used, and a match may use %s"
	return fmt.Sprintf(spending, accounts.Used(), profile.CampaignCap.Money(), profile.MatchCap.Money()), err
}

func pricesOf(profile *session.Profile) string {
	catalogue := prices.BuiltIn()
	if fetched := profile.Models.Prices.Fetched; fetched != nil && fetched.AsOf.After(catalogue.AsOf) {
		catalogue = fetched
	}
	day := catalogue.AsOf.Format(time.DateOnly)
	return fmt.Sprintf("from %s, as of %s; `stiny price --refresh` fetches current ones", catalogue.Source, day)
}

// checkProviders asks them all at once, so that a silent one keeps nobody waiting longer.
func (c *doctorCommand) checkProviders(ctx context.Context, found *checkup, providers provider.Table) {
	each := make([]checkup, len(providers))
	var group sync.WaitGroup
	for i, p := range providers {
		endpoint := p.Endpoint()
		finding := "no key is needed"
		if _, source := p.Key.Find(); source != keys.Nowhere {
			finding = "a key is in " + string(source)
		}
		group.Go(func() {
			_, err := p.Client(endpoint)
			if err == nil && !c.Offline {
				var models []llm.Description
				models, err = p.Models(ctx, endpoint)
				finding = fmt.Sprintf("%s, and it offers %s", finding, countOf(len(models), "model"))
			}
			each[i].add(string(p.Name), finding, err, endpoint.Key != "" || p.Moved())
		})
	}
	group.Wait()
	for _, one := range each {
		found.rows = append(found.rows, one.rows...)
		found.failed += one.failed
	}
}
