package screens

import (
	"context"
	"sync"

	"stiny/game/stage"
)

// Jobs does slow work in the background, so that a tick never waits for a file or a server. The work must not
// touch a screen's state. It returns a function that may, since that is run in a later tick.
type Jobs struct {
	ctx      context.Context
	running  sync.WaitGroup
	finished chan func()
}

// NewJobs takes a context that ends when the window closes.
func NewJobs(ctx context.Context) *Jobs {
	return &Jobs{ctx: ctx, finished: make(chan func(), 64)}
}

// Context ends when the window closes. Any goroutine may call it.
func (j *Jobs) Context() context.Context { return j.ctx }

// Start does some work on a goroutine of its own.
func (j *Jobs) Start(work func() (finish func())) {
	j.running.Go(func() { j.finished <- work() })
}

// StartOnStage does some work that needs the stage, between two frames.
func (j *Jobs) StartOnStage(v Viewport, work func(*stage.Stage) (finish func())) {
	v.Do(func(s *stage.Stage) { j.finished <- work(s) })
}

// Finish runs what the jobs that are done have returned.
func (j *Jobs) Finish() {
	for len(j.finished) > 0 {
		finish := <-j.finished
		finish()
	}
}

// Wait returns once no job is at work. End the context first.
func (j *Jobs) Wait() { j.running.Wait() }
