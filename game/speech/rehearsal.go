package speech

import (
	"context"
	"slices"
	"sync"

	"stiny/game/sound"
)

// So many lines can wait to be prepared, and so many are kept in memory once they are.
const mostWaiting, mostKept = 16, 20

// Voices makes the sound of lines.
type Voices interface {
	// Record may take seconds, and is called for one line at a time. It returns an empty clip if it cannot say the line.
	Record(context.Context, Line) sound.Clip
}

// take is a line's sound and lips. Both are empty if no voice could say it.
type take struct {
	line Line
	clip sound.Clip
	lips Track
}

// rehearsal prepares lines in the background, one after another.
type rehearsal struct {
	wake    chan struct{}
	stop    context.CancelFunc
	stopped chan struct{}

	mu      sync.Mutex
	waiting []Line
	// current is being recorded, unless it is nil.
	current *Line
	// done has the newest last.
	done []take
}

func newRehearsal(voices Voices) *rehearsal {
	ctx, stop := context.WithCancel(context.Background())
	r := &rehearsal{wake: make(chan struct{}, 1), stop: stop, stopped: make(chan struct{})}
	go r.work(ctx, voices)
	return r
}

func (r *rehearsal) work(ctx context.Context, voices Voices) {
	defer close(r.stopped)
	for ctx.Err() == nil {
		if line := r.next(); line != nil {
			clip := voices.Record(ctx, *line)
			r.finish(take{line: *line, clip: clip, lips: TrackOf(clip)})
			continue
		}
		select {
		case <-r.wake:
		case <-ctx.Done():
		}
	}
}

// next is nil if none is waiting.
func (r *rehearsal) next() *Line {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.waiting) == 0 {
		return nil
	}
	line := r.waiting[0]
	r.waiting = r.waiting[1:]
	r.current = &line
	return &line
}

func (r *rehearsal) finish(made take) {
	r.mu.Lock()
	defer r.mu.Unlock()
	// It is nil if the line was forgotten meanwhile.
	if r.current != nil {
		r.keep(made)
	}
	r.current = nil
}

// add puts a line last, unless it is known already.
func (r *rehearsal) add(line Line) {
	r.mu.Lock()
	defer r.mu.Unlock()
	isKnown := r.isCurrent(line) || r.indexOfDone(line) >= 0 || slices.Contains(r.waiting, line)
	if !isKnown && len(r.waiting) < mostWaiting {
		r.waiting = append(r.waiting, line)
		r.wakeWorker()
	}
}

// hurry puts a line first, unless it has its sound. One that had none is tried again.
func (r *rehearsal) hurry(line Line) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.done = slices.DeleteFunc(r.done, func(made take) bool { return made.line == line && len(made.clip) == 0 })
	if !r.isCurrent(line) && r.indexOfDone(line) < 0 {
		others := slices.DeleteFunc(r.waiting, func(waiting Line) bool { return waiting == line })
		r.waiting = slices.Insert(others, 0, line)
		r.wakeWorker()
	}
}

// giveUp counts a line that is still waiting as done with no sound, since its moment has passed.
func (r *rehearsal) giveUp(line Line) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if i := slices.Index(r.waiting, line); i >= 0 {
		r.waiting = slices.Delete(r.waiting, i, i+1)
		r.keep(take{line: line})
	}
}

func (r *rehearsal) find(line Line) (made take, isDone bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if i := r.indexOfDone(line); i >= 0 {
		return r.done[i], true
	}
	return take{}, false
}

func (r *rehearsal) dropWaiting() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.waiting = nil
}

func (r *rehearsal) forget() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.done = nil
	r.current = nil
}

func (r *rehearsal) close() {
	r.stop()
	<-r.stopped
}

// The methods below need the lock.

func (r *rehearsal) keep(made take) {
	r.done = append(r.done, made)
	if len(r.done) > mostKept {
		r.done = slices.Delete(r.done, 0, 1)
	}
}

func (r *rehearsal) isCurrent(line Line) bool { return r.current != nil && *r.current == line }

func (r *rehearsal) indexOfDone(line Line) int {
	return slices.IndexFunc(r.done, func(made take) bool { return made.line == line })
}

func (r *rehearsal) wakeWorker() {
	select {
	case r.wake <- struct{}{}:
	default:
	}
}
