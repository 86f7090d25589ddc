package main

import "runtime"

// collectLessOften is for commands that play many matches between bots. Each match makes about as much garbage as such
// a process keeps, so the collector would otherwise run once a match and take a sixth of the time. It counts a block
// that is never written to as live, and so waits for as much garbage, until the returned function is called.
func collectLessOften() (asUsual func()) {
	block := make([]byte, 48<<20)
	return func() { runtime.KeepAlive(block) }
}
