package story

import (
	"fmt"
	"strconv"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/locale"
)

// Currency is the one that is shown beside dollars. The zero value is none.
type Currency struct {
	Name      string
	PerDollar float64
}

// Bill is what a match's calls to models came to.
type Bill struct {
	Calls     int          `json:"calls"`
	Cost      engine.Money `json:"cost_usd"`
	Unsettled engine.Money `json:"unsettled_usd"`
	// Converted is the cost in the second currency, at Rate of it to the dollar.
	Currency  string  `json:"currency,omitempty"`
	Rate      float64 `json:"currency_per_usd,omitempty"`
	Converted float64 `json:"cost_in_currency"`
	Text      string  `json:"text"`
}

// BillOf words a run's totals.
func BillOf(run record.Transcript, currency Currency) Bill {
	totals := run.Totals
	return Bill{
		Calls:     totals.Calls,
		Cost:      totals.Cost,
		Unsettled: totals.Unsettled,
		Currency:  currency.Name,
		Rate:      currency.PerDollar,
		Converted: totals.Cost.Dollars() * currency.PerDollar,
		Text:      billInWords(run, currency),
	}
}

func billInWords(run record.Transcript, currency Currency) string {
	totals := run.Totals
	blanks := Blanks{"cost": currency.Beside(totals.Cost), "unsettled": currency.Beside(totals.Unsettled)}
	repeated := repeatedEntrants(run.Protocol)
	var text string
	switch {
	case totals.Cost > 0:
		text = blanks.Count("bill.paid", totals.Calls)
	case totals.Calls > 0:
		text = blanks.Count("bill.free", totals.Calls)
	case totals.Unsettled > 0:
		text = locale.Text("bill.unanswered")
	case hasKind(repeated, Model):
		text = Blanks{"turn": strconv.Itoa(run.Protocol.Origin.Turns + 1)}.Say("bill.none_since")
	default:
		text = locale.Text("bill.none")
	}
	if totals.Unsettled > 0 {
		text += " " + blanks.Say("bill.unsettled")
	}
	if hasKind(repeated, Model) {
		text += " " + locale.Text("bill.repeated")
	}
	if hasKind(run.Protocol.Entrants(), Outside) {
		text += " " + locale.Text("bill.outside")
	}
	return text
}

// Beside shows an amount in dollars, and in the currency if there is one.
func (c Currency) Beside(amount engine.Money) string {
	if c.Name == "" {
		return locale.Money(amount)
	}
	return fmt.Sprintf("%s (%s)", locale.Money(amount), c.Of(amount))
}

// Of shows an amount in the currency alone.
func (c Currency) Of(amount engine.Money) string {
	converted := fmt.Sprintf("%.2f", amount.Dollars()*c.PerDollar)
	return locale.Decimal(converted) + " " + locale.Currency(c.Name)
}

// RateNote is a sentence on the rate. The currency must have a name.
func (c Currency) RateNote() string {
	return Blanks{"converted": c.Of(engine.Dollar)}.Say("dossier.rate")
}
