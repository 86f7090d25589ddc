package content

import (
	"context"
	"errors"
	"fmt"
	"os"
	"syscall"

	"github.com/gofrs/flock"
)

// Groups that only an import has.
const (
	standInGroup Group = "stand-ins"
	guestGroup   Group = "guests of the atelier"
)

// ImportGroups lists every group that a report can have.
var ImportGroups = []Group{MapGroup, MaterialGroup, CastGroup, ClipGroup, standInGroup, guestGroup}

// Progress is how far an installation has come.
type Progress struct {
	Group Group
	Item  string
	// Done and Total are bytes.
	Done, Total int64
}

// Report says what an installation did.
type Report struct {
	Installed map[Group]int
	// Failures has one error for each item that was not installed, naming it.
	Failures []error
}

type job struct {
	group Group
	name  string
	bytes int64
	// done is true if there is nothing to do.
	done bool
	run  func() error
}

// tally keeps progress within the job at hand, whatever its files weigh.
type tally struct {
	Progress
	ceiling int64
	tell    func(Progress)
}

func (t *tally) add(bytes int) {
	t.Done = min(t.Done+int64(bytes), t.ceiling)
	t.tell(t.Progress)
}

// work does jobs in turn. One that fails costs only itself, unless the disk is full.
func (h Home) work(ctx context.Context, jobs []job, t *tally) (*Report, error) {
	if err := os.MkdirAll(h.Path("content"), 0o755); err != nil {
		return nil, fmt.Errorf("cannot install content: %w; set STINY_HOME to a folder that can be written", err)
	}
	lock := flock.New(h.Path("content", "lock"))
	if held, err := lock.TryLock(); !held {
		return nil, errors.Join(err, errors.New("another stiny is installing content here; wait for it to finish"))
	}
	defer lock.Close()
	for _, j := range jobs {
		if !j.done {
			t.Total += max(j.bytes, 1)
		}
	}
	report := &Report{Installed: map[Group]int{}}
	for _, j := range jobs {
		if j.done || ctx.Err() != nil {
			continue
		}
		t.Group, t.Item, t.Done, t.ceiling = j.group, j.name, t.ceiling, t.ceiling+max(j.bytes, 1)
		t.add(0)
		switch err := j.run(); {
		case err == nil:
			report.Installed[j.group]++
		case errors.Is(err, syscall.ENOSPC):
			return report, fmt.Errorf("the disk filled up at %s; free some space and try again, which goes on from there", j.name)
		case ctx.Err() == nil:
			report.Failures = append(report.Failures, fmt.Errorf("%s (%s): %w", j.name, j.group, err))
		}
	}
	return report, ctx.Err()
}
