package main

import (
	"cmp"
	"fmt"
	"strings"

	"stiny/engine"
	"stiny/game/guests"
	"stiny/game/locale"
)

type guestsCommand struct {
	List guestsListCommand `cmd:"" default:"withargs" help:"Check a file of guests, and say who comes (the default)."`
	New  guestsNewCommand  `cmd:"" help:"Write a file with the usual guests, for you to edit."`
}

type guestsFileArgument struct {
	File string `arg:"" optional:"" placeholder:"F.toml" help:"Default: STINY_HOME/guests.toml, which the window uses."`
}

type guestsListCommand struct{ guestsFileArgument }

func (c *guestsListCommand) Run(w *world) error {
	path := guests.PathInWindow(w.home, c.File)
	rules, err := guests.Invite(guests.Usual(), path)
	if err != nil {
		return err
	}
	rows := []string{"Seat\tName\tSex\tTrade\tTemperament"}
	for _, persona := range rules.(engine.PeopledRules).Personas() {
		sex := "man"
		if persona.Woman {
			sex = "woman"
		}
		cells := []string{string(persona.Seat), persona.Name, sex, locale.Trade(persona.Trade, persona.Woman), persona.Temperament}
		rows = append(rows, strings.Join(cells, "\t"))
	}
	if path == guests.None {
		rows = append(rows, "", "These are the usual guests. `stiny guests new` writes a file in which you can change them.")
	}
	return w.table(rows)
}

type guestsNewCommand struct {
	guestsFileArgument
	Lang engine.Language `enum:"en,cs" default:"en" placeholder:"en|cs" help:"The language of the advice in it. Default: en."`
}

func (c *guestsNewCommand) Run(w *world) error {
	defer locale.Use(locale.Current())
	locale.Use(c.Lang)
	path := cmp.Or(c.File, guests.HomePath(w.home))
	if err := guests.WriteStarter(path); err != nil {
		return err
	}
	_, err := fmt.Fprintln(w.stdout, path)
	return err
}
