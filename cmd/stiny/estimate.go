package main

import (
	"encoding/json"
	"fmt"

	"stiny/engine"
	"stiny/game/session"
)

// matchCap is what --budget says, or else the cap of a match.
func matchCap(budget *dollars, profile *session.Profile) engine.Money {
	if budget != nil {
		return budget.Money
	}
	return profile.MatchCap.Money()
}

// printEstimate is all that --estimate does.
func (w *world) printEstimate(estimate session.Estimate, description string, asJSON bool) error {
	if asJSON {
		return json.NewEncoder(w.stdout).Encode(estimate)
	}
	_, err := fmt.Fprintln(w.stdout, description)
	return err
}

// tellEstimate comes before any work that calls a model.
func (w *world) tellEstimate(estimate session.Estimate, description string) {
	if estimate.Calls > 0 {
		w.tell("%s", description)
	}
}

// describeMatches words the estimate of what plays whole matches.
func describeMatches(what string, e session.Estimate, profile *session.Profile) string {
	if e.Longest == 0 && e.Calls > 0 {
		return fmt.Sprintf("%s is free. It may take about %s.", what, countOf(e.Calls, "call"))
	}
	if e.Longest == 0 {
		return what + " is free."
	}
	money := profile.InBothCurrencies
	text := fmt.Sprintf("%s may cost about %s, or %s for %s if it runs to the end. Its cap is %s, and the campaign has %s left.",
		what, money(e.Likely), money(e.Longest), countOf(e.Calls, "call"), money(e.Cap), money(e.Left))
	if e.Tight {
		limit, remedy := lowerLimit(e)
		text += fmt.Sprintf(" %s is likely to be too low, and it would pause: see %s.", limit, remedy)
	}
	return text
}

// lowerLimit names the one that would be met first, and what raises it.
func lowerLimit(e session.Estimate) (limit, remedy string) {
	if e.Left < e.Cap {
		return "What the campaign has left", "`stiny ledger`"
	}
	return "Its cap", "--budget"
}

// describeCalls words the estimate of a question or a judge.
func describeCalls(e session.Estimate, profile *session.Profile) string {
	if e.Longest == 0 {
		return "This is free."
	}
	text := fmt.Sprintf("This may cost about %s, or %s for %s at the most. Its cap is %s, and the campaign has %s left.",
		profile.InBothCurrencies(e.Likely), e.Longest, countOf(e.Calls, "call"), e.Cap, e.Left)
	if e.Tight {
		limit, remedy := lowerLimit(e)
		text += fmt.Sprintf(" %s may be too low: see %s.", limit, remedy)
	}
	return text
}

func describeBill(bill engine.Bill, profile *session.Profile) string {
	return fmt.Sprintf("%s cost %s, with %s unsettled.", countOf(bill.Calls, "call"), profile.InBothCurrencies(bill.Cost), bill.Unsettled)
}
