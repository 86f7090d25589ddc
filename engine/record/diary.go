package record

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"stiny/engine"
	"stiny/engine/atomicfile"
	"stiny/engine/harmless"
)

// writeDiaries rewrites the diary of each seat that wrote in events.
func (r *Run) writeDiaries(events []engine.Event) error {
	for _, entrant := range r.Protocol.Players {
		if slices.ContainsFunc(events, func(e engine.Event) bool { return entryBy(entrant.ID, e) != "" }) {
			if err := r.writeDiary(entrant); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *Run) writeAllDiaries() error {
	if err := os.MkdirAll(r.path(diariesDir), 0o755); err != nil {
		return err
	}
	for _, entrant := range r.Protocol.Players {
		if err := r.writeDiary(entrant); err != nil {
			return err
		}
	}
	return nil
}

func (r *Run) writeDiary(entrant Entrant) error {
	page := fmt.Appendf(nil, "# %s\n\nPlayed by %s. A diary is its writer's opinion, not a record of what happened.\n",
		Literal(entrant.Name), Literal(entrant.Player))
	for _, e := range r.Game.Events() {
		if text := entryBy(entrant.ID, e); text != "" {
			when := fmt.Sprint("Turn ", e.Turn)
			if day := e.Fact.(engine.Wrote).Day; day > 0 {
				when = fmt.Sprint("Day ", day)
			}
			page = fmt.Appendf(page, "\n## %s\n\n> %s\n", when, strings.ReplaceAll(Literal(text), "\n", "\n> "))
		}
	}
	return atomicfile.Write(filepath.Join(r.Dir, diariesDir, string(entrant.ID)+".md"), page)
}

func entryBy(author engine.SeatID, e engine.Event) string {
	if wrote, ok := e.Fact.(engine.Wrote); ok && wrote.Author == author {
		return wrote.Text
	}
	return ""
}

// Literal escapes text so that Markdown shows it as typed, a terminal obeys
// none of it, and nothing in it reorders the page.
func Literal(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case strings.ContainsRune("\\`*_[]<>#|~&$=+-@:", r):
			out.WriteString(`\` + string(r))
		case r != '\n' && unicode.IsControl(r):
			out.WriteByte(' ')
		default:
			out.WriteRune(r)
		}
	}
	return harmless.Text(out.String())
}
