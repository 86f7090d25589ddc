package llm

import (
	"context"
	"fmt"
	"sync"

	"stiny/engine"
)

// DefaultCap is the most that a match may cost unless the user says otherwise.
const DefaultCap = 2 * engine.Dollar

// Budget holds one match under its cap. The worst case of a request is set
// aside before it is sent, so concurrent requests cannot overshoot.
type Budget struct {
	// Record, if set, is told of each amount set aside before its request is sent,
	// so that a crash cannot make a call free.
	Record func(engine.Money) error

	limit engine.Money

	mu       sync.Mutex
	settled  *sync.Cond
	spent    engine.Money
	reserved engine.Money
}

// NewBudget returns a budget of which some may already be spent.
func NewBudget(limit, spent engine.Money) *Budget {
	b := &Budget{limit: limit, spent: spent}
	b.settled = sync.NewCond(&b.mu)
	return b
}

// reserve waits for requests in flight if their change could make room.
func (b *Budget) reserve(ctx context.Context, worst engine.Money) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	for b.spent+b.reserved+worst > b.limit {
		if b.reserved == 0 {
			return &engine.Pause{Reason: engine.OverBudget, Cause: fmt.Errorf(
				"%s of the %s budget is used and the next call could cost %s", b.spent, b.limit, worst)}
		}
		b.settled.Wait()
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if b.Record != nil {
		if err := b.Record(worst); err != nil {
			return err
		}
	}
	b.reserved += worst
	return nil
}

func (b *Budget) settle(worst, charged engine.Money) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.reserved -= worst
	b.spent += charged
	b.settled.Broadcast()
}
