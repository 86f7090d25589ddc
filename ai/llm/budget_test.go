package llm_test

import (
	"context"
	"errors"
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

// provider is a client with no server behind it.
type provider func() (llm.Response, error)

func (p provider) Generate(context.Context, llm.Request) (llm.Response, error) { return p() }
func (provider) Models(context.Context) ([]llm.Description, error)             { return nil, nil }

// The provider keeps books of its own, in which a request under way or lost
// counts at its worst case. Two campaigns on one file stand for two processes.
func TestConcurrentMatchesNeverHaveMoreSpentAndReservedThanACap(t *testing.T) {
	stops := map[engine.Reason]int{}
	for seed := range engine.Seed(25) {
		dice, dir := seed.Dice("test", 0), t.TempDir()
		campaignCap := engine.Money(dice.Int64N(20 * worst))
		processes := []*llm.Campaign{llm.NewCampaign(ledgerIn(dir), campaignCap), llm.NewCampaign(ledgerIn(dir), campaignCap)}
		var mu sync.Mutex
		var owed engine.Money
		var seats sync.WaitGroup
		mu.Lock()
		for match := range 4 {
			matchCap, matchOwed := engine.Money(dice.Int64N(8*worst)), engine.Money(0)
			owe := func(amount engine.Money) {
				mu.Lock()
				defer mu.Unlock()
				if owed, matchOwed = owed+amount, matchOwed+amount; owed > campaignCap || matchOwed > matchCap {
					t.Errorf("seed %d: %d of %d in the campaign, and %d of %d in a match", seed, owed, campaignCap, matchOwed, matchCap)
				}
			}
			budget := processes[match%2].Budget(matchCap, 0)
			for seat := range 3 {
				dice := seed.Dice("seat", 3*match+seat)
				model := modelOf(provider(func() (llm.Response, error) {
					owe(worst)
					time.Sleep(time.Duration(dice.IntN(2000)) * time.Microsecond)
					switch dice.IntN(8) {
					case 0:
						return llm.Response{}, &llm.Failure{Message: "lost"}
					case 1:
						owe(-worst)
						return llm.Response{}, &llm.Failure{Message: "busy", Free: true}
					}
					tokens := engine.Tokens{Prompt: 1 + dice.Int64N(84), Output: 1 + dice.Int64N(500), Thinking: dice.Int64N(501)}
					owe(tariff.Cost(tokens, time.Now()) - worst)
					return llm.Response{Usage: llm.Usage{Prompt: tokens.Prompt, Generated: tokens.Output + tokens.Thinking}}, nil
				}), budget)
				seats.Go(func() {
					var err error
					for err == nil || stopOf(err) == engine.Outage {
						_, _, err = model.Ask(t.Context(), prompt)
					}
					mu.Lock()
					defer mu.Unlock()
					if stops[stopOf(err)]++; stopOf(err) == engine.OverBudget && matchOwed+worst <= matchCap {
						t.Errorf("seed %d: a match paused at %d of %d", seed, matchOwed, matchCap)
					}
				})
			}
		}
		mu.Unlock()
		seats.Wait()
		if used := testenv.Must(ledgerIn(dir).Accounts()).Used(); used != owed {
			t.Errorf("seed %d: the ledger has %d, and the provider %d", seed, used, owed)
		}
	}
	if len(stops) != 2 || stops[engine.OverBudget] == 0 || stops[engine.OverCampaign] == 0 {
		t.Errorf("the seats stopped for %v", stops)
	}
}

func TestNoRequestIsSentThatCannotBeWrittenDown(t *testing.T) {
	client, dir, full := provider(func() (llm.Response, error) { panic("sent") }), t.TempDir(), errors.New("disk full")
	budget := llm.NewCampaign(ledgerIn(dir), engine.Dollar).Budget(engine.Dollar, 0)
	budget.Record = func(engine.Money) error { return full }
	if _, _, err := modelOf(client, budget).Ask(t.Context(), prompt); !errors.Is(err, full) || testenv.Must(ledgerIn(dir).Accounts()).Used() != 0 {
		t.Errorf("with no room for the run: %v", err)
	}
	file := testenv.Write(t, filepath.Join(dir, "file"), "")
	if _, _, err := modelOf(client, llm.NewCampaign(ledgerIn(file), engine.Dollar).Budget(engine.Dollar, 0)).Ask(t.Context(), prompt); stopOf(err) != fatal {
		t.Errorf("with no folder for the ledger: %v", err)
	}
}

func TestAFreeModelNeedsNoBudgetAndKeepsToItsGate(t *testing.T) {
	var flying atomic.Int32
	dir := t.TempDir()
	model := modelOf(provider(func() (llm.Response, error) {
		defer flying.Add(-1)
		if flying.Add(1) > 2 {
			t.Error("too many at once")
		}
		time.Sleep(time.Millisecond)
		return llm.Response{}, nil
	}), llm.NewCampaign(ledgerIn(dir), 0).Budget(0, 0))
	model.Tariff, model.Gate = nil, llm.NewGate(2, 0)
	var seats sync.WaitGroup
	for range 12 {
		seat := *model
		seats.Go(func() {
			if _, calls, err := seat.Ask(t.Context(), prompt); err != nil || unsettledIn(calls) != 0 {
				t.Errorf("got %+v, %v", calls, err)
			}
		})
	}
	if seats.Wait(); len(testenv.Must(os.ReadDir(dir))) > 0 {
		t.Error("a ledger was written")
	}
}

func TestACallOnTheEveOfARiseReservesTheNewPrice(t *testing.T) {
	model := modelOf(provider(func() (llm.Response, error) { return llm.Response{}, nil }), llm.NewCampaign(ledgerIn(t.TempDir()), engine.Dollar).Budget(engine.Dollar, 0))
	model.Tariff = engine.Tariff{tariff[0], {From: time.Now().Add(30 * time.Second), Input: 2 * engine.Dollar, Output: 20 * engine.Dollar}}
	if _, calls, err := model.Ask(t.Context(), prompt); err != nil || calls[0].Reserved != 2*worst {
		t.Errorf("got %+v, %v", calls, err)
	}
}
