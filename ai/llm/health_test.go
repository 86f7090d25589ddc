package llm_test

import (
	"context"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"stiny/ai/llm"
	"stiny/engine"
	"stiny/tools/fake"
)

// askTogether has several seats of one model ask at once, and returns how each stopped.
func askTogether(ctx context.Context, model *llm.Model, seats int) []error {
	errs := make([]error, seats)
	var group sync.WaitGroup
	for i := range seats {
		seat := *model
		group.Go(func() { _, _, errs[i] = seat.Ask(ctx, prompt) })
	}
	group.Wait()
	return errs
}

func TestAnOutageCostsEachSeatOneRequestAtMostAndThreeMoreInAll(t *testing.T) {
	withEachClient(t, func(t *testing.T, s sdk) {
		var healthy atomic.Bool
		server := &fake.Server{Script: func(fake.Request) fake.Reply {
			if healthy.Load() {
				return fake.Reply{Text: "fine"}
			}
			return fake.Reply{Status: http.StatusBadGateway}
		}}
		model := s.model(t, server)
		model.Backoff = 50 * time.Millisecond
		for _, err := range askTogether(t.Context(), model, 8) {
			if stopOf(err) != engine.Outage || !strings.Contains(err.Error(), "HTTP 502") {
				t.Errorf("got %v", err)
			}
		}
		if asked := len(server.Requests()); asked > 8+3 {
			t.Errorf("it made %d requests", asked)
		}
		healthy.Store(true)
		for _, err := range askTogether(t.Context(), model, 8) {
			if err != nil {
				t.Errorf("after the outage: %v", err)
			}
		}
	})
}

// queue is a server that takes a while for each request, one at a time.
type queue struct {
	stubClient
	turn chan struct{}
	each time.Duration
}

func (q queue) Generate(ctx context.Context, _ llm.Request) (llm.Response, error) {
	select {
	case q.turn <- struct{}{}:
		defer func() { <-q.turn }()
	case <-ctx.Done():
		return llm.Response{}, context.Cause(ctx)
	}
	select {
	case <-time.After(q.each):
		return llm.Response{Text: "fine"}, nil
	case <-ctx.Done():
		return llm.Response{}, context.Cause(ctx)
	}
}

func TestALocalServerIsWaitedForWhileItAnswersOthers(t *testing.T) {
	for each, want := range map[time.Duration]engine.Reason{3 * time.Minute: "", 11 * time.Minute: engine.Outage} {
		synctest.Test(t, func(t *testing.T) {
			model := modelOf(queue{turn: make(chan struct{}, 1), each: each}, llm.NewCampaign(nil, 0).Budget(0, 0))
			model.Tariff = nil
			model.Timeout = 10 * time.Minute
			model.Queues = true
			began := time.Now()
			for _, err := range askTogether(t.Context(), model, 8) {
				if stopOf(err) != want {
					t.Errorf("at %s each: %v", each, err)
				}
			}
			if took := time.Since(began); want == "" && took != 8*each {
				t.Errorf("it took %s, so some work was thrown away", took)
			}
		})
	}
}
