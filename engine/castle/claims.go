package castle

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"stiny/engine"
)

// clause is what may stand before a subject, and not before the Klára of "after accusing Klára was banished".
const clause = `(?:^\PL*|[,:(–—] *|(?:^| )(?:(?:know|remember|saw|now|given)(?: that)?|(?:vím|víme|víte|pamatujte), že|and|but|so|because|since|after|when|then|yesterday|traitor|a|ale|protože|když|včera|zrádce|zrádkyně) )`

// reported marks a claim, before or after it, as supposed, quoted or denied.
const reported = `if|unless|claim\pL*|say\pL*|said|according|false\pL*|untrue|nonsense|a lie|not true|kdyby|pokud|jestli|\pL*tvrd\pL*|řík\pL*|řekl\pL*|podle|prý|lež|není pravda`

func anyWord(words string) *regexp.Regexp {
	return regexp.MustCompile(`(?:^|\PL)(?:` + words + `)(?:\PL|$)`)
}

var (
	sentence = regexp.MustCompile(`[^.!?;\n]+[.!?;]?`)
	// A false alarm would cost a player more than a claim that is missed, so these are generous.
	hedgedBefore = anyWord(reported + `|\pL+n['’]t|not|cannot|never|no|nobody|whether|would|should|could|maybe|perhaps|in case|suppose|imagine|wish|until|` +
		`who|whoever|wrote|writes|told|tells|insist\pL*|think\pL*|thought|lie[sd]?|lying|wrong\pL*|zda|až|možná|kdo|kter\pL+|není|lže|lhal\pL*|napsal\pL*`)
	hedgedAfter = anyWord(reported)
	asFaithful  = regexp.MustCompile(`^\pL* (?:as (?:a |an |one of the )?(?:faithful|innocent)|jako (?:věrn|nevinn))`)
	// The first group of each is who, or is empty for the speaker; the second is what became of them.
	plainly = []*regexp.Regexp{
		regexp.MustCompile(clause + `(?:i|(\pL+)) (?:was|got|ha(?:s|ve|d)(?: already)? been) (?:already |just )?(banished|unmasked|murdered)`),
		regexp.MustCompile(clause + `(\pL+) (?:už |již )?byla? (?:už |již |včera |dnes )?(vyhnán|odhalen|zavražděn)`),
	}
	fates = map[string]engine.SignalKind{"banished": Banished, "vyhnán": Banished, "unmasked": Unmasked, "odhalen": Unmasked, "murdered": Murdered, "zavražděn": Murdered}
)

// worthReading spares the patterns nearly every message.
func worthReading(text string) bool {
	for word := range fates {
		if strings.Contains(text, word) {
			return true
		}
	}
	return false
}

// ClaimsIn finds what a message states of the record: by its signal, or in a plain
// sentence such as "Domi was banished". Other wordings are not understood.
func ClaimsIn(said engine.Said) (claims []engine.Belief) {
	stated := []engine.Belief{engine.Belief(said.Signal)}
	if text := strings.ToLower(said.Text); worthReading(text) {
		for _, s := range sentence.FindAllString(text, -1) {
			stated = append(stated, statedIn(s, said.Speaker)...)
		}
	}
	for _, b := range stated {
		if b, sound := tidyBelief(b); sound && !slices.Contains(claims, b) {
			claims = append(claims, b)
		}
	}
	return claims
}

func statedIn(s string, speaker engine.SeatID) (stated []engine.Belief) {
	for _, pattern := range plainly {
		for _, at := range pattern.FindAllStringIndex(s, -1) {
			before, match, after := s[:at[0]], pattern.FindStringSubmatch(s[at[0]:at[1]]), s[at[1]:]
			if strings.HasSuffix(s, "?") || hedgedBefore.MatchString(before) || hedgedAfter.MatchString(after) {
				continue
			}
			b := engine.Belief{Kind: fates[match[2]], Who: cmp.Or(engine.SeatID(match[1]), speaker)}
			if b.Kind != Murdered && asFaithful.MatchString(after) {
				b.Kind = Cleared
			}
			stated = append(stated, b)
		}
	}
	return stated
}
