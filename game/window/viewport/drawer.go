package viewport

import (
	"sync"
	"time"

	"stiny/game/stage"
)

// drawer is the goroutine that draws.
type drawer struct {
	*Viewport
	painter painter
	latest  request
	// onGPU is the frame that has been begun and not handed over, or nil.
	onGPU *frame
	// rested fires when the scene should be drawn again, sharper. It may be nil.
	rested <-chan time.Time
}

// run paints each scene that is asked for, again after each job, and once more when it has rested.
func (d *drawer) run() {
	defer close(d.frames)
	defer d.painter.close()
	for {
		var poll <-chan time.Time
		if d.onGPU != nil {
			poll = time.After(pollTime)
		} else if len(d.requests) == 0 {
			d.busySince.Store(nil)
		}
		select {
		case latest, open := <-d.requests:
			if !open {
				d.doJobs()
				return
			}
			d.latest = latest
			d.paint(false)
		case <-d.rested:
			d.paint(true)
		case <-d.jobs.waiting:
			d.handOver()
			d.rested = nil
			d.busySince.Store(new(time.Now()))
			d.doJobs()
			// A scene that has been replaced meanwhile may be of a set that the jobs have unloaded.
			if len(d.requests) == 0 {
				d.paint(false)
			}
		case <-poll:
			d.handOverIfArrived()
		}
	}
}

func (d *drawer) doJobs() {
	for _, job := range d.jobs.take() {
		d.painter.do(job)
	}
}

// paint begins a frame before it waits for the last, so that the GPU is never left idle.
func (d *drawer) paint(resting bool) {
	d.rested = nil
	if d.latest.scene == nil {
		return
	}
	d.handOverIfArrived()
	d.busySince.Store(new(time.Now()))
	begun := d.painter.begin(d.latest.scene, *d.quality.Load(), resting, <-d.freeOutputs)
	begun.clearings = d.latest.clearings
	d.handOver()
	d.onGPU = &begun
	d.handOverIfArrived()
	if !begun.final {
		d.rested = time.After(restTime)
	}
	if begun.err == nil && begun.picture.Cast.LacksPortraits() {
		d.jobs.add(takePortraits)
	}
}

// takePortraits drops its error, since the frame that follows meets the same fault of the driver and reports it.
func takePortraits(s *stage.Stage) { _ = s.TakePortraits() }

func (d *drawer) handOverIfArrived() {
	if d.onGPU != nil && (d.onGPU.err != nil || d.painter.arrived(d.onGPU)) {
		d.handOver()
	}
}

// handOver waits for the frame on the GPU, if there is one.
func (d *drawer) handOver() {
	if d.onGPU == nil {
		return
	}
	if d.onGPU.err == nil {
		d.painter.finish(d.onGPU)
		d.quick.Store(d.onGPU.quick)
	}
	d.frames <- *d.onGPU
	d.onGPU = nil
}

// jobQueue has no limit, so that adding to it never holds up the window.
type jobQueue struct {
	mutex sync.Mutex
	jobs  []func(*stage.Stage)
	// waiting gets a value when a job is added, unless it has one.
	waiting chan struct{}
}

func (q *jobQueue) add(job func(*stage.Stage)) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.jobs = append(q.jobs, job)
	select {
	case q.waiting <- struct{}{}:
	default:
	}
}

// take empties the queue.
func (q *jobQueue) take() []func(*stage.Stage) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	jobs := q.jobs
	q.jobs = nil
	return jobs
}
