package phrase

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Case is one of the seven of Czech.
type Case int

// The cases, in the order of the grammar books.
const (
	Nominative Case = iota
	Genitive
	Dative
	Accusative
	Vocative
	Locative
	Instrumental
)

// pattern declines the names that end in one way.
type pattern struct {
	// ends lists the last letters that it is for, of which cut is dropped before an ending is added.
	ends []string
	cut  string
	// endings are from the genitive on. With none, the name stays as it is.
	endings []string
}

func declines(ends, cut, endings string) pattern {
	return pattern{ends: strings.Fields(ends), cut: cut, endings: strings.Split(endings, ",")}
}

// stays is for spellings that do not tell how a name is spoken, and so how it is declined.
func stays(ends string) pattern { return pattern{ends: strings.Fields(ends)} }

// The first pattern that fits a name is the one used.
var (
	womensPatterns = []pattern{
		declines("á", "á", "é,é,ou,á,é,ou"),
		declines("cha", "cha", "chy,še,chu,cho,še,chou"),
		stays("tha sha pha nnie llie ggie ssie ttie bbie ckie Mia Pia Lia Tia"),
		declines("ka", "ka", "ky,ce,ku,ko,ce,kou"),
		declines("ga", "ga", "gy,ze,gu,go,ze,gou"),
		declines("ha", "ha", "hy,ze,hu,ho,ze,hou"),
		declines("ra", "ra", "ry,ře,ru,ro,ře,rou"),
		declines("ňa", "ňa", "ni,ně,ňu,ňo,ně,ňou"),
		declines("ďa", "ďa", "di,dě,ďu,ďo,dě,ďou"),
		declines("ťa", "ťa", "ti,tě,ťu,ťo,tě,ťou"),
		declines("ša ža ča řa ja", "a", "i,e,u,o,e,ou"),
		declines("la sa za ea", "a", "y,e,u,o,e,ou"),
		declines("da ta na ba pa va ma fa", "a", "y,ě,u,o,ě,ou"),
		declines("ia", "a", "e,i,i,a,i,í"),
		declines("ie ice še", "e", "e,i,i,e,i,í"),
	}
	mensPatterns = []pattern{
		declines("í", "í", "ího,ímu,ího,í,ím,ím"),
		declines("ý", "ý", "ého,ému,ého,ý,ém,ým"),
		stays("ay ey oy uy ai ei ui us th sh ph ah oo"),
		declines("i y", "", "ho,mu,ho,,m,m"),
		declines("o", "o", "a,ovi,a,o,ovi,em"),
		declines("ňa", "ňa", "ni,ňovi,ňu,ňo,ňovi,ňou"),
		declines("ďa", "ďa", "di,ďovi,ďu,ďo,ďovi,ďou"),
		declines("ťa", "ťa", "ti,ťovi,ťu,ťo,ťovi,ťou"),
		declines("ša ža ča řa ja", "a", "i,ovi,u,o,ovi,ou"),
		declines("ka ra la sa za da ta na ba pa va ma fa", "a", "y,ovi,u,o,ovi,ou"),
		declines("něk", "něk", "ňka,ňkovi,ňka,ňku,ňkovi,ňkem"),
		declines("děk", "děk", "ďka,ďkovi,ďka,ďku,ďkovi,ďkem"),
		declines("Derek Tarek", "", "a,ovi,a,u,ovi,em"),
		declines("ek", "ek", "ka,kovi,ka,ku,kovi,kem"),
		declines("Pavel Karel Havel", "el", "la,lovi,la,le,lovi,lem"),
		declines("el", "", "a,ovi,a,i,ovi,em"),
		declines("tr dr", "r", "ra,rovi,ra,ře,rovi,rem"),
		declines("k g h", "", "a,ovi,a,u,ovi,em"),
		declines("š ž č ř j s z x", "", "e,ovi,e,i,ovi,em"),
		declines("b d f l m n p r t v", "", "a,ovi,a,e,ovi,em"),
	}
)

// Decline puts a person's name in a Czech case. It leaves a name as it is when it cannot be sure.
func Decline(name string, woman bool, wanted Case) string {
	if wanted == Nominative {
		return name
	}
	words := strings.Split(name, " ")
	if slices.ContainsFunc(words, isUnusual) {
		return name
	}
	patterns := mensPatterns
	if woman {
		patterns = womensPatterns
	}
	for i, word := range words {
		words[i] = declineWord(word, patterns, wanted)
	}
	return strings.Join(words, " ")
}

// isUnusual is true of an initial, a particle such as "van", and a word with a hyphen or an apostrophe.
func isUnusual(word string) bool {
	const fewestLetters = 3
	first, _ := cutLetter(word)
	return !unicode.IsUpper(first) || utf8.RuneCountInString(word) < fewestLetters || strings.ContainsAny(word, "-'’.")
}

func declineWord(word string, patterns []pattern, wanted Case) string {
	isEnd := func(end string) bool { return strings.HasSuffix(word, end) }
	for _, pattern := range patterns {
		if !slices.ContainsFunc(pattern.ends, isEnd) {
			continue
		}
		if pattern.endings == nil {
			return word
		}
		return strings.TrimSuffix(word, pattern.cut) + pattern.endings[wanted-Genitive]
	}
	return word
}

// vowelBefore lists, for each preposition that can take an e, the beginnings of the words before which it does.
var vowelBefore = map[string][]string{
	"s":  {"s", "z", "š", "ž", "mn"},
	"z":  {"s", "z", "š", "ž", "mě"},
	"k":  {"k", "g", "mn", "št", "zd"},
	"v":  {"v", "f", "mn", "št", "zd"},
	"od": {"mě"},
}

// needsVowel tells "se Žofií" from "s Markem".
func needsVowel(preposition, next string) bool {
	begins := func(beginning string) bool { return strings.HasPrefix(strings.ToLower(next), beginning) }
	return slices.ContainsFunc(vowelBefore[preposition], begins)
}
