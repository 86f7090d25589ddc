package castle

import (
	"regexp"

	"stiny/engine"
)

// The patterns match a sentence in lower case, in English or in Czech.

// beforeSubject is what may stand before a subject, and not before the Klára of "after accusing Klára was banished".
const beforeSubject = `(?:^\PL*|[,:(–—] *|(?:^| )(?:` + clauseOpeners + `) )`

// clauseOpeners are the words after which a name begins a clause of its own.
const clauseOpeners = `(?:know|remember|saw|now|given)(?: that)?|(?:vím|víme|víte|pamatujte), že|` +
	`and|but|so|because|since|after|when|then|yesterday|traitor|` +
	`a|ale|protože|když|včera|zrádce|zrádkyně`

// hedgesOnEitherSide mark a claim, before or after it, as supposed, quoted or denied.
const hedgesOnEitherSide = `if|unless|claim\pL*|say\pL*|said|according|false\pL*|untrue|nonsense|a lie|not true|` +
	`kdyby|pokud|jestli|\pL*tvrd\pL*|řík\pL*|řekl\pL*|podle|prý|lež|není pravda`

// hedgesBefore do that only before it. A false alarm would cost a player more than a claim that is missed, so they are many.
const hedgesBefore = `\pL+n['’]t|not|cannot|never|no|nobody|whether|would|should|could|maybe|perhaps|in case|suppose|imagine|wish|until|` +
	`who|whoever|wrote|writes|told|tells|insist\pL*|think\pL*|thought|lie[sd]?|lying|wrong\pL*|` +
	`zda|až|možná|kdo|kter\pL+|není|lže|lhal\pL*|napsal\pL*`

var (
	sentencePattern = regexp.MustCompile(`[^.!?;\n]+[.!?;]?`)
	hedgedBefore    = anyWord(hedgesOnEitherSide + `|` + hedgesBefore)
	hedgedAfter     = anyWord(hedgesOnEitherSide)
	// asFaithful matches what follows "was banished" in "was banished as one of the faithful".
	asFaithful = regexp.MustCompile(`^\pL* (?:as (?:a |an |one of the )?(?:faithful|innocent)|jako (?:věrn|nevinn))`)
)

// claimPatterns each have two groups: who, which is empty for the speaker, and a key of [fateWords].
var claimPatterns = []*regexp.Regexp{
	regexp.MustCompile(beforeSubject +
		`(?:i|(\pL+)) (?:was|got|ha(?:s|ve|d)(?: already)? been) (?:already |just )?(banished|unmasked|murdered)`),
	regexp.MustCompile(beforeSubject +
		`(\pL+) (?:už |již )?byla? (?:už |již |včera |dnes )?(vyhnán|odhalen|zavražděn)`),
}

var fateWords = map[string]engine.SignalKind{
	"banished":  Banished,
	"vyhnán":    Banished,
	"unmasked":  Unmasked,
	"odhalen":   Unmasked,
	"murdered":  Murdered,
	"zavražděn": Murdered,
}

// anyWord matches any of some alternatives as a whole word.
func anyWord(words string) *regexp.Regexp {
	return regexp.MustCompile(`(?:^|\PL)(?:` + words + `)(?:\PL|$)`)
}
