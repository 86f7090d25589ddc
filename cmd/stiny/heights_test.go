package main

import "os"

// No test may reach the public server of heights, in this process or in one that it starts. One that wants heights names its own server.
func init() { _ = os.Setenv("STINY_TERRAIN_URL", noTerrain) }
