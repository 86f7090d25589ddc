package chances

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"stiny/engine"
	"stiny/engine/atomicfile"
)

// CacheFile is the name of the file in a run folder that keeps its chances.
const CacheFile = "chances.json"

// cacheFormat goes up whenever the file's fields or the way of estimating change.
const cacheFormat = 3

// largestCache is far above what any match needs.
const largestCache = 1 << 20

type cache struct {
	Format int `json:"format"`
	// Source is a hash of all that the results follow from, and Check one of the results themselves.
	Source  engine.Hash `json:"source"`
	Check   engine.Hash `json:"check"`
	Results results     `json:"results"`
}

type results struct {
	Analysis Analysis                 `json:"analysis"`
	Reviews  map[engine.SeatID]Review `json:"reviews,omitempty"`
}

func (r results) with(seat engine.SeatID, review Review) results {
	reviews := map[engine.SeatID]Review{}
	maps.Copy(reviews, r.Reviews)
	reviews[seat] = review
	return results{Analysis: r.Analysis, Reviews: reviews}
}

// hashOf takes plain data, which cannot fail to marshal.
func hashOf[Plain any](value Plain) engine.Hash {
	data, _ := json.Marshal(value)
	return engine.HashOf(data)
}

// source has the decisions as well as the states, since a state does not hold what was said.
func (r *Run) source() engine.Hash {
	return hashOf([]engine.Hash{
		hashOf(r.script.Protocol),
		hashOf(r.script.Turns),
		hashOf(r.script.Takeovers),
		hashOf(r.last.bots.BotsRevision),
		hashOf(r.budget()),
	})
}

// load finds nothing in a file that is missing, damaged, stale or another run's.
func (r *Run) load() (results, bool) {
	source := r.source()
	if r.known.Source == source {
		return r.known.Results, true
	}
	stored, readable := readCache(filepath.Join(r.Dir, CacheFile))
	if !readable || stored.Source != source || !r.couldHave(stored.Results) {
		return results{}, false
	}
	r.known = stored
	return stored.Results, true
}

func readCache(path string) (stored cache, readable bool) {
	info, err := os.Lstat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() > largestCache {
		return stored, false
	}
	data, err := os.ReadFile(path)
	if err != nil || json.Unmarshal(data, &stored) != nil {
		return stored, false
	}
	return stored, stored.Format == cacheFormat && stored.Check == hashOf(stored.Results)
}

// couldHave refuses turns, seats and chances that do not exist, since a stranger can make the hashes fit.
func (r *Run) couldHave(stored results) bool {
	isChance := func(chance float64) bool { return chance >= 0 && chance <= 1 }
	isTurn := func(turn int) bool { return turn >= 1 && turn <= len(r.Turns) }
	isStrangeSwing := func(t TurningPoint) bool {
		return !isTurn(t.First) || !isTurn(t.Last) || t.First > t.Last || !isChance(t.Before) || !isChance(t.After)
	}
	isStrangeMove := func(move *Move) bool {
		return move != nil && (!isTurn(move.Turn) || move.Team == "" || r.teamOf(move.Seat) != move.Team)
	}
	latest := -1
	for _, point := range stored.Analysis.Points {
		if point.Turn <= latest || !isChance(point.Chance) {
			return false
		}
		latest = point.Turn
	}
	for _, review := range stored.Reviews {
		if isStrangeMove(review.Best) || isStrangeMove(review.Worst) {
			return false
		}
	}
	analysis := stored.Analysis
	return latest == len(r.Turns) && analysis.Teams == r.teams() && !slices.ContainsFunc(analysis.TurningPoints, isStrangeSwing)
}

// store writes nothing for an unfinished match, in which someone may yet take a seat.
func (r *Run) store(known results) {
	r.known = cache{Format: cacheFormat, Source: r.source(), Check: hashOf(known), Results: known}
	if !r.Finished() {
		return
	}
	data, err := json.Marshal(r.known)
	if err == nil {
		// A folder that cannot be written only costs the next reader some seconds.
		_ = atomicfile.Write(filepath.Join(r.Dir, CacheFile), data)
	}
}
