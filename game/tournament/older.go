package tournament

import "stiny/ai/arena"

// Outdated reports whether the tournament goes on under older revisions than a new one would get. The user should be told.
func (t *Tournament) Outdated() bool { return isOutdated(t.Plan) }

func isOutdated(plan arena.Plan) bool {
	latest, err := arena.LatestRevisions(plan.Game)
	return err == nil && plan.Revisions() != latest
}

// findOlder looks for a tournament of older revisions to go on with: the one in out, or else an unfinished one
// that the same request began in its default folder. It returns nil if there is none.
func (r request) findOlder(out string) (older *Tournament, dir string) {
	if out != "" {
		stored, err := arena.ReadPlan(out)
		if err != nil {
			return nil, ""
		}
		// If it is another tournament, the refusal should name what differs besides the revisions.
		older, _ = r.readAsOlder(stored)
		return older, out
	}
	for _, listing := range List(r.home) {
		older, same := r.readAsOlder(listing.Plan)
		if same && listing.Dir == older.defaultFolder() && !isFinished(listing.Dir) {
			return older, listing.Dir
		}
	}
	return nil, ""
}

// readAsOlder reads the request as the version that made a stored plan would have, and says whether that gives the
// same tournament. It returns nil unless the plan is of older revisions of this game, and they allow the request.
func (r request) readAsOlder(stored arena.Plan) (older *Tournament, same bool) {
	if stored.Game != r.entry.gameID() || !isOutdated(stored) {
		return nil, false
	}
	older, err := r.readAt(stored.Revisions())
	if err != nil {
		return nil, false
	}
	return older, older.adopt(stored)
}

// isFinished is false for a damaged folder, so that the user hears of the damage and does not pay for a second tournament.
func isFinished(dir string) bool {
	book, err := arena.Read(dir)
	if err != nil {
		return false
	}
	defer book.Close()
	return book.Finished()
}
