// Package seen remembers which hints, lessons and openings a user has been shown, so that each comes only once.
// A home goes in, and the ids of their texts come out.
package seen

import (
	"encoding/json"
	"os"
	"slices"
	"sync"

	"stiny/assets/content"
	"stiny/engine/atomicfile"
	"stiny/engine/fault"
	"stiny/engine/textfile"
	"stiny/game/locale"
)

const (
	fileName = "seen.json"
	format   = 1
)

type stored struct {
	Format int         `json:"format"`
	Seen   []locale.ID `json:"seen"`
}

// saving keeps two background jobs from dropping each other's entry.
var saving sync.Mutex

func pathIn(home content.Home) string { return home.Path(fileName) }

// read takes a missing or damaged file for an empty one, since the worst that follows is a hint shown twice.
func read(home content.Home) stored {
	var file stored
	data, err := os.ReadFile(pathIn(home))
	if err != nil {
		return stored{}
	}
	if json.Unmarshal(textfile.Decode(data), &file) != nil {
		// A newer version's file may have another shape, and still says its format.
		return stored{Format: file.Format}
	}
	return file
}

// Read returns all that has been seen. The map is the caller's own.
func Read(home content.Home) map[locale.ID]bool {
	ids := map[locale.ID]bool{}
	for _, id := range read(home).Seen {
		ids[id] = true
	}
	return ids
}

// Add notes one more, and keeps what other windows have added. It leaves the file of a newer version alone.
func Add(home content.Home, id locale.ID) error {
	saving.Lock()
	defer saving.Unlock()
	file := read(home)
	if file.Format > format || slices.Contains(file.Seen, id) {
		return nil
	}
	data, err := json.MarshalIndent(stored{Format: format, Seen: append(file.Seen, id)}, "", "  ")
	if err != nil {
		return err
	}
	if err := atomicfile.Write(pathIn(home), append(data, '\n')); err != nil {
		return fault.New("cannot note which hints have been shown, so they may come again: %w", err)
	}
	return nil
}
