package main

import (
	"os"
	"testing"

	"stiny/tools/testenv"
)

// secondsToImportPrague is the processor time that a build of the program takes, for a square of so many metres.
func secondsToImportPrague(b *testing.B, program, size string) float64 {
	file := testenv.Content(b, "maps/praha-centrum.osm.pbf")
	command := commandOf(program, b.TempDir(), "map", "import", file, "--center", "50.0868,14.4125", "--size", size)
	return timeCommand(b, command).cpu.Seconds()
}

// The target is a fifth of the first release, whose program STINY_TEST_RELEASED names.
func BenchmarkImportAgainstTheRelease(b *testing.B) {
	released := os.Getenv("STINY_TEST_RELEASED")
	if released == "" {
		b.Skip("set STINY_TEST_RELEASED to the program of the first release")
	}
	seconds := secondsToImportPrague(b, binary(), "1400")
	b.ReportMetric(seconds, "cpu-s")
	b.ReportMetric(seconds/secondsToImportPrague(b, released, "1400"), "×released")
}

// The target is 12 times the time for 10 times the area.
func BenchmarkImportOfTenTimesTheArea(b *testing.B) {
	seconds := secondsToImportPrague(b, binary(), "3000")
	b.ReportMetric(seconds, "cpu-s")
	b.ReportMetric(seconds/secondsToImportPrague(b, binary(), "949"), "×tenth")
}
