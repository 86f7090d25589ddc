package tournament

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"stiny/ai/arena"
	aigames "stiny/ai/games"
	"stiny/engine"
	"stiny/engine/atomicfile"
	"stiny/engine/fault"
	"stiny/engine/record"
	"stiny/engine/textfile"
)

// botsFile, in a match's run folder, lists the revisions of the bots that have played in it. A run that only the
// first revision has played has none. It lets a match that was stopped and finished by other bots be told apart.
const botsFile = "bots.json"

// botsRevision is that of this version's bots.
func botsRevision(id engine.GameID) (engine.Revision, error) {
	players, err := aigames.Find(id)
	return players.BotsRevision.OrFirst(), err
}

// noteBotsRevision records that this version's bots play what is left of a run, and returns all the revisions that play it.
func noteBotsRevision(run *record.Run) (arena.BotRevisions, error) {
	revisions, err := earlierBots(run)
	if err != nil {
		return nil, err
	}
	current, err := botsRevision(run.Protocol.Game)
	if err != nil {
		return nil, err
	}
	if run.Game.Outcome() != nil || slices.Contains(revisions, current) {
		return revisions, nil
	}
	revisions = append(revisions, current)
	path := filepath.Join(run.Dir, botsFile)
	if revisions.Only(1) {
		// Other bots may have opened the run and decided nothing.
		return revisions, os.RemoveAll(path)
	}
	data, err := json.Marshal(revisions)
	if err != nil {
		return nil, err
	}
	return revisions, atomicfile.Write(path, append(data, '\n'))
}

// earlierBots returns the revisions that have played in a run so far, which are none if nothing has been decided in it.
func earlierBots(run *record.Run) (arena.BotRevisions, error) {
	if run.Game.Turn() == 1 && len(run.Decided) == 0 {
		return nil, nil
	}
	path := filepath.Join(run.Dir, botsFile)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return arena.BotRevisions{1}, nil
	}
	if err != nil {
		return nil, err
	}
	var revisions arena.BotRevisions
	if err := json.Unmarshal(textfile.Decode(data), &revisions); err != nil {
		return nil, fault.New("%s is damaged; it must list revisions of the bots, like [1, 2]", path)
	}
	return revisions.OrFirst(), nil
}
