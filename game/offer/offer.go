// Package offer finds out what each provider can play with now. A provider goes in, and out come
// a state and a list of models with their prices, for a screen to show.
package offer

import (
	"context"
	"slices"

	"stiny/ai/keys"
	"stiny/ai/llm"
	"stiny/ai/prices"
	"stiny/ai/provider"
	"stiny/ai/roster"
	"stiny/engine"
)

// State is how near a provider is to playing.
type State string

// The states.
const (
	NeedsKey State = "needs_key"
	// Unasked is a service that is set up. It is not contacted until the user turns to it.
	Unasked State = "unasked"
	Ready   State = "ready"
	// NotRunning is a server on this machine that does not answer, and NoModels one that has none.
	NotRunning State = "not_running"
	NoModels   State = "no_models"
	Failed     State = "failed"
)

// Usable reports whether the provider's models may be chosen.
func (s State) Usable() bool { return s == Ready || s == Unasked }

// Offer is what one provider has.
type Offer struct {
	provider.Provider
	State State
	// Problem is why it has Failed.
	Problem   error
	KeySource keys.Source
	// Models has those that are free or have a price. Before the server has been asked, they are the catalogue's.
	Models []Model
	// Unpriced counts those that are left out, since their cost could not be capped.
	Unpriced int
	// Downloads are the suggestions that are not installed yet.
	Downloads []provider.Suggestion
}

// Model is a player that can be chosen.
type Model struct {
	Spec roster.Spec
	prices.Quote
}

// AskLocal asks only a server on this machine.
func AskLocal(ctx context.Context, models *roster.Models, p provider.Provider) Offer {
	return survey(ctx, models, p, p.Endpoint().Local())
}

// Ask also asks a service for its list, which is free and tries the key.
func Ask(ctx context.Context, models *roster.Models, p provider.Provider) Offer {
	return survey(ctx, models, p, true)
}

func survey(ctx context.Context, models *roster.Models, p provider.Provider, mayAsk bool) Offer {
	endpoint := p.Endpoint()
	offer := Offer{Provider: p}
	_, offer.KeySource = p.Key.Find()
	switch {
	case p.LacksKey(endpoint):
		offer.State = NeedsKey
	case !mayAsk:
		offer.State = Unasked
	default:
		offer.askServer(ctx, models, endpoint)
	}
	if offer.showsCatalogue() {
		for id := range prices.BuiltIn().Providers[p.Name] {
			offer.add(models, endpoint, llm.Description{ID: id})
		}
	}
	if offer.State == Ready && len(offer.Models) == 0 {
		offer.State = NoModels
	}
	return offer
}

// showsCatalogue says whether the models of the built-in catalogue belong in the offer, beside those that the server listed.
func (o *Offer) showsCatalogue() bool {
	// The vendor itself lists some models only under their dated names.
	if !o.Moved() {
		return true
	}
	// Another server in its place has models of its own, so the catalogue only stands in for those.
	listsNothing := o.State == Ready && len(o.Models) == 0 && o.Unpriced == 0
	return len(o.Models) == 0 && !listsNothing
}

func (o *Offer) askServer(ctx context.Context, models *roster.Models, endpoint llm.Endpoint) {
	listed, err := o.Provider.Models(ctx, endpoint)
	if err != nil {
		o.State = Failed
		o.Problem = err
		if endpoint.Local() && llm.Unreachable(err) {
			o.State = NotRunning
		}
		return
	}
	o.State = Ready
	for _, description := range listed {
		o.add(models, endpoint, description)
	}
	for _, suggestion := range o.Suggestions {
		if !o.has(suggestion.Model) {
			o.Downloads = append(o.Downloads, suggestion)
		}
	}
}

func (o *Offer) has(id engine.ModelID) bool {
	return slices.ContainsFunc(o.Models, func(model Model) bool { return model.Spec.Model == id })
}

func (o *Offer) add(models *roster.Models, endpoint llm.Endpoint, description llm.Description) {
	spec, err := roster.Parse(string(o.Name) + ":" + string(description.ID))
	if err != nil || o.has(spec.Model) {
		return
	}
	quote, err := models.Quote(o.Provider, endpoint, spec.Model)
	// A local server may pass a model on to a service, which is not free.
	remoteWithNoPrice := description.Remote && len(quote.Tariff) == 0
	if err != nil || remoteWithNoPrice {
		o.Unpriced++
		return
	}
	// Left to itself, a small model may think for minutes, and use up its reply on that.
	if description.Thinks && spec.Thinking == "" {
		spec.Thinking = llm.NoThinking
	}
	o.Models = append(o.Models, Model{Spec: spec, Quote: quote})
}

// UseKey tries a key on its own provider, and keeps it only if it works. With no keyring it lasts until the process ends.
func UseKey(ctx context.Context, p provider.Provider, key string) (inKeyring bool, err error) {
	endpoint := p.Endpoint()
	endpoint.Key = key
	if _, err := p.Models(ctx, endpoint); err != nil {
		return false, err
	}
	inKeyring = p.Key.Store(key) == nil
	if !inKeyring {
		p.Key.Hold(key)
	}
	return inKeyring, nil
}
