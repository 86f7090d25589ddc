package arena

import "fmt"

const mostShards = 10_000

// Shard is a share of a tournament: the Index-th of Of, from 1.
type Shard struct{ Index, Of int }

// Whole is all of a tournament.
var Whole = Shard{Index: 1, Of: 1}

// UnmarshalText reads I/N.
func (s *Shard) UnmarshalText(text []byte) error {
	// The line's end makes the scanner refuse anything that follows N.
	_, err := fmt.Sscanf(string(text)+"\n", "%d/%d\n", &s.Index, &s.Of)
	if err != nil || s.Index < 1 || s.Index > s.Of || s.Of > mostShards {
		return fmt.Errorf("%q is not a shard like 2/3; they count from 1", text)
	}
	return nil
}

// Has deals out whole rounds, so that each shard gets its share of the costly pairings.
func (s Shard) Has(fixture Fixture) bool { return fixture.Round%s.Of == s.Index-1 }

// resultsFile is the name of the file that the shard adds its results to.
func (s Shard) resultsFile() string {
	if s == Whole {
		return "results.jsonl"
	}
	return fmt.Sprintf("results-%d-of-%d.jsonl", s.Index, s.Of)
}
