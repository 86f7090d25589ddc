package locale

import "github.com/nicksnyder/go-i18n/v2/i18n"

// Trade names a man's or a woman's trade. One that a user has made up is given as they wrote it.
func Trade[Word ~string](trade Word, woman bool) string {
	id := tradeID(string(trade), woman)
	if text, exists := Lookup(id); exists {
		return text
	}
	return string(trade)
}

// WordsForTrade is [Trade] in each of the Languages. It is empty for one that a user has made up.
func WordsForTrade(trade string, woman bool) []string { return InEveryLanguage(tradeID(trade, woman)) }

func tradeID(trade string, woman bool) ID {
	if woman {
		return Of("trade_of_woman", trade)
	}
	return Of("trade_of_man", trade)
}

// InEveryLanguage returns a text with no blanks in each language that has it, whichever is in use.
func InEveryLanguage(id ID) []string {
	var texts []string
	for _, localizer := range localizers() {
		if text, err := localizer.Localize(&i18n.LocalizeConfig{MessageID: string(id)}); err == nil {
			texts = append(texts, text)
		}
	}
	return texts
}
