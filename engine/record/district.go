package record

import (
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/fault"
	"stiny/engine/games"
)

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
	d, err := district.DecodeShared(plan)
	if err != nil {
		return nil, fault.New("%s: %w", districtFile, err)
	}
	return d, nil
}
