package roster

import (
	"cmp"
	"errors"
	"fmt"
	"sync"
	"time"

	"stiny/ai/ledger"
	"stiny/ai/llm"
	"stiny/ai/prices"
	"stiny/ai/provider"
	"stiny/engine"
	"stiny/engine/fault"
)

// Models makes the models of one process, and holds what they share: providers, prices, limits, and what has been
// learnt of each model.
type Models struct {
	Providers provider.Table
	Prices    prices.Book
	// PricesProblem is why fetched prices could not be read. It stops only the models that would need those prices.
	PricesProblem error
	Ledger        *ledger.Ledger
	// Concurrency limits the requests to each provider.
	Concurrency int
	// PerMinute limits them further, unless it is 0.
	PerMinute float64
	// Timeout is zero for two minutes, or ten for a local server.
	Timeout time.Duration
	// OnlyEstimates is set by a process that will ask nobody. A model that lacks its key is then made too, with no client.
	OnlyEstimates bool

	mu      sync.Mutex
	gates   map[provider.Name]*llm.Gate
	clients map[llm.Endpoint]llm.Client
	healths map[string]*llm.Health
}

const localTimeout = 10 * time.Minute

// Quote returns the price of a model at an endpoint of its provider.
func (m *Models) Quote(server provider.Provider, endpoint llm.Endpoint, model engine.ModelID) (prices.Quote, error) {
	quote, err := m.Prices.Quote(server, endpoint, model)
	if m.PricesProblem != nil && !server.Free && quote.Source != prices.OwnSource {
		return prices.Quote{}, m.PricesProblem
	}
	return quote, err
}

// Model makes the model that a spec names, for one seat. It makes no request.
func (m *Models) Model(spec Spec, budget *llm.Budget) (*llm.Model, error) {
	server, err := m.Providers.Find(spec.Provider)
	if err != nil {
		return nil, err
	}
	endpoint := server.Endpoint()
	client, err := m.client(server, endpoint)
	missing, lacksKey := errors.AsType[*provider.MissingKey](err)
	canDoWithoutKey := lacksKey && m.OnlyEstimates
	if err != nil && !canDoWithoutKey {
		return nil, err
	}
	quote, err := m.Quote(server, endpoint, spec.Model)
	if err != nil {
		return nil, err
	}
	// A server on loopback counts as free only while it is sent no key, and this one will be sent one.
	if lacksKey && len(quote.Tariff) == 0 {
		return nil, missing
	}
	return m.assemble(server, endpoint, client, spec, quote.Tariff, budget), nil
}

// SpeechModel makes one of Gemini's models of speech. It makes no request.
func (m *Models) SpeechModel(id engine.ModelID, budget *llm.Budget) (*llm.Model, error) {
	spec, err := ParseRecorded(fmt.Sprintf("%s:%s", prices.SpeechProvider, id))
	if err != nil {
		return nil, err
	}
	server, err := m.Providers.Find(spec.Provider)
	if err != nil {
		return nil, err
	}
	endpoint := server.Endpoint()
	if server.LacksKey(endpoint) {
		return nil, fault.New("there is no %s key; set %s, or run `stiny key %s`", server.Title, server.Key, server.Name)
	}
	client, err := m.client(server, endpoint)
	if err != nil {
		return nil, err
	}
	quote, err := m.Prices.SpeechQuote(spec.Model)
	if err != nil {
		return nil, err
	}
	return m.assemble(server, endpoint, client, spec, quote.Tariff, budget), nil
}

func (m *Models) assemble(
	server provider.Provider, endpoint llm.Endpoint, client llm.Client, spec Spec, tariff engine.Tariff, budget *llm.Budget,
) *llm.Model {
	model := &llm.Model{
		ID:            spec.Model,
		Options:       spec.ModelOptions(),
		Endpoint:      endpoint,
		Client:        client,
		Gate:          m.gate(server.Name),
		Health:        m.health(server, spec),
		Tariff:        tariff,
		Budget:        budget,
		MayReportCost: server.MayReportCost(),
		Timeout:       m.Timeout,
	}
	if endpoint.Local() || server.Free {
		model.Timeout = cmp.Or(m.Timeout, localTimeout)
		model.Queues = m.Timeout == 0
	}
	return model
}

// client is kept by endpoint, so that a key that is entered later gets a new one.
func (m *Models) client(server provider.Provider, endpoint llm.Endpoint) (llm.Client, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if client, made := m.clients[endpoint]; made {
		return client, nil
	}
	client, err := server.Client(endpoint)
	if err != nil {
		return nil, err
	}
	if m.clients == nil {
		m.clients = map[llm.Endpoint]llm.Client{}
	}
	m.clients[endpoint] = client
	return client, nil
}

// gate is shared by all the models of a provider.
func (m *Models) gate(name provider.Name) *llm.Gate {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.gates == nil {
		m.gates = map[provider.Name]*llm.Gate{}
	}
	if m.gates[name] == nil {
		m.gates[name] = llm.NewGate(m.Concurrency, m.PerMinute)
	}
	return m.gates[name]
}

// health is shared by all the seats of a model, whatever their options.
func (m *Models) health(server provider.Provider, spec Spec) *llm.Health {
	m.mu.Lock()
	defer m.mu.Unlock()
	if health, known := m.healths[spec.Name()]; known {
		return health
	}
	var highestCost engine.Money
	if server.MayReportCost() {
		// The error can be dropped: a ledger that cannot be read stops every paid call anyway.
		highestCost, _ = m.Ledger.Overrun(spec.Model)
	}
	if m.healths == nil {
		m.healths = map[string]*llm.Health{}
	}
	m.healths[spec.Name()] = llm.NewHealth(highestCost)
	return m.healths[spec.Name()]
}
