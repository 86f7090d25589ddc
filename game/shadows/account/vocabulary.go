package account

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"stiny/engine/district"
)

//go:embed words.toml
var wordsFile []byte

// vocabulary is words.toml, which says what each list is for.
type vocabulary struct {
	Hedges, Denials, Conjunctions  wordList
	Shadows, Detectives, Footsteps wordList
	Intentions, Underway, Past     wordList
	GoingCzech                     wordList `toml:"going_czech"`
	GoingParticiples               wordList `toml:"going_participles"`
	GoingVerbs                     wordList `toml:"going_verbs"`
	BeforeGoing                    wordList `toml:"before_going"`
	BeforeGoal                     wordList `toml:"before_goal"`
	There, Passing, Relative       wordList
	Compass                        map[district.Compass]wordList
}

var known = sync.OnceValue(func() vocabulary {
	var v vocabulary
	if err := toml.Unmarshal(wordsFile, &v); err != nil {
		panic(err)
	}
	return v
})

// wordList has plain words. A last * stands for any ending.
type wordList []string

func (l wordList) has(word string) bool {
	return slices.ContainsFunc(l, func(entry string) bool {
		stem, isStem := strings.CutSuffix(entry, "*")
		return word == entry || isStem && strings.HasPrefix(word, stem)
	})
}

func (l wordList) hasAnyOf(words []string) bool { return slices.ContainsFunc(words, l.has) }

func (l wordList) hasAllOf(words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !l.has(word) })
}
