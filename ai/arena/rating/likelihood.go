package rating

import "math"

// priorVariance is that of a strength before any game, in log odds. It keeps a player who never
// loses finite, and weighs about as much as half a game.
const priorVariance = 9

// Newton's method stops after mostSteps, or at a step shorter than shortestStep.
const (
	mostSteps    = 200
	shortestStep = 1e-6
)

// tally has a score for each first player against each second.
type tally [][]score

type score struct {
	games, firstWins float64
}

func newTally(players int) tally {
	scores := make(tally, players)
	for first := range scores {
		scores[first] = make([]score, players)
	}
	return scores
}

func (t tally) add(games []Game) {
	for _, game := range games {
		pairing := &t[game.First][game.Second]
		pairing.games++
		if game.FirstWon {
			pairing.firstWins++
		}
	}
}

// maximise finds the most likely parameters by Newton's method. It starts from those given, and changes them.
func maximise(scores tally, parameters []float64) (best []float64, covariance matrix) {
	for range mostSteps {
		slope, curvature := derivatives(scores, parameters)
		covariance = curvature.invertInPlace()
		steps := make([]float64, len(parameters))
		longest := 0.0
		for i := range parameters {
			steps[i] = dot(covariance[i], slope)
			longest = max(longest, math.Abs(steps[i]))
		}
		// Far from the top a whole step could overshoot, so none is longer than 1.
		for i := range parameters {
			parameters[i] += steps[i] / max(longest, 1)
		}
		if longest < shortestStep {
			break
		}
	}
	return parameters, covariance
}

// derivatives returns the first of the log posterior, and the second with its sign turned.
func derivatives(scores tally, parameters []float64) (slope []float64, curvature matrix) {
	slope = make([]float64, len(parameters))
	curvature = make(matrix, len(parameters))
	for i := range parameters {
		slope[i] = -parameters[i] / priorVariance
		curvature[i] = make([]float64, len(parameters))
		curvature[i][i] = 1.0 / priorVariance
	}
	advantage := len(scores)
	// The log odds that the first player wins are its strength, less the second's, plus the advantage.
	signs := [3]float64{1, -1, 1}
	for first := range scores {
		for second, pairing := range scores[first] {
			terms := [3]int{first, second, advantage}
			chance := 1 / (1 + math.Exp(parameters[second]-parameters[first]-parameters[advantage]))
			for i, term := range terms {
				slope[term] += signs[i] * (pairing.firstWins - pairing.games*chance)
				for k, other := range terms {
					curvature[term][other] += signs[i] * signs[k] * pairing.games * chance * (1 - chance)
				}
			}
		}
	}
	return slope, curvature
}
