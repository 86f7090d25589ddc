package engine_test

import (
	"encoding/json"
	"testing"
	"time"

	"stiny/engine"
)

func TestASeatNumbersItsOwnMemories(t *testing.T) {
	var log engine.Log
	log.Add(1, engine.Said{Text: "a"}, "ada")
	log.Add(1, engine.Said{Text: "b"}, "ela")
	log.Add(2, engine.Said{Text: "c"}, "ada", "ela")
	got := log.Memories("ada")
	if len(got) != 2 || got[1].ID != 2 || got[1].Fact != (engine.Said{Text: "c"}) || log.Events()[2].ID != 3 {
		t.Errorf("got %+v", got)
	}
}

func TestClippedWordsSurviveJSON(t *testing.T) {
	clipped := engine.Clip(" kůň\xff\xfe žluťoučký ", 8)
	var back string
	data, _ := json.Marshal(clipped)
	if err := json.Unmarshal(data, &back); err != nil || back != clipped || clipped != "kůň\ufffd\ufffd žl" {
		t.Errorf("%q came back as %q, %v", clipped, back, err)
	}
}

func TestCostCountsThinkingAndCachedTokensAtThePriceOfTheDay(t *testing.T) {
	change := time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)
	tariff := engine.Tariff{
		{Input: 750_000_000, Cached: 75_000_000, Output: 3_750_000_000},
		{From: change, Input: 1_500_000_000, Cached: 150_000_000, Output: 7_500_000_000},
	}
	tokens := engine.Tokens{Prompt: 3000, Cached: 1000, Output: 100, Thinking: 300}
	// 2000 × 0.75 + 1000 × 0.075 + 400 × 3.75 = 3075 millionths of a dollar.
	before := tariff.Cost(tokens, change.Add(-time.Second))
	after := tariff.Cost(tokens, change)
	if before != 3_075_000 || after != 6_150_000 {
		t.Errorf("got %d and %d", before, after)
	}
}

func TestMoneyIsExactInJSONAndRefusesNonsense(t *testing.T) {
	for _, amount := range []engine.Money{0, 1, 75_000_000, 19_999_999_999} {
		var back engine.Money
		data, _ := json.Marshal(amount)
		if err := json.Unmarshal(data, &back); err != nil || back != amount {
			t.Errorf("%d came back as %d from %s, %v", amount, back, data, err)
		}
	}
	for _, text := range []string{"-1", "NaN", "Inf", "1,5", "", "1e30"} {
		if new(engine.Money).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}
