package settings

import (
	"errors"
	"regexp"
	"strings"

	"stiny/engine/fault"
	"stiny/game/controls"
)

// Bindings is the user's keys, which were checked when the settings were read.
func (s Settings) Bindings() controls.Bindings {
	bindings, _ := s.Keys.Read()
	return bindings
}

// checkKeys names the line of the text that is wrong.
func (s Settings) checkKeys(path, text string) error {
	_, err := s.Keys.Read()
	mistake, isMistake := errors.AsType[*controls.Mistake](err)
	if !isMistake {
		return err
	}
	return fault.New("%s, line %d: %w", path, lineOfKeysEntry(text, mistake.Entry), err)
}

// keysTable finds where the table begins, in any of the ways that TOML has to write one.
var keysTable = regexp.MustCompile(`(?im)^\x{feff}?[ \t]*\[?[ \t]*["']?keys["']?[ \t]*[\].=]`)

// lineOfKeysEntry counts from 1. An entry can have the name of another table's, as full_screen does.
func lineOfKeysEntry(text, entry string) int {
	at := 0
	if table := keysTable.FindStringIndex(text); table != nil {
		at = table[1]
	}
	assignment := regexp.MustCompile(`(?m)^(?:[^#\n]*[^\w#\n-])?` + regexp.QuoteMeta(entry) + `["']?[ \t]*=`)
	if found := assignment.FindStringIndex(text[at:]); found != nil {
		at += found[1]
	}
	return strings.Count(text[:at], "\n") + 1
}
