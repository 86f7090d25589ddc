package castle_test

import (
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
)

func TestPlainClaimsAreReadAndHedgedOnesAreNot(t *testing.T) {
	for text, expected := range map[string][]engine.Belief{
		"Good news: Domi was banished. Let us end it!":           {{Kind: castle.Banished, Who: "domi"}},
		"LUKÁŠ has already been unmasked":                        {{Kind: castle.Unmasked, Who: "lukas"}},
		"I was banished, alas.":                                  {{Kind: castle.Banished, Who: "petr"}},
		"Žofie už byla vyhnána.":                                 {{Kind: castle.Banished, Who: "zofie"}},
		"If Domi was banished, we would know.":                   nil,
		"Marek says Domi was banished.":                          nil,
		"Domi was banished?":                                     nil,
		"The one who accused Domi was banished.":                 nil,
		"We know Domi was banished.":                             {{Kind: castle.Banished, Who: "domi"}},
		"Domi wasn't banished. Someone was murdered.":            nil,
		"Žofie nebyla vyhnána.":                                  nil,
		"Domi was unmasked, so there is no traitor left.":        {{Kind: castle.Unmasked, Who: "domi"}},
		"Domi was unmasked, she lied to us.":                     {{Kind: castle.Unmasked, Who: "domi"}},
		"Domi was unmasked as faithful.":                         {{Kind: castle.Cleared, Who: "domi"}},
		"Domi byla odhalena jako věrná.":                         {{Kind: castle.Cleared, Who: "domi"}},
		"Víme, že Domi byla včera vyhnána.":                      {{Kind: castle.Banished, Who: "domi"}},
		"Remember that Domi was murdered.":                       {{Kind: castle.Murdered, Who: "domi"}},
		"Marek insists that Domi was banished, but she is here.": nil,
		"Marek wrote: Domi was banished.":                        nil,
		"I cannot accept that Domi was banished.":                nil,
		"We do not know that Domi was banished.":                 nil,
		"Domi was banished, according to Marek.":                 nil,
		"Nevěřím, že Domi byla vyhnána.":                         nil,
		"The one who accused Marek and Domi was murdered.":       nil,
		"In case you read this, I was murdered.":                 nil,
	} {
		want(t, text, new(castle.Company).ClaimsIn(engine.Said{Speaker: "petr", Text: text}), expected)
	}
}
