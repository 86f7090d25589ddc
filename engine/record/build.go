package record

import (
	"runtime/debug"
	"sync"
)

// Build identifies the program that made a run. Commit is empty if the program
// was built without version control.
type Build struct {
	Commit   string `json:"commit"`
	Modified bool   `json:"modified"`
}

// ThisBuild is the running program's.
var ThisBuild = sync.OnceValue(readBuild)

func readBuild() Build {
	var build Build
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return build
	}
	for _, setting := range info.Settings {
		switch setting.Key {
		case "vcs.revision":
			build.Commit = setting.Value
		case "vcs.modified":
			build.Modified = setting.Value == "true"
		}
	}
	return build
}
