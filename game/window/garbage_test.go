package window

import (
	"testing"
	"time"
)

func TestGarbageIsCollectedSeldomOnlyWhileFramesFollowEachOther(t *testing.T) {
	var limit garbageLimit
	began := time.Now()
	check := func(when string, after time.Duration, want int) {
		if got := limit.percentDue(began.Add(after)); got != want {
			t.Errorf("%s it is %d%%, not %d%%", when, got, want)
		}
	}
	check("before the first picture", time.Minute, garbageInMotion)
	limit.notePicture(began, false)
	check("between two frames", 50*time.Millisecond, garbageInMotion)
	check("while a set loads", time.Second, garbageAtRest)
	limit.notePicture(began, true)
	check("under a still picture", 0, garbageAtRest)
}
