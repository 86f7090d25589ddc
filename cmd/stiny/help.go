package main

import (
	"slices"

	"github.com/alecthomas/kong"
)

type helpCommand struct {
	Command []string `arg:"" optional:"" help:"The command to explain, such as map import."`
}

// Run prints what the command's own --help does.
func (c *helpCommand) Run(parsed *kong.Context) error {
	asked, err := kong.Trace(parsed.Kong, slices.Concat(c.Command, []string{"--help"}))
	if err != nil {
		return err
	}
	if asked.Error != nil {
		return usageError{asked.Error}
	}
	return asked.PrintUsage(false)
}
