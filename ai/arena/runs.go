package arena

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"stiny/engine"
	"stiny/engine/record"
)

const runsDir = "runs"

// RunDir is where a match has its run folder, if it has one. People count matches from 1, and so does its name.
func (b *Book) RunDir(match int) string {
	return filepath.Join(b.Dir, runsDir, fmt.Sprintf("%06d", match+1))
}

// HasRun reports whether a match has a run folder, finished or not.
func (b *Book) HasRun(match int) bool { return record.Begun(b.RunDir(match)) }

// Stopped lists the matches that have begun and have no result, in their order.
func (b *Book) Stopped() []int {
	entries, _ := os.ReadDir(filepath.Join(b.Dir, runsDir))
	size := max(b.storedSize, b.Plan.Size())
	var matches []int
	for _, entry := range entries {
		number, err := strconv.Atoi(entry.Name())
		if err != nil || number < 1 || number > size {
			continue
		}
		if match := number - 1; !b.Has(match) && b.HasRun(match) {
			matches = append(matches, match)
		}
	}
	slices.Sort(matches)
	return matches
}

// Spent is the most that a match has cost so far, finished or not. It leaves out the unsettled
// calls from before the time when the user last released those.
func (b *Book) Spent(match int, released time.Time) (engine.Money, error) {
	if b.Has(match) {
		result, err := b.Result(match)
		if err != nil {
			return 0, err
		}
		// Only its run says when the unsettled calls were made.
		mayBeReleased := result.Unsettled != 0 && !released.IsZero()
		if !mayBeReleased || !b.HasRun(match) {
			return result.Cost + result.Unsettled, nil
		}
	}
	if !b.HasRun(match) {
		return 0, nil
	}
	run, err := record.Read(b.RunDir(match))
	if err != nil {
		return 0, err
	}
	return run.Spent(released), nil
}
