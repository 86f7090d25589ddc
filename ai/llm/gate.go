package llm

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// Gate limits the requests of one process to one server.
type Gate struct {
	slots chan struct{}
	pace  *rate.Limiter
	// lastReply is when the server last answered anyone, in Unix nanoseconds.
	lastReply atomic.Int64
}

// NewGate lets so many requests be under way at once, and so many be sent in a minute, where 0 is any number.
func NewGate(concurrent int, perMinute float64) *Gate {
	limit := rate.Inf
	if perMinute > 0 {
		limit = rate.Limit(perMinute / 60)
	}
	return &Gate{slots: make(chan struct{}, max(concurrent, 1)), pace: rate.NewLimiter(limit, 1)}
}

// enter waits for a free slot, which must be left again unless there is an error.
func (g *Gate) enter(ctx context.Context) error {
	select {
	case g.slots <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	err := g.pace.Wait(ctx)
	if err != nil {
		g.leave()
	}
	return err
}

func (g *Gate) leave() { <-g.slots }

func (g *Gate) replied() { g.lastReply.Store(time.Now().UnixNano()) }

func (g *Gate) sinceLastReply() time.Duration { return time.Since(time.Unix(0, g.lastReply.Load())) }

// untilSilent returns a context that ends once the server has answered nobody for a while. A local server
// works through its requests one by one, so a request may rightly wait for many times its own length.
func (g *Gate) untilSilent(ctx context.Context, patience time.Duration) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancelCause(ctx)
	go func() {
		for wait := patience; wait > 0; wait = patience - g.sinceLastReply() {
			select {
			case <-time.After(wait):
			case <-ctx.Done():
				return
			}
		}
		cancel(context.DeadlineExceeded)
	}()
	return ctx, func() { cancel(nil) }
}
