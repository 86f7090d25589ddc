package record

import (
	"slices"

	"stiny/engine"
)

// Terms are the cap and the prices that calls are made under.
type Terms struct {
	Budget engine.Money                     `json:"budget_usd"`
	Prices map[engine.ModelID]engine.Tariff `json:"prices_usd_per_million_tokens"`
}

// SetPrice notes the tariff of an entrant's model. It is kept by the model's name, or with its provider's
// too if another provider has that name at another price.
func (t *Terms) SetPrice(entrant Entrant, tariff engine.Tariff) {
	key := entrant.model()
	if other, taken := t.Prices[key]; taken && !slices.Equal(other, tariff) {
		key = engine.ModelID(entrant.server())
	}
	t.Prices[key] = tariff
}

func (t *Terms) tariffOf(entrant Entrant, model engine.ModelID) engine.Tariff {
	if tariff, own := t.Prices[engine.ModelID(entrant.server())]; own {
		return tariff
	}
	return t.Prices[model]
}
