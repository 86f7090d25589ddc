package testenv

import (
	"bytes"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
)

var (
	// keyOfText tells JSON and TOML from other data.
	keyOfText = regexp.MustCompile(`"\w+": ?["\d\[{]|(?m)^\w+ = `)
	// token is a quoted key with its colon, a string, a number, a truth value, or the beginning of a list.
	token = regexp.MustCompile(`"(?:[^"\\\n]|\\.)*":?|-?\b\d[\d.]*\b|\btrue\b|\bfalse\b|\[`)

	awkwardNumbers = []string{"0", "-1", "1", "127", "40000", "2147483647", "-2147483648", "4611686018427387904", "0.5", "1e300", "null"}
	awkwardStrings = []string{`""`, `"ž <x>"`, `"../x"`, "null"}
)

// Spoil changes a few keys or values of a text in JSON or TOML, and says which. Each four bytes of the dice choose one change.
func Spoil(text, dice []byte) (spoilt []byte, changes []string) {
	const throwSize, mostChanges, shownBefore = 4, 3, 40
	for throw := range slices.Chunk(dice[:min(len(dice), throwSize*mostChanges)], throwSize) {
		tokens := token.FindAllIndex(text, -1)
		if len(tokens) == 0 {
			break
		}
		hash := fnv.New64a()
		Must(hash.Write(throw))
		random := rand.New(rand.NewPCG(hash.Sum64(), 0))
		at := oneOf(tokens, random)
		start, end := at[0], at[1]
		other := replacementOf(text[start:end], stringsOf(text, tokens), random)
		changes = append(changes, fmt.Sprintf("after %#q, %s became %s", text[max(start-shownBefore, 0):start], text[start:end], other))
		text = slices.Concat(text[:start], []byte(other), text[end:])
	}
	return text, changes
}

func oneOf[T any](all []T, random *rand.Rand) T { return all[random.IntN(len(all))] }

func stringsOf(text []byte, tokens [][]int) (all []string) {
	for _, at := range tokens {
		if text[at[1]-1] == '"' {
			all = append(all, string(text[at[0]:at[1]]))
		}
	}
	return all
}

// replacementOf misspells a key, and so takes its value away. A string often becomes another of the text's, which may be a valid id.
func replacementOf(old []byte, strings []string, random *rand.Rand) string {
	isNear := random.IntN(2) == 0
	number, err := strconv.Atoi(string(old))
	switch {
	case bytes.HasSuffix(old, []byte(":")):
		return `"_` + string(old[1:])
	case bytes.HasSuffix(old, []byte("[")):
		return string(old) + oneOf([]string{"null,", "{},", "[],"}, random)
	case old[0] == '"' && isNear:
		return oneOf(strings, random)
	case old[0] == '"':
		return oneOf(awkwardStrings, random)
	case string(old) == "true":
		return "false"
	case string(old) == "false":
		return "true"
	case err == nil && isNear:
		return strconv.Itoa(oneOf([]int{number - 1, number + 1, -number, number * 10, number / 10}, random))
	}
	return oneOf(awkwardNumbers, random)
}
