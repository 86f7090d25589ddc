package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strings"

	"golang.org/x/term"

	"stiny/ai/keys"
	"stiny/ai/provider"
	"stiny/game/settings"
)

type keyCommand struct {
	Provider provider.Name `arg:"" help:"Whose key it is, such as gemini or anthropic. The key is read from the standard input."`
	Remove   bool          `help:"Take it out of the keyring."`
}

func (c *keyCommand) Run(w *world) error {
	s, err := settings.Load(w.home)
	if err != nil {
		return err
	}
	p, err := s.ProviderTable().Find(c.Provider)
	if err != nil {
		return err
	}
	if p.Key == "" {
		const keyless = "%s takes no key; if its server wants one, give it a [[provider]] with key_env in %s"
		return fmt.Errorf(keyless, p.Title, settings.Path(w.home))
	}
	if c.Remove {
		return p.Key.Store("")
	}
	key, err := readKey(w)
	if err != nil {
		return err
	}
	if key == "" {
		return errors.New("no key was given; paste it or pipe it in")
	}
	if err := p.Key.Store(key); err != nil {
		return err
	}
	if _, source := p.Key.Find(); source == keys.Environment {
		w.tell("%s is set in the environment, and is used instead", p.Key)
	}
	_, err = fmt.Fprintln(w.stdout, "Saved in the system's keyring. `stiny doctor` tests it.")
	return err
}

// readKey does not echo what is typed at a terminal. The key is empty if nothing could be read.
func readKey(w *world) (string, error) {
	read := func() string {
		line, _ := bufio.NewReader(w.stdin).ReadString('\n')
		return line
	}
	if file, isFile := w.stdin.(*os.File); isFile && term.IsTerminal(int(file.Fd())) {
		terminal := int(file.Fd())
		echoing, err := term.GetState(terminal)
		if err != nil {
			return "", fmt.Errorf("cannot hide what is typed: %w; pipe the key in", err)
		}
		// Ctrl-C leaves the reading unfinished, and so the echo off.
		defer func() { _ = term.Restore(terminal, echoing) }()
		w.tell("paste the key, which is not shown, and press Enter")
		read = func() string {
			line, _ := term.ReadPassword(terminal)
			return string(line)
		}
	}
	entered := make(chan string, 1)
	go func() { entered <- read() }()
	select {
	case key := <-entered:
		return strings.TrimSpace(strings.TrimPrefix(key, "\ufeff")), nil
	case <-w.ctx.Done():
		return "", explainInterrupt(w.ctx.Err())
	}
}
