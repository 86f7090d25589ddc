package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strings"

	"golang.org/x/term"

	"stiny/ai/roster"
)

type keyCommand struct {
	Provider roster.Kind `arg:"" enum:"gemini,openai" help:"Whose key it is: ${enum}. The key is read from the standard input."`
	Remove   bool        `help:"Take it out of the keyring."`
}

func (c *keyCommand) Run(w *world) error {
	if c.Remove {
		return c.Provider.KeyName().Store("")
	}
	var key string
	if file, _ := w.stdin.(*os.File); file != nil && term.IsTerminal(int(file.Fd())) {
		w.tell("paste the key, which is not shown, and press Enter")
		typed, _ := term.ReadPassword(int(file.Fd()))
		key = string(typed)
	} else {
		key, _ = bufio.NewReader(w.stdin).ReadString('\n')
	}
	if key = strings.TrimSpace(strings.TrimPrefix(key, "\ufeff")); key == "" {
		return errors.New("no key was given; paste it or pipe it in")
	}
	if err := c.Provider.KeyName().Store(key); err != nil {
		return err
	}
	_, err := fmt.Fprintln(w.stdout, "Saved in the system's keyring. `stiny doctor` tests it.")
	return err
}
