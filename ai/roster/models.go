package roster

import (
	"cmp"
	"sync"
	"time"

	"stiny/ai/ledger"
	"stiny/ai/llm"
	"stiny/ai/prices"
	"stiny/ai/provider"
	"stiny/engine"
)

// Models is what the models of one process share: providers, prices, limits, and what has been learnt of each model.
type Models struct {
	Providers provider.Table
	Prices    prices.Book
	// PricesProblem is why fetched prices could not be read. It keeps paid models from being seated, and nobody else.
	PricesProblem error
	Ledger        *ledger.Ledger
	// Concurrency limits the requests to each provider.
	Concurrency int
	// PerMinute limits them further, unless it is 0.
	PerMinute float64
	// Timeout is zero for two minutes, or ten for a local server.
	Timeout time.Duration

	mu      sync.Mutex
	gates   map[provider.Name]*llm.Gate
	clients map[llm.Endpoint]llm.Client
	healths map[string]*llm.Health
}

const localTimeout = 10 * time.Minute

// Quote returns the price of a model at an endpoint of its provider.
func (d *Models) Quote(p provider.Provider, e llm.Endpoint, model engine.ModelID) (prices.Quote, error) {
	quote, err := d.Prices.Quote(p, e, model)
	if d.PricesProblem != nil && !p.Free && quote.Source != prices.OwnSource {
		return prices.Quote{}, d.PricesProblem
	}
	return quote, err
}

// Model makes the model that a spec names, for one seat. It makes no request.
func (d *Models) Model(s Spec, budget *llm.Budget) (*llm.Model, error) {
	p, err := d.Providers.Find(s.Provider)
	if err != nil {
		return nil, err
	}
	endpoint := p.Endpoint()
	client, err := d.client(p, endpoint)
	if err != nil {
		return nil, err
	}
	quote, err := d.Quote(p, endpoint, s.Model)
	if err != nil {
		return nil, err
	}
	model := &llm.Model{
		ID: s.Model, Options: s.options(), Endpoint: endpoint, Client: client, Gate: d.gate(p.Name), Health: d.health(p, s),
		Tariff: quote.Tariff, Budget: budget, MayReportCost: p.MayReportCost(), Timeout: d.Timeout,
	}
	if endpoint.Local() || p.Free {
		model.Timeout = cmp.Or(d.Timeout, localTimeout)
		model.Queues = d.Timeout == 0
	}
	return model, nil
}

// client is kept by endpoint, so that a key that is entered later gets a new one.
func (d *Models) client(p provider.Provider, e llm.Endpoint) (llm.Client, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if client, made := d.clients[e]; made {
		return client, nil
	}
	client, err := p.Client(e)
	if err != nil {
		return nil, err
	}
	if d.clients == nil {
		d.clients = map[llm.Endpoint]llm.Client{}
	}
	d.clients[e] = client
	return client, nil
}

func (d *Models) gate(name provider.Name) *llm.Gate {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.gates == nil {
		d.gates = map[provider.Name]*llm.Gate{}
	}
	if d.gates[name] == nil {
		d.gates[name] = llm.NewGate(d.Concurrency, d.PerMinute)
	}
	return d.gates[name]
}

func (d *Models) health(p provider.Provider, s Spec) *llm.Health {
	d.mu.Lock()
	defer d.mu.Unlock()
	if health, known := d.healths[s.Name()]; known {
		return health
	}
	var dearest engine.Money
	if p.MayReportCost() {
		// A ledger that cannot be read stops every call that is known to be paid.
		dearest, _ = d.Ledger.Overrun(s.Model)
	}
	if d.healths == nil {
		d.healths = map[string]*llm.Health{}
	}
	d.healths[s.Name()] = llm.NewHealth(dearest)
	return d.healths[s.Name()]
}
