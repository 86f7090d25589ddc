package content

import (
	"context"
	"errors"
	"os"
	"slices"
	"sync"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"stiny/assets/model"
	"stiny/assets/web"
	"stiny/engine/fault"
)

// Progress is how far an installation has come.
type Progress struct {
	Group Group
	Item  string
	// Done and Total are bytes, or in an import the items.
	Done, Total int64
	// RetryAt is when a busy Overpass is asked again for the item, or zero.
	RetryAt time.Time
}

// Report says what an installation did.
type Report struct {
	Installed map[Group]int
	// Maps names those that were installed, or given heights.
	Maps []string
	// Failures has one error for each item that was not installed, naming it.
	Failures []error
	// Notes tell the user of what was kept, and where. They are errors only so that they can be translated.
	Notes []error
}

func newReport() *Report { return &Report{Installed: map[Group]int{}} }

func (r *Report) addMap(name string) {
	if !slices.Contains(r.Maps, name) {
		r.Maps = append(r.Maps, name)
	}
}

func (r *Report) note(words error) { r.Notes = append(r.Notes, words) }

func (r *Report) noteWarnings(path string, m *model.Model) {
	for _, warning := range Warnings(path, m) {
		r.note(errors.New(warning))
	}
}

// errLeftAlone is how a job says that it found something better installed. It is no failure.
var errLeftAlone = fault.New("what is installed is kept")

// job installs one thing.
type job struct {
	group Group
	name  string
	// bytes is about how much it downloads.
	bytes int64
	// skip is true if there is nothing to do.
	skip bool
	// mayRunAhead is true of one that needs no other job's result, downloads nothing and leaves the report alone.
	mayRunAhead bool
	run         func() error
}

// share is the job's part of the total progress.
func (j job) share() int64 { return max(j.bytes, 1) }

// waitsForOverpass is true of the maps, and of the heights that follow them.
func (j job) waitsForOverpass() bool { return j.group == MapGroup || j.group == HeightsGroup }

// postponed puts a job at the end of a queue, and after it the others that wait for Overpass.
func postponed(current job, queue []job) []job {
	var sooner []job
	later := []job{current}
	for _, other := range queue {
		if other.waitsForOverpass() {
			later = append(later, other)
		} else {
			sooner = append(sooner, other)
		}
	}
	return append(sooner, later...)
}

// progressTracker keeps progress within the share of the job at hand, whatever its files turn out to weigh.
type progressTracker struct {
	Progress
	// endOfJob is what Done will be when the job at hand is finished.
	endOfJob   int64
	onProgress func(Progress)
}

func (p *progressTracker) add(bytes int) { p.reach(p.Done + int64(bytes)) }

// reach never goes back, though a job may begin again.
func (p *progressTracker) reach(done int64) {
	p.Done = max(p.Done, min(done, p.endOfJob))
	p.onProgress(p.Progress)
}

func (p *progressTracker) begin(next job) {
	p.Progress = Progress{Group: next.group, Item: next.name, Done: max(p.Done, p.endOfJob), Total: p.Total}
	p.endOfJob += next.share()
	p.onProgress(p.Progress)
}

// postpone gives back the share of the job at hand, which will begin again later.
func (p *progressTracker) postpone(current job) { p.endOfJob -= current.share() }

func (p *progressTracker) announceRetry(at time.Time) {
	p.RetryAt = at
	p.onProgress(p.Progress)
}

// runJobs does jobs in turn, and fills in the report. One that fails costs only itself, unless the disk is full.
// One whose server is busy goes to the end of the queue.
func (h Home) runJobs(ctx context.Context, jobs []job, progress *progressTracker, report *Report) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	lock, err := h.lockContent()
	if err != nil {
		return err
	}
	defer lock.Close()
	var queue []job
	for _, wanted := range jobs {
		if !wanted.skip {
			queue = append(queue, wanted)
			progress.Total += wanted.share()
		}
	}
	stop := runAhead(ctx, queue)
	defer stop()
	for len(queue) > 0 && ctx.Err() == nil {
		current := queue[0]
		queue = queue[1:]
		progress.begin(current)
		err := current.run()
		switch {
		case err == nil:
			report.Installed[current.group]++
		case errors.Is(err, errLeftAlone):
			// It counts as neither installed nor failed.
		case errors.Is(err, web.ErrAskAgain):
			progress.postpone(current)
			queue = postponed(current, queue)
		case errors.Is(err, syscall.ENOSPC):
			return fault.New("the disk filled up at %s; free some space and try again, which goes on from there", current.name)
		case ctx.Err() == nil:
			report.Failures = append(report.Failures, fault.New("%s (%s): %w", current.name, current.group, err))
		}
	}
	return ctx.Err()
}

// runAhead has a second core do the jobs that allow it, from the end of a queue. When the turn of such a job comes, it only gives its
// result. Stop waits for the one that is under way.
func runAhead(ctx context.Context, queue []job) (stop func()) {
	var runs []func() error
	for i := range slices.Backward(queue) {
		if queue[i].mayRunAhead {
			queue[i].run = sync.OnceValue(queue[i].run)
			runs = append(runs, queue[i].run)
		}
	}
	ctx, cancel := context.WithCancel(ctx)
	var working sync.WaitGroup
	working.Go(func() {
		for _, run := range runs {
			if ctx.Err() != nil || errors.Is(run(), syscall.ENOSPC) {
				return
			}
		}
	})
	return func() {
		cancel()
		working.Wait()
	}
}

// lockContent fails at once if another process is installing.
func (h Home) lockContent() (*flock.Flock, error) {
	if err := os.MkdirAll(h.Path("content"), folderPermissions); err != nil {
		return nil, fault.New("cannot install content: %w; set STINY_HOME to a folder that can be written", err)
	}
	lock := flock.New(h.Path("content", "lock"))
	held, err := lock.TryLock()
	if !held {
		return nil, errors.Join(err, fault.New("another stiny is installing content here; wait for it to finish"))
	}
	return lock, nil
}
