package record

import (
	"sync"
	"weak"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/fault"
	"stiny/engine/games"
)

// lastDistrict is the one that was decoded last, for as long as anyone holds it. All the runs of a tournament have the
// same, and to decode it takes longer than to read the rest of a run.
var lastDistrict struct {
	sync.Mutex
	hash    engine.Hash
	decoded weak.Pointer[district.District]
}

// readDistrict returns nil for a game with no map. Runs may share the result, so it must not be changed.
func readDistrict(dir string, protocol Protocol) (*district.District, error) {
	if !games.MustFind(protocol.Game).OnMap {
		return nil, nil
	}
	plan, err := readFile(dir, districtFile)
	if err != nil {
		return nil, err
	}
	if engine.HashOf(plan) != protocol.DistrictHash {
		return nil, fault.New("%s is not the district that the match was played on", districtFile)
	}

	lastDistrict.Lock()
	defer lastDistrict.Unlock()
	if d := lastDistrict.decoded.Value(); d != nil && lastDistrict.hash == protocol.DistrictHash {
		return d, nil
	}
	d, err := district.Decode(plan)
	if err != nil {
		return nil, fault.New("%s: %w", districtFile, err)
	}
	lastDistrict.hash = protocol.DistrictHash
	lastDistrict.decoded = weak.Make(d)
	return d, nil
}
