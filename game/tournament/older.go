package tournament

import (
	"stiny/ai/arena"
	"stiny/assets/survey"
	"stiny/engine/district"
)

// Outdated reports whether the tournament's matches are not those that a new one would get. The user should be told.
func (t *Tournament) Outdated() bool { return t.HasOlderRevisions() || t.OnEarlierSurvey }

// HasOlderRevisions reports whether the tournament goes on under older rules or prompts.
func (t *Tournament) HasOlderRevisions() bool {
	latest, err := arena.LatestRevisions(t.Plan.Game)
	return err == nil && t.Plan.Revisions() != latest
}

// LeavesStartsToChance reports whether the tournament goes on with consecutive seeds, where a new one would rotate the starts.
func (t *Tournament) LeavesStartsToChance() bool {
	if t.District == nil {
		return false
	}
	rotated := t.Plan
	rotated.Rotate(len(t.District.Starts))
	return rotated.RotatedStarts != t.Plan.RotatedStarts
}

// findOlder looks for a tournament of older revisions, seeds or copy of the map, to go on with: the one in out, or else one
// that the same request began in its default folder. It returns nil if there is none.
func (r request) findOlder(out string) (older *Tournament, dir string) {
	if out != "" {
		stored, err := arena.ReadPlan(out)
		if err != nil {
			return nil, ""
		}
		// If it is another tournament, the refusal should name what differs besides its age.
		older, _ = r.readAsOlder(stored)
		if older != nil {
			older.takeMapOf(out, stored)
		}
		return older, out
	}
	for _, listing := range List(r.home) {
		if older, began := r.began(listing); began && older.mayGoOnIn(listing) {
			return older, listing.Dir
		}
	}
	return nil, ""
}

// FinishedBefore returns the tournament as which the same request was played to its end before an update, or nil.
func (t *Tournament) FinishedBefore() (finished *Tournament, dir string) {
	for _, listing := range List(t.request.home) {
		if older, began := t.request.began(listing); began && !older.mayGoOnIn(listing) {
			return older, listing.Dir
		}
	}
	return nil, ""
}

// began reports whether a folder is the default one of this request in some version, and returns the tournament as that read it.
func (r request) began(listing Listing) (*Tournament, bool) {
	older, same := r.readAsOlder(listing.Plan)
	return older, same && older.takeMapOf(listing.Dir, listing.Plan) && listing.Dir == older.defaultFolder()
}

// readAsOlder reads the request as the version that made a stored plan would have, and says whether that gives the same tournament,
// but for the copy of the map. It returns nil unless the plan is of this game and allows the request.
func (r request) readAsOlder(stored arena.Plan) (older *Tournament, same bool) {
	if stored.Game != r.entry.gameID() {
		return nil, false
	}
	older, err := r.readAt(stored.Revisions())
	if err != nil {
		return nil, false
	}
	older.Plan.Rotate(stored.RotatedStarts)
	stored.DistrictHash = older.Plan.DistrictHash
	return older, older.adopt(stored)
}

// takeMapOf moves the tournament onto a folder's copy of its map, if that only looks different, or is an earlier version's survey
// of the same ground. It reports false for any other, such as a map that the user has since replaced.
func (t *Tournament) takeMapOf(dir string, stored arena.Plan) bool {
	if stored.DistrictHash == t.Plan.DistrictHash {
		return true
	}
	earlier, err := arena.ReadDistrict(dir)
	if err != nil || t.District == nil {
		return false
	}
	if !arena.PlayAlike(earlier, t.District) {
		if !isEarlierSurvey(earlier, t.District) {
			return false
		}
		t.OnEarlierSurvey = true
	}
	t.District = earlier
	t.Plan.DistrictHash = stored.DistrictHash
	return true
}

func isEarlierSurvey(earlier, current *district.District) bool {
	itsOrigin := survey.Project(current.Origin).PointOf(earlier.Origin)
	return earlier.Name == current.Name && earlier.Format < current.Format && current.Area.Contains(itsOrigin)
}

// mayGoOnIn is false once an outdated tournament has nothing left to play, so that an up-to-date one can be begun.
func (t *Tournament) mayGoOnIn(listing Listing) bool {
	switch {
	case t.HasOlderRevisions():
		return !isFinished(listing.Dir)
	case t.OnEarlierSurvey:
		return t.Plan.Matches > listing.Plan.Matches || !isFinished(listing.Dir)
	default:
		return true
	}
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
