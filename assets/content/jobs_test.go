package content

import (
	"errors"
	"sync/atomic"
	"testing"
)

func TestAJobThatRunsAheadRunsOnceAndIsReportedInItsTurn(t *testing.T) {
	errFirst, errLast := errors.New("first"), errors.New("last")
	lastIsDone := make(chan struct{})
	var runs atomic.Int32
	first := job{group: MapGroup, name: "a", run: func() error {
		<-lastIsDone
		return errFirst
	}}
	middle := job{group: PropGroup, name: "b", mayRunAhead: true, run: func() error {
		runs.Add(1)
		return nil
	}}
	last := job{group: PropGroup, name: "c", mayRunAhead: true, run: func() error {
		close(lastIsDone)
		return errLast
	}}
	report := newReport()
	err := Home(t.TempDir()).runJobs(t.Context(), []job{first, middle, last}, &progressTracker{onProgress: func(Progress) {}}, report)
	if err != nil || runs.Load() != 1 || report.Installed[PropGroup] != 1 {
		t.Errorf("it ran %d times, and %v are installed: %v", runs.Load(), report.Installed, err)
	}
	if len(report.Failures) != 2 || !errors.Is(report.Failures[0], errFirst) || !errors.Is(report.Failures[1], errLast) {
		t.Errorf("the failures are %v", report.Failures)
	}
}
