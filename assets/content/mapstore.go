package content

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"time"

	"github.com/gofrs/flock"

	"stiny/assets/elevation"
	"stiny/engine/district"
	"stiny/engine/fault"
)

// MapChange is what storing a map did to the installed ones.
type MapChange string

// The changes.
const (
	MapAdded    MapChange = "added"
	MapReplaced MapChange = "replaced"
	// MapUnchanged means that the very same map was installed already.
	MapUnchanged MapChange = "unchanged"
	// MapGivenHeights means that nothing else of the installed map has changed.
	MapGivenHeights MapChange = "heights_added"
)

// StoredMap is a map as it is installed, which may be under another name than it came with.
type StoredMap struct {
	*district.District
	Change MapChange
	// DamagedCopy is where the file that it replaced is kept, if that was damaged.
	DamagedCopy string
	// Warnings are those of [Home.AddHeights].
	Warnings []string
}

// AddMap installs a district and replaces nothing: if another map has its name, it gets a numbered one.
// If the same map is installed but is flat, that one gets its heights. Once ctx has ended it changes nothing.
func (h Home) AddMap(ctx context.Context, d *district.District) (StoredMap, error) {
	lock, err := h.lockMaps(ctx)
	if err != nil {
		return StoredMap{}, err
	}
	defer lock.Close()
	for number := 1; ; number++ {
		candidate := numbered(d, number)
		if number == 1 && checkNameAt(d.Name, d.Origin) != nil {
			// A file may be called practice.osm, which is no reason to refuse it.
			continue
		}
		path, taken := h.mapFile(candidate.Name)
		if !taken && isBoardName(candidate.Name) {
			continue
		}
		if !taken {
			return h.storeMap(ctx, candidate)
		}
		installed, err := readMap(path)
		if err != nil {
			continue
		}
		offered := d.AsDetailedAs(&installed.Plan)
		switch {
		case sameButForName(offered, installed.Plan) || sameButForName(offered, elevation.WithoutHeights(installed.Plan)):
			return StoredMap{District: installed, Change: MapUnchanged}, nil
		case sameButForName(elevation.WithoutHeights(offered), installed.Plan):
			return writeWithHeights(ctx, path, installed, elevation.LandOf(offered))
		}
	}
}

// ReplaceMap installs a district under its name, in place of any other. Once ctx has ended it changes nothing.
func (h Home) ReplaceMap(ctx context.Context, d *district.District) (StoredMap, error) {
	lock, err := h.lockMaps(ctx)
	if err != nil {
		return StoredMap{}, err
	}
	defer lock.Close()
	return h.storeMap(ctx, d)
}

// removedSuffix ends the name of the file of a map that was removed.
const removedSuffix = ".removed"

// RemovedMap is a map that is no longer installed.
type RemovedMap struct {
	Name string
	// File is where it was, and KeptAs where it is now. Renaming the one to the other brings it back.
	File, KeptAs string
}

// RemoveMap takes an installed map off the list, and keeps its file beside the others. It refuses a built-in board.
func (h Home) RemoveMap(nameOrTitle string) (RemovedMap, error) {
	name, err := h.nameMeantBy(nameOrTitle)
	if err != nil {
		return RemovedMap{}, err
	}
	lock, err := h.lockMaps(context.Background())
	if err != nil {
		return RemovedMap{}, err
	}
	defer lock.Close()
	if _, isBoard := h.board(name); isBoard {
		return RemovedMap{}, fault.New("the map %s is built in, and cannot be removed", name)
	}
	path, _ := h.findMapFile(name)
	kept, err := keepCopy(path, path+removedSuffix)
	if err == nil {
		err = os.Remove(path)
	}
	if err != nil {
		return RemovedMap{}, fault.New("cannot remove the map %s: %w", name, err)
	}
	return RemovedMap{Name: fileStem(path), File: path, KeptAs: kept}, nil
}

// lockMaps keeps two processes from choosing the same free name.
func (h Home) lockMaps(ctx context.Context) (*flock.Flock, error) {
	const pollEvery = 20 * time.Millisecond
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	lock := flock.New(h.Path(".maps.lock"))
	err := os.MkdirAll(string(h), folderPermissions)
	if err == nil {
		_, err = lock.TryLockContext(ctx, pollEvery)
	}
	if err != nil {
		return nil, fault.New("cannot change the installed maps: %w; set STINY_HOME to a folder that can be written", err)
	}
	return lock, nil
}

// storeMap must be called with the lock of lockMaps held.
func (h Home) storeMap(ctx context.Context, d *district.District) (StoredMap, error) {
	if err := checkNameAt(d.Name, d.Origin); err != nil {
		return StoredMap{}, err
	}
	path, _ := h.mapFile(d.Name)
	return writeMap(ctx, path, d)
}

func writeMap(ctx context.Context, path string, d *district.District) (StoredMap, error) {
	data, err := d.Encode()
	if err != nil {
		return StoredMap{}, err
	}
	stored := StoredMap{District: d, Change: MapAdded}
	taken := exists(path)
	if taken {
		stored.Change = MapReplaced
	}
	damaged := taken && !isSoundMap(path)
	if ctx.Err() != nil {
		return StoredMap{}, ctx.Err()
	}
	if damaged {
		// The user's own places may still be read out of it.
		stored.DamagedCopy, err = keepDamaged(path)
	}
	if err == nil {
		err = Store(path, data)
	}
	if err != nil {
		return StoredMap{}, fault.New("cannot install the map: %w", err)
	}
	return stored, nil
}

// numbered returns a district as the second, third or later of its name. The title changes too, as screens show only that.
func numbered(d *district.District, number int) *district.District {
	if number == 1 {
		return d
	}
	renamed := *d
	renamed.Name = numberedName(d.Name, number)
	renamed.Title = fmt.Sprintf("%s (%d)", d.Title, number)
	return &renamed
}

func numberedName(name string, number int) string {
	if number == 1 {
		return name
	}
	return fmt.Sprintf("%s-%d", name, number)
}

// sameButForName compares plans as they are stored, where an empty list and a missing one may be alike, in whichever format.
// The distant hills do not count, since a map may have been given its heights without them.
func sameButForName(a, b district.Plan) bool {
	a.Name, a.Title, a.Format = b.Name, b.Title, b.Format
	if a.Heights != nil && b.Heights != nil {
		a.Heights = new(*a.Heights)
		a.Heights.Beyond = b.Heights.Beyond
	}
	first, firstErr := json.Marshal(a)
	second, secondErr := json.Marshal(b)
	return firstErr == nil && secondErr == nil && bytes.Equal(first, second)
}
