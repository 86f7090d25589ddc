package main

import (
	"fmt"
	"slices"
	"strings"

	"stiny/ai/roster"
	"stiny/engine"
	"stiny/game/settings"
)

type priceCommand struct {
	Model  engine.ModelID `arg:"" help:"The model's name, with or without its provider."`
	Input  dollars        `required:"" placeholder:"USD" help:"The price of a million tokens in."`
	Cached *dollars       `placeholder:"USD" help:"The price of a million cached tokens. Default: that of the input."`
	Output dollars        `required:"" placeholder:"USD" help:"The price of a million tokens out, thinking included."`
}

func (c *priceCommand) Run(w *world) error {
	c.Model = roster.ModelOf(c.Model)
	of := func(d *dollars) *settings.Dollars {
		if d == nil {
			return nil
		}
		return new(settings.Dollars(d.Money.Dollars()))
	}
	err := settings.Change(w.home, func(s *settings.Settings) {
		s.Prices = slices.DeleteFunc(s.Prices, func(p settings.Price) bool {
			return strings.EqualFold(string(p.Model), string(c.Model)) && p.From == nil
		})
		s.Prices = append(s.Prices, settings.Price{Model: c.Model, Input: of(&c.Input), Cached: of(c.Cached), Output: of(&c.Output)})
	})
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(w.stdout, "Saved in", settings.Path(w.home))
	return err
}
