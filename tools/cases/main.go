// Command cases solves the pursuit's cases, and prints the table of docs/cases.md. It replaces a recorded
// solution only if that no longer earns three stars.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"stiny/engine"
	"stiny/game/cases"
	pursuit "stiny/game/shadows/cases"
)

var (
	pattern = flag.String("files", "game/shadows/cases/data/*.toml", "the files of the cases")
	samples = flag.Int("samples", 40, "the matches of each policy that rolls dice")
	tries   = flag.Int("tries", 2000, "the most matches that the search plays for one case")
	without = flag.String("without", "", "an action, such as hide, that the search and the policies do without; nothing is then written")
	trace   = flag.String("trace", "", "print a match of this policy, or of the solution, in place of the table")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	paths := must(filepath.Glob(*pattern))
	if len(paths) == 0 {
		log.Fatalf("no file matches %s; run this from the top of the repository", *pattern)
	}
	if *trace == "" {
		printHead()
	}
	var unsolved []string
	for _, path := range paths {
		c, err := pursuit.Decode(must(os.ReadFile(path)))
		if err != nil {
			log.Fatalf("%s: %v", path, err)
		}
		if *trace != "" {
			printTrace(c, policyNamed(*trace, c, path))
			continue
		}
		best := solve(c, path)
		printRow(c, best)
		if best.Standings.Stars() < cases.GoalCount {
			unsolved = append(unsolved, string(c.ID))
		}
	}
	if len(unsolved) > 0 && *without == "" {
		log.Fatalf("no line earns three stars in %s; raise -tries, or change the case", strings.Join(unsolved, ", "))
	}
}

// solve returns the recorded solution if it holds, and else the best that a search finds.
func solve(c cases.Case, path string) cases.Trial {
	if *without != "" {
		return search(c, nil)
	}
	// A solution that is missing or damaged is found anew.
	recorded, _ := pursuit.ReadSolution(path)
	trial := must(c.Try(recorded.Then(cases.StandStill)))
	if trial.Standings.Stars() == cases.GoalCount && !hasRefusal(trial) {
		return trial
	}
	trial = search(c, recorded)
	if trial.Standings.Stars() == cases.GoalCount {
		if err := pursuit.WriteSolution(path, trial.Moves); err != nil {
			log.Fatal(err)
		}
	}
	return trial
}

func hasRefusal(trial cases.Trial) bool {
	for _, event := range trial.History.Events {
		if _, refused := event.Fact.(engine.Refused); refused {
			return true
		}
	}
	return false
}

func printHead() {
	head := "| Case |"
	for _, column := range policies {
		head += " " + column.name + " |"
	}
	fmt.Println(head + " best found |")
	fmt.Println("|" + strings.Repeat("---|", len(policies)+2))
}

func printRow(c cases.Case, best cases.Trial) {
	row := fmt.Sprintf("| `%s` |", c.ID)
	for _, column := range policies {
		row += " " + column.measure(c) + " |"
	}
	fmt.Printf("%s %d in %d turns |\n", row, best.Standings.Stars(), best.History.Played)
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
