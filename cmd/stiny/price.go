package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"stiny/ai/llm/ollama"
	"stiny/ai/prices"
	"stiny/ai/provider"
	"stiny/engine"
	"stiny/game/session"
	"stiny/game/settings"
)

type priceCommand struct {
	Model      engine.ModelID `arg:"" optional:"" help:"The model's name. With its provider, a price that is set holds only there."`
	Input      *dollars       `placeholder:"USD" help:"The price of a million tokens in."`
	Cached     *dollars       `placeholder:"USD" help:"The price of a million cached tokens. Default: that of the input."`
	CacheWrite *dollars       `placeholder:"USD" help:"The price of caching a million tokens. Default: a quarter more than the input."`
	Output     *dollars       `placeholder:"USD" help:"The price of a million tokens out, thinking included."`
	Refresh    bool           `help:"Fetch current prices from models.dev."`
}

func (c *priceCommand) sets() bool {
	return c.Input != nil || c.Cached != nil || c.CacheWrite != nil || c.Output != nil
}

// Validate is called by the flag parser.
func (c *priceCommand) Validate() error {
	if c.sets() && (c.Model == "" || c.Input == nil || c.Output == nil) {
		return errors.New("setting a price needs a model, --input and --output")
	}
	if c.sets() && c.Refresh {
		return errors.New("either set a price or --refresh, not both")
	}
	return nil
}

func (c *priceCommand) Run(w *world) error {
	if c.sets() {
		return c.set(w)
	}
	profile, err := session.OpenProfile(w.home)
	if err != nil {
		return err
	}
	if c.Refresh {
		return refreshPrices(w, profile)
	}
	if profile.Models.PricesProblem != nil {
		return profile.Models.PricesProblem
	}
	return c.list(w, profile)
}

func (c *priceCommand) set(w *world) error {
	var outranking []prices.Own
	err := settings.Change(w.home, func(s *settings.Settings) {
		name, model := s.ProviderTable().Split(c.Model)
		s.SetPrice(settings.Price{
			Model: qualified(name, model),
			Input: asSetting(c.Input), Cached: asSetting(c.Cached), CacheWrite: asSetting(c.CacheWrite), Output: asSetting(c.Output),
		})
		outranking = datedPrices(s.OwnPrices(), name, model)
	})
	if err != nil {
		return err
	}
	for _, own := range outranking {
		w.tell("another price that you have set for %s holds from %s", qualified(own.Provider, own.Model), own.From.Format(time.DateOnly))
	}
	_, err = fmt.Fprintln(w.stdout, "Saved in", settings.Path(w.home))
	return err
}

// datedPrices lists those that outrank an undated price of a model. With no name, that price is for every provider.
func datedPrices(all []prices.Own, name provider.Name, model engine.ModelID) []prices.Own {
	var dated []prices.Own
	for _, own := range all {
		sharesProvider := name == "" || own.Provider == "" || own.Provider == name
		if sharesProvider && strings.EqualFold(string(own.Model), string(model)) && !own.From.IsZero() {
			dated = append(dated, own)
		}
	}
	return dated
}

func qualified(name provider.Name, model engine.ModelID) engine.ModelID {
	if name == "" {
		return model
	}
	return engine.ModelID(name) + ":" + model
}

// priceRow is a model's price today.
type priceRow struct {
	provider provider.Name
	model    engine.ModelID
	quote    prices.Quote
}

// priceRows has every model of the catalogues, and then the others that the user has priced.
func priceRows(profile *session.Profile) []priceRow {
	var rows []priceRow
	book := profile.Models.Prices
	shown := map[engine.ModelID]bool{}
	add := func(name provider.Name, model engine.ModelID) {
		key := engine.ModelID(strings.ToLower(string(model)))
		if quote, known := book.Known(name, model); known && !shown[qualified(name, key)] {
			rows = append(rows, priceRow{name, model, quote})
			shown[qualified(name, key)] = true
			shown[key] = true
		}
	}
	for _, p := range profile.Models.Providers {
		for _, model := range book.Models(p.Name) {
			add(p.Name, model)
		}
	}
	for _, own := range book.Own {
		add(own.Provider, own.Model)
	}
	return rows
}

// speechPriceRows has the models of speech, but for those that the user has priced.
func speechPriceRows(book prices.Book) []priceRow {
	var rows []priceRow
	for _, model := range slices.Sorted(maps.Keys(prices.BuiltIn().Speech)) {
		if quote, err := book.SpeechQuote(model); err == nil && quote.Source != prices.OwnSource {
			rows = append(rows, priceRow{prices.SpeechProvider, model, quote})
		}
	}
	return rows
}

func (c *priceCommand) list(w *world, profile *session.Profile) error {
	name, model := profile.Models.Providers.Split(c.Model)
	lines := []string{"model\tinput\tcached\toutput\tsource"}
	for _, row := range append(priceRows(profile), speechPriceRows(profile.Models.Prices)...) {
		wanted := strings.Contains(strings.ToLower(string(qualified(row.provider, row.model))), strings.ToLower(string(model)))
		if wanted && (name == "" || row.provider == "" || row.provider == name) {
			lines = append(lines, row.line())
		}
	}
	if p, err := profile.Models.Providers.Find(name); err == nil && p.Free && len(lines) == 1 && !ollama.IsCloud(model) {
		return w.table([]string{fmt.Sprintf("Models that %s runs are free, unless you set a price with --input and --output.", p.Title)})
	}
	if len(lines) == 1 {
		return fmt.Errorf("no price is known for %q; try --refresh, or set one with --input USD --output USD", c.Model)
	}
	return w.table(append(lines, "\nDollars for a million tokens. Change one with --input and --output, or all with --refresh."))
}

func (r priceRow) line() string {
	now := time.Now()
	source := r.quote.Source
	if !r.quote.AsOf.IsZero() {
		source += ", " + r.quote.AsOf.Format(time.DateOnly)
	}
	for _, later := range r.quote.Tariff[1:] {
		if later.From.After(now) {
			source += fmt.Sprintf("; %s and %s from %s", later.Input.Number(), later.Output.Number(), later.From.Format(time.DateOnly))
		}
	}
	price := r.quote.Tariff.At(now)
	name := oneLine(string(qualified(r.provider, r.model)))
	return strings.Join([]string{name, price.Input.Number(), price.Cached.Number(), price.Output.Number(), oneLine(source)}, "\t")
}

// refreshPrices says which of the prices that were known have changed.
func refreshPrices(w *world, before *session.Profile) error {
	if err := session.RefreshPrices(w.ctx, w.home); err != nil {
		return err
	}
	after, err := session.OpenProfile(w.home)
	if err != nil {
		return err
	}
	var lines []string
	now, added := time.Now(), 0
	for _, row := range priceRows(after) {
		quote, known := before.Models.Prices.Known(row.provider, row.model)
		old := quote.Tariff.At(now)
		current := row.quote.Tariff.At(now)
		if !known {
			added++
		} else if old.Input != current.Input || old.Output != current.Output {
			name := oneLine(string(qualified(row.provider, row.model)))
			change := fmt.Sprintf("%s in and %s out, where it was %s and %s",
				current.Input.Number(), current.Output.Number(), old.Input.Number(), old.Output.Number())
			lines = append(lines, name+"\t"+change)
		}
	}
	const result = "Prices from %s: %d changed and %d new. Those that you have set stand. `stiny price` lists them all."
	return w.table(append(lines, fmt.Sprintf(result, after.Models.Prices.Fetched.Source, len(lines), added)))
}
