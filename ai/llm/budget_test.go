package llm_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"stiny/ai/ledger"
	"stiny/ai/llm"
	"stiny/engine"
	"stiny/tools/testenv"
)

func ledgerIn(dir string) *ledger.Ledger { return ledger.At(filepath.Join(dir, "ledger.jsonl")) }

// dollarIn is a budget of a dollar, in a campaign of as much.
func dollarIn(dir string) *llm.Budget {
	return llm.NewCampaign(ledgerIn(dir), engine.Dollar).Budget(engine.Dollar, 0)
}

// stubClient has no server behind it.
type stubClient func() (llm.Response, error)

func (s stubClient) Generate(context.Context, llm.Request) (llm.Response, error) { return s() }
func (stubClient) Models(context.Context) ([]llm.Description, error)             { return nil, nil }

// bill is a provider's own count against one cap. A request that is under way or lost counts at its worst case.
type bill struct {
	limit engine.Money
	owed  atomic.Int64
}

func (b *bill) total() engine.Money { return engine.Money(b.owed.Load()) }

func (b *bill) add(t *testing.T, amount engine.Money) {
	if owed := engine.Money(b.owed.Add(int64(amount))); owed > b.limit {
		t.Errorf("%d is owed under a cap of %d", owed, b.limit)
	}
}

// unreliableClient loses some requests, refuses some at no charge, and answers the rest with random usage.
func unreliableClient(t *testing.T, dice engine.Dice, bills ...*bill) stubClient {
	charge := func(amount engine.Money) {
		for _, each := range bills {
			each.add(t, amount)
		}
	}
	return func() (llm.Response, error) {
		charge(worst)
		time.Sleep(time.Duration(dice.IntN(2000)) * time.Microsecond)
		switch dice.IntN(8) {
		case 0:
			return llm.Response{}, &llm.Failure{Message: "lost"}
		case 1:
			charge(-worst)
			return llm.Response{}, &llm.Failure{Message: "busy", Free: true}
		}
		tokens := engine.Tokens{Prompt: 1 + dice.Int64N(84), Output: 1 + dice.Int64N(500), Thinking: dice.Int64N(501)}
		charge(tariff.Cost(tokens, time.Now()) - worst)
		return llm.Response{Usage: llm.Usage{Prompt: tokens.Prompt, Generated: tokens.Output + tokens.Thinking}}, nil
	}
}

// askUntilStopped goes on through outages.
func askUntilStopped(ctx context.Context, model *llm.Model) engine.Reason {
	for {
		_, _, err := model.Ask(ctx, prompt)
		if stop := stopOf(err); stop != "" && stop != engine.Outage {
			return stop
		}
	}
}

// spendAll has several matches ask at once under random caps, and returns why each seat stopped.
func spendAll(t *testing.T, seed engine.Seed) []engine.Reason {
	const (
		matches      = 4
		seatsInMatch = 3
	)
	dice := seed.Dice("test", 0)
	dir := t.TempDir()
	campaignBill := &bill{limit: engine.Money(dice.Int64N(20 * worst))}
	// Two campaigns on one file stand for two processes.
	processes := []*llm.Campaign{llm.NewCampaign(ledgerIn(dir), campaignBill.limit), llm.NewCampaign(ledgerIn(dir), campaignBill.limit)}
	stops := make([]engine.Reason, matches*seatsInMatch)
	var seats sync.WaitGroup
	for match := range matches {
		matchBill := &bill{limit: engine.Money(dice.Int64N(8 * worst))}
		budget := processes[match%len(processes)].Budget(matchBill.limit, 0)
		for i := range seatsInMatch {
			seat := match*seatsInMatch + i
			model := modelOf(unreliableClient(t, seed.Dice("seat", seat), campaignBill, matchBill), budget)
			seats.Go(func() {
				stops[seat] = askUntilStopped(t.Context(), model)
				if stops[seat] == engine.OverBudget && matchBill.total()+worst <= matchBill.limit {
					t.Errorf("a match paused at %d of %d", matchBill.total(), matchBill.limit)
				}
			})
		}
	}
	seats.Wait()
	if used := testenv.Must(ledgerIn(dir).Accounts()).Used(); used != campaignBill.total() {
		t.Errorf("the ledger has %d, and the provider %d", used, campaignBill.total())
	}
	return stops
}

func TestConcurrentMatchesNeverHaveMoreSpentAndReservedThanACap(t *testing.T) {
	stops := map[engine.Reason]int{}
	for seed := range engine.Seed(25) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			for _, stop := range spendAll(t, seed) {
				stops[stop]++
			}
		})
	}
	if len(stops) != 2 || stops[engine.OverBudget] == 0 || stops[engine.OverCampaign] == 0 {
		t.Errorf("the seats stopped for %v", stops)
	}
}

func TestNoRequestIsSentThatCannotBeWrittenDown(t *testing.T) {
	client := stubClient(func() (llm.Response, error) { panic("sent") })
	dir := t.TempDir()
	diskFull := errors.New("disk full")
	budget := dollarIn(dir)
	budget.Record = func(engine.Money) error { return diskFull }
	_, _, err := modelOf(client, budget).Ask(t.Context(), prompt)
	if !errors.Is(err, diskFull) || testenv.Must(ledgerIn(dir).Accounts()).Used() != 0 {
		t.Errorf("with no room for the run: %v", err)
	}

	notAFolder := testenv.Write(t, filepath.Join(dir, "file"), "")
	_, _, err = modelOf(client, dollarIn(notAFolder)).Ask(t.Context(), prompt)
	if stopOf(err) != fatal {
		t.Errorf("with no folder for the ledger: %v", err)
	}
}

func TestAFreeModelNeedsNoBudgetAndKeepsToItsGate(t *testing.T) {
	const mostAtOnce = 2
	var underWay atomic.Int32
	client := stubClient(func() (llm.Response, error) {
		defer underWay.Add(-1)
		if underWay.Add(1) > mostAtOnce {
			t.Error("too many at once")
		}
		time.Sleep(time.Millisecond)
		return llm.Response{}, nil
	})
	dir := t.TempDir()
	model := modelOf(client, llm.NewCampaign(ledgerIn(dir), 0).Budget(0, 0))
	model.Tariff = nil
	model.Gate = llm.NewGate(mostAtOnce, 0)
	var seats sync.WaitGroup
	for range 12 {
		seat := *model
		seats.Go(func() {
			if _, calls, err := seat.Ask(t.Context(), prompt); err != nil || unsettledIn(calls) != 0 {
				t.Errorf("got %+v, %v", calls, err)
			}
		})
	}
	seats.Wait()
	if len(testenv.Must(os.ReadDir(dir))) > 0 {
		t.Error("a ledger was written")
	}
}

func TestACallOnTheEveOfARiseReservesTheNewPrice(t *testing.T) {
	client := stubClient(func() (llm.Response, error) { return llm.Response{}, nil })
	model := modelOf(client, dollarIn(t.TempDir()))
	doubled := engine.Price{From: time.Now().Add(30 * time.Second), Input: 2 * engine.Dollar, Output: 20 * engine.Dollar}
	model.Tariff = engine.Tariff{tariff[0], doubled}
	if _, calls, err := model.Ask(t.Context(), prompt); err != nil || calls[0].Reserved != 2*worst {
		t.Errorf("got %+v, %v", calls, err)
	}
}
