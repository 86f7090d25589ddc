package main

// roomForGarbage is never written to, so the system gives it no memory. But the collector
// counts it as live, and so waits for as much garbage.
var roomForGarbage []byte

// collectLessOften is for commands that play many matches between bots. Each match makes about as much garbage
// as such a process keeps, so the collector would otherwise run once a match and take a sixth of the time.
func collectLessOften() {
	const room = 48 << 20
	roomForGarbage = make([]byte, room)
}
