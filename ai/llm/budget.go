package llm

import (
	"context"
	"errors"
	"sync"

	"stiny/ai/ledger"
	"stiny/engine"
	"stiny/engine/fault"
)

// The caps that hold unless the user says otherwise.
const (
	DefaultCap         = 2 * engine.Dollar
	DefaultCampaignCap = 20 * engine.Dollar
)

// Campaign is the ledger and its cap, for the matches of one process.
type Campaign struct {
	ledger *ledger.Ledger
	limit  engine.Money

	mu      sync.Mutex
	settled *sync.Cond
	// underWay counts the requests that have money set aside.
	underWay int
}

// NewCampaign holds a ledger under a cap.
func NewCampaign(l *ledger.Ledger, limit engine.Money) *Campaign {
	c := &Campaign{ledger: l, limit: limit}
	c.settled = sync.NewCond(&c.mu)
	return c
}

// Budget holds one match under its own cap and the campaign's. The worst case of
// a request is set aside before it is sent, so concurrent requests cannot overshoot.
type Budget struct {
	// Record, if set, is told of each amount set aside before its request is sent,
	// so that a crash cannot make a call free.
	Record func(engine.Money) error

	*allowance
}

// allowance is a cap and what stands against it, which several matches may share.
type allowance struct {
	campaign               *Campaign
	limit, spent, reserved engine.Money
}

// Share returns a budget for another match under the same cap.
func (b *Budget) Share() *Budget { return &Budget{allowance: b.allowance} }

// Spent includes what is unsettled.
func (b *Budget) Spent() engine.Money {
	b.campaign.mu.Lock()
	defer b.campaign.mu.Unlock()
	return b.spent
}

// Budget returns a match's budget, of which some may already be spent.
func (c *Campaign) Budget(limit, spent engine.Money) *Budget {
	return &Budget{allowance: &allowance{campaign: c, limit: limit, spent: spent}}
}

// Left is what the cap and the campaign's still have room for, and the reason that a match would pause for.
func (b *Budget) Left() (engine.Money, engine.Reason, error) {
	c := b.campaign
	c.mu.Lock()
	defer c.mu.Unlock()
	accounts, err := c.ledger.Accounts()
	if err != nil {
		return 0, "", err
	}
	own := b.limit - b.spent
	// The ledger counts requests under way at their worst case, and the cap only once they are settled.
	campaign := c.limit - accounts.Used() + b.reserved
	if campaign < own {
		return max(campaign, 0), engine.OverCampaign, nil
	}
	return max(own, 0), engine.OverBudget, nil
}

// chargeUnreserved counts the cost of a call that was thought to be free.
func (b *Budget) chargeUnreserved(call engine.Call) error {
	if call.Cost == 0 {
		return nil
	}
	c := b.campaign
	c.mu.Lock()
	defer c.mu.Unlock()
	b.spent += call.Cost
	return c.ledger.Charge(call.Model, call.Cost)
}

// reserve sets a worst case aside, and returns the function that settles it. A free call is not written down.
func (b *Budget) reserve(ctx context.Context, model engine.ModelID, worst engine.Money) (func(engine.Call) error, error) {
	if worst == 0 {
		return b.chargeUnreserved, ctx.Err()
	}
	reservation, err := b.setAside(ctx, model, worst)
	if err != nil {
		return nil, err
	}
	c := b.campaign
	settle := func(call engine.Call) error {
		c.mu.Lock()
		defer c.mu.Unlock()
		defer c.settled.Broadcast()
		c.underWay--
		b.reserved -= worst
		b.spent += call.Cost + call.Unsettled
		return c.ledger.Settle(reservation, call.Cost, call.Unsettled)
	}
	err = c.ledger.Sync()
	if err == nil && b.Record != nil {
		err = b.Record(worst)
	}
	if err != nil {
		return nil, errors.Join(err, settle(engine.Call{}))
	}
	return settle, nil
}

// setAside waits while requests under way could still make room, by costing less than their worst case.
func (b *Budget) setAside(ctx context.Context, model engine.ModelID, worst engine.Money) (ledger.Reservation, error) {
	c := b.campaign
	c.mu.Lock()
	defer c.mu.Unlock()
	for ctx.Err() == nil {
		reservation, err := b.tryToSetAside(model, worst)
		if !errors.Is(err, errNoRoomYet) {
			return reservation, err
		}
		c.settled.Wait()
	}
	return ledger.Reservation{}, ctx.Err()
}

var errNoRoomYet = fault.New("a cap has no room until a request under way is settled")

// tryToSetAside needs the campaign's lock.
func (b *Budget) tryToSetAside(model engine.ModelID, worst engine.Money) (ledger.Reservation, error) {
	if b.spent+b.reserved+worst > b.limit {
		if b.reserved > 0 {
			return ledger.Reservation{}, errNoRoomYet
		}
		cause := fault.New("%s of the %s budget is used and the next call could cost %s", b.spent, b.limit, worst)
		return ledger.Reservation{}, &engine.Pause{Reason: engine.OverBudget, Cause: cause}
	}
	c := b.campaign
	reservation, err := c.ledger.Reserve(model, worst, c.limit)
	if _, full := errors.AsType[*ledger.OverCap](err); full {
		if c.underWay > 0 {
			return ledger.Reservation{}, errNoRoomYet
		}
		return ledger.Reservation{}, &engine.Pause{Reason: engine.OverCampaign, Cause: err}
	}
	if err != nil {
		return ledger.Reservation{}, err
	}
	c.underWay++
	b.reserved += worst
	return reservation, nil
}
