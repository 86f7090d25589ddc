package prices

import (
	"stiny/ai/provider"
	"stiny/engine"
	"stiny/engine/fault"
)

// SpeechProvider is the one whose models speak.
const SpeechProvider provider.Name = "gemini"

// SpeechQuote returns the price of a model of speech: the user's, or else the built-in one. It refuses a model that has neither.
func (b Book) SpeechQuote(model engine.ModelID) (Quote, error) {
	listed := Quote{Tariff: BuiltIn().Speech[lower(model)].Tariff, Source: "built in"}
	quote, known := b.withOwn(SpeechProvider, model, listed)
	if !known {
		return Quote{}, fault.New("no price is known for the speech model %[1]q, so its cost could not be capped; "+
			"check its name, or set one with `stiny price %[1]s --input USD --output USD`", model)
	}
	return quote, nil
}
