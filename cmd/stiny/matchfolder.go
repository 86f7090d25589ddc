package main

import (
	"fmt"

	"stiny/ai/arena"
	"stiny/engine/record"
	"stiny/game/tournament"
)

// matchArgument names a recorded run, or one match of a tournament.
type matchArgument struct {
	runArgument
	Match int `placeholder:"N" help:"With a tournament's folder, the number of its match."`
}

// findRun replaces a tournament's folder with that of the match.
func (a *matchArgument) findRun(w *world) (err error) {
	if a.Folder, err = runFolderOf(w, a.Folder, a.Match); err != nil {
		return err
	}
	return a.checkGame()
}

// runFolderOf takes a match's number from 1, or 0 for a folder that should be a run's own.
func runFolderOf(w *world, folder string, match int) (string, error) {
	isTournament := arena.IsTournament(folder)
	switch {
	case match == 0 && isTournament:
		return "", fmt.Errorf("%s is a tournament; name one of its matches with --match N, as its report numbers them from 1", folder)
	case match == 0:
		return folder, nil
	case !isTournament && record.Begun(folder):
		return "", fmt.Errorf("%s is a single run and no tournament; leave out --match", folder)
	}
	return tournament.RunFolder(w.ctx, folder, match-1)
}
