package llm

import (
	_ "embed"
	"encoding/json"
	"sync"

	"stiny/engine"
)

//go:embed catalogue.json
var catalogueFile []byte

// Listing is what is known of a paid model.
type Listing struct {
	// Thinking lists the levels that the model accepts, the default first.
	Thinking []Thinking    `json:"thinking"`
	Tariff   engine.Tariff `json:"usd_per_million_tokens"`
}

// Catalogue returns the paid models whose prices are known. Read only.
var Catalogue = sync.OnceValue(func() (listings map[engine.ModelID]Listing) {
	if err := json.Unmarshal(catalogueFile, &listings); err != nil {
		panic(err)
	}
	return listings
})

// ThinkingLevels are those that a model outside the catalogue may be asked for.
var ThinkingLevels = []Thinking{"none", "minimal", "low", "medium", "high"}
