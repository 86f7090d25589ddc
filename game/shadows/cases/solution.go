package cases

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"stiny/engine/fault"
	"stiny/game/cases"
)

// solutionOf is the file beside that of a case. Solutions are for the tests, and are not in the binary.
func solutionOf(casePath string) string {
	return strings.TrimSuffix(casePath, ".toml") + ".solution.json"
}

// ReadSolution takes the path of a case's file, and returns the moves that earn its three stars.
func ReadSolution(casePath string) (cases.Moves, error) {
	path := solutionOf(casePath)
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var solution struct {
		Format int         `json:"format"`
		Turns  cases.Moves `json:"turns"`
	}
	if err := json.Unmarshal(data, &solution); err != nil {
		return nil, fault.New("%s: %w", path, err)
	}
	if solution.Format != Format {
		return nil, fmt.Errorf("%s has format %d, and this version reads format %d", path, solution.Format, Format)
	}
	return solution.Turns, nil
}

// WriteSolution gives each turn a line.
func WriteSolution(casePath string, moves cases.Moves) error {
	var lines []string
	for _, turn := range moves {
		line, err := json.Marshal(turn)
		if err != nil {
			return err
		}
		lines = append(lines, "  "+string(line))
	}
	text := fmt.Sprintf("{\"format\": %d, \"turns\": [\n%s\n]}\n", Format, strings.Join(lines, ",\n"))
	return os.WriteFile(solutionOf(casePath), []byte(text), 0o644)
}
