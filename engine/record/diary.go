package record

import (
	"fmt"
	"path/filepath"
	"strings"

	"stiny/engine"
	"stiny/engine/atomicfile"
)

// authorsIn lists those who wrote in their diaries in some events.
func (r *Run) authorsIn(events []engine.Event) []Entrant {
	var authors []Entrant
	for _, entrant := range r.Protocol.Players {
		if len(diaryOf(entrant.ID, events)) > 0 {
			authors = append(authors, entrant)
		}
	}
	return authors
}

const diaryHead = "# %s\n\nPlayed by %s. A diary is its writer's opinion, not a record of what happened.\n"

func (r *Run) writeDiary(entrant Entrant, events []engine.Event) error {
	page := fmt.Appendf(nil, diaryHead, Literal(entrant.Name), Literal(entrant.Player))
	for _, entry := range diaryOf(entrant.ID, events) {
		quoted := strings.ReplaceAll(Literal(entry.text), "\n", "\n> ")
		page = fmt.Appendf(page, "\n## %s\n\n> %s\n", entry.heading, quoted)
	}
	path := filepath.Join(r.Dir, diariesDir, string(entrant.ID)+".md")
	return atomicfile.Write(path, page)
}

type diaryEntry struct {
	heading, text string
}

// diaryOf dates an entry by its day in a game that has days, and else by its turn.
func diaryOf(author engine.SeatID, events []engine.Event) []diaryEntry {
	var entries []diaryEntry
	for _, event := range events {
		wrote, isEntry := event.Fact.(engine.Wrote)
		if !isEntry || wrote.Author != author || wrote.Text == "" {
			continue
		}
		heading := fmt.Sprint("Turn ", event.Turn)
		if wrote.Day > 0 {
			heading = fmt.Sprint("Day ", wrote.Day)
		}
		entries = append(entries, diaryEntry{heading: heading, text: wrote.Text})
	}
	return entries
}
