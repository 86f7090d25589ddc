package guests

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"stiny/assets/content"
	"stiny/engine"
	"stiny/game/locale"
)

// WriteStarter writes a file that has every guest as they usually are, with advice in the language of the process.
// It never replaces one.
func WriteStarter(path string) error {
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s is there already; edit it, or name another file", path)
	}
	return content.Store(path, []byte(starter(Usual())))
}

func starter(usual engine.PeopledRules) string {
	var lines []string
	advice := locale.Fill("guests_file.advice", locale.Args{Text: strings.Join(usual.Temperaments(), ", ")})
	for line := range strings.SplitSeq(advice, "\n") {
		lines = append(lines, "# "+line)
	}
	lines = append(lines, fmt.Sprintf("format = %d", Format))
	for _, persona := range usual.Personas() {
		lines = append(lines,
			"",
			fmt.Sprintf("[guests.%s]", persona.Seat),
			fmt.Sprintf("name = %q", persona.Name),
			fmt.Sprintf("woman = %t", persona.Woman),
			fmt.Sprintf("trade = %q", persona.Trade),
			fmt.Sprintf("temperament = %q", persona.Temperament),
		)
	}
	return strings.Join(lines, "\n") + "\n"
}
