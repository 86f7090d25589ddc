package bots

import (
	"strings"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// intent is an action and the real reason for it.
type intent struct {
	action engine.Action
	motive motive
	// place is what the motive is about, and what the bot's words name.
	place engine.Target
	// excuse is the work that comes before an order.
	excuse motive
}

// intentTo is an action whose motive is about its own target.
func intentTo(action engine.Action, why motive) intent {
	return intent{action: action, motive: why, place: action.Target}
}

// noOffer is the terms of a bot that proposes no pact.
var noOffer shadows.PactTerms

// answer turns a bot's own intent into a decision, unless an order or a pact replaces it. The offer goes with the intent.
func (k *knowledge) answer(own intent, offer shadows.PactTerms, guesses ...engine.Guess) engine.Answer {
	chosen := k.followOrders(own)
	if chosen != own {
		offer = noOffer
	}
	decision := k.withWords(chosen)
	decision.Details = k.pactMove(chosen, offer).Encode()
	decision.Thought = engine.Thought{Aim: engine.Aim{Motive: engine.Motive(chosen.motive), Target: chosen.place}, Guesses: guesses}
	return engine.Answer{Decision: decision}
}

// goTo walks to a node. A bot that is already there stops, with the motive of holding it.
func (k *knowledge) goTo(node district.NodeID, why motive) intent {
	target := k.targetAt(node)
	if k.isAt(target) {
		return intent{action: engine.Action{Type: shadows.Stop}, motive: holding, place: target}
	}
	return intentTo(engine.Action{Type: shadows.Move, Target: target}, why)
}

// ifLegal is the intent to take the first legal action of a type.
func (k *knowledge) ifLegal(verb engine.ActionType, why motive) (intent, bool) {
	action, legal := k.legalAction(verb)
	return intentTo(action, why), legal
}

// closeExit needs the closure to be legal.
func (k *knowledge) closeExit(exit shadows.Destination) intent {
	closure, _ := k.legalAction(shadows.CloseExit)
	closure.Target = engine.Target(exit.ID)
	return intentTo(closure, closingExit)
}

// earnTokens returns the next step of research, if tokens can be earned here.
func (k *knowledge) earnTokens() (intent, bool) {
	if k.Rules.QuickResearch {
		return k.choosePlaque()
	}
	if report, legal := k.legalAction(shadows.Report); legal {
		return k.reportFindings(report)
	}
	research, legal := k.legalAction(shadows.Research)
	if !legal {
		return intent{}, false
	}
	memorial := k.place(district.PlaceID(research.Target))
	research.Details = shadows.ActionDetails{Query: memorial.Name}.Encode()
	return intentTo(research, studying), true
}

// choosePlaque holds each against the map.
func (k *knowledge) choosePlaque() (intent, bool) {
	if len(k.Plaques) == 0 {
		return intent{}, false
	}
	here, _ := k.District.PlaceAt(k.You.Position)
	description := shadows.Describe(k.District, here, k.observation.Language)
	for _, plaque := range k.Plaques {
		if plaque.Excerpt == description {
			choice := engine.Action{Type: shadows.Research, Target: plaque.Source}
			return intent{action: choice, motive: studying, place: engine.Target(here.ID)}, true
		}
	}
	return intent{}, false
}

// reportFindings quotes the last result that names the place, or else the first real article.
func (k *knowledge) reportFindings(report engine.Action) (intent, bool) {
	found, _ := latestFact(k, anyFact[shadows.Found])
	for _, result := range found.Results {
		namesPlace := strings.Contains(result.Excerpt, k.place(found.Place).Name)
		// A live search for the place itself gives only what is near it.
		isFirstArticle := !result.Fiction && report.Details == ""
		if namesPlace || isFirstArticle {
			report.Details = shadows.ActionDetails{Source: result.Source, Claim: result.Title, Quote: result.Excerpt}.Encode()
		}
	}
	return intentTo(report, studying), report.Details != ""
}
