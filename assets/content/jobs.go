package content

import (
	"context"
	"errors"
	"fmt"
	"os"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"stiny/assets/web"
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
	// RetryAt is when a busy Overpass is asked again for the item, or zero.
	RetryAt time.Time
}

// Report says what an installation did.
type Report struct {
	Installed map[Group]int
	// Failures has one error for each item that was not installed, naming it.
	Failures []error
	// Notes tell the user of what was kept, and where.
	Notes []string
}

func newReport() *Report { return &Report{Installed: map[Group]int{}} }

func (r *Report) note(format string, args ...any) {
	r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
}

// errLeftAlone is how a job says that it found something better installed. It is no failure.
var errLeftAlone = errors.New("what is installed is kept")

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

// begin starts a job's share of the progress.
func (t *tally) begin(j job) {
	t.Progress = Progress{Group: j.group, Item: j.name, Done: t.ceiling, Total: t.Total}
	t.ceiling += j.weight()
	t.add(0)
}

func (j job) weight() int64 { return max(j.bytes, 1) }

// work does jobs in turn, and fills in the report. One that fails costs only itself, unless the disk is full.
// One whose server is busy goes to the end of the queue.
func (h Home) work(ctx context.Context, jobs []job, t *tally, report *Report) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err := os.MkdirAll(h.Path("content"), 0o755); err != nil {
		return fmt.Errorf("cannot install content: %w; set STINY_HOME to a folder that can be written", err)
	}
	lock := flock.New(h.Path("content", "lock"))
	held, err := lock.TryLock()
	if !held {
		return errors.Join(err, errors.New("another stiny is installing content here; wait for it to finish"))
	}
	defer lock.Close()
	var queue []job
	for _, j := range jobs {
		if !j.done {
			queue = append(queue, j)
			t.Total += j.weight()
		}
	}
	for len(queue) > 0 && ctx.Err() == nil {
		j := queue[0]
		queue = queue[1:]
		t.begin(j)
		err := j.run()
		switch {
		case err == nil:
			report.Installed[j.group]++
		case errors.Is(err, errLeftAlone):
		case errors.Is(err, web.ErrAskAgain):
			// Its share of the progress is still to come.
			t.ceiling -= j.weight()
			queue = append(queue, j)
		case errors.Is(err, syscall.ENOSPC):
			return fmt.Errorf("the disk filled up at %s; free some space and try again, which goes on from there", j.name)
		case ctx.Err() == nil:
			report.Failures = append(report.Failures, fmt.Errorf("%s (%s): %w", j.name, j.group, err))
		}
	}
	return ctx.Err()
}
