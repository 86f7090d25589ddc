package match

import (
	"errors"

	"stiny/engine"
	"stiny/engine/fault"
)

func interrupted() error {
	return &engine.Pause{Reason: engine.Interrupted, Cause: fault.New("the match was interrupted")}
}

// gravity ranks errors by how much the user needs to hear of them.
type gravity int

// An outage ranks above the cap that it may have used up, and an error that waiting will not cure above any pause.
const (
	noFailure gravity = iota
	overCap
	outage
	interruption
	incurable
)

// graver returns the error that the user most needs to hear of, and the first of two that are level.
func graver(first, second error) error {
	if gravityOf(second) > gravityOf(first) {
		return second
	}
	return first
}

func gravityOf(err error) gravity {
	if err == nil {
		return noFailure
	}
	pause, paused := errors.AsType[*engine.Pause](err)
	switch {
	case !paused:
		return incurable
	case pause.Reason == engine.Interrupted:
		return interruption
	case pause.Reason == engine.Outage:
		return outage
	}
	return overCap
}
