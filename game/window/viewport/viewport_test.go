package viewport

import (
	"errors"
	"image"
	"sync/atomic"
	"testing"
	"time"

	"stiny/game/stage"
	"stiny/scene/render"
)

// These tests are for the race detector too. The painter's fields have no lock, as the stage's have none, and every
// pixel is written by the goroutine that draws and read by the test.

// shade is a scene that fills the picture with one value.
type shade uint8

// broken is a scene that cannot be drawn.
const broken shade = 255

var errBroken = errors.New("the scene is broken")

func (shade) Compose(*stage.Stage) (*stage.Picture, error) { return &stage.Picture{}, nil }

type fakePainter struct {
	// needsRest has a scene be final only once it has rested.
	needsRest    bool
	frames, jobs int
	closed       bool
	pixels       map[*render.Output]*image.RGBA
	// stalled keeps frames from arriving, unless they are waited for.
	stalled atomic.Bool
}

func (p *fakePainter) begin(scene stage.Scene, quality render.Quality, resting bool, output *render.Output) frame {
	p.frames++
	if scene == broken {
		return frame{output: output, err: errBroken}
	}
	if p.pixels == nil {
		p.pixels = map[*render.Output]*image.RGBA{}
	}
	if p.pixels[output] == nil {
		p.pixels[output] = image.NewRGBA(image.Rect(0, 0, 16, 16))
	}
	for i := range p.pixels[output].Pix {
		p.pixels[output].Pix[i] = uint8(scene.(shade))
	}
	picture := &stage.Picture{Frame: render.Frame{Quality: quality, Still: resting}}
	return frame{picture: picture, output: output, final: resting || !p.needsRest, quick: true}
}

func (p *fakePainter) arrived(*frame) bool { return !p.stalled.Load() }

func (p *fakePainter) finish(f *frame) { f.pixels = p.pixels[f.output] }

func (p *fakePainter) do(job func(*stage.Stage)) {
	p.jobs++
	job(nil)
}

func (p *fakePainter) close() { p.closed = true }

// shadeOf requires that a frame is whole.
func shadeOf(t *testing.T, pixels *image.RGBA) shade {
	for _, value := range pixels.Pix {
		if value != pixels.Pix[0] {
			t.Fatalf("a frame has both %d and %d", pixels.Pix[0], value)
		}
	}
	return shade(pixels.Pix[0])
}

// next waits for a frame.
func next(t *testing.T, v *Viewport) (shade, error) {
	t.Helper()
	deadline := time.Now().Add(20 * time.Second)
	for time.Now().Before(deadline) {
		var got shade
		arrived, err := v.Receive(func(pixels *image.RGBA) { got = shadeOf(t, pixels) })
		if arrived || err != nil {
			return got, err
		}
		time.Sleep(time.Millisecond)
	}
	t.Fatal("no frame came")
	return 0, nil
}

func TestFramesComeWholeAndInOrderAndEndWithTheLastScene(t *testing.T) {
	const last shade = 250
	p := &fakePainter{}
	v := start(p, render.Low)
	var shown shade
	show := func(pixels *image.RGBA) {
		got := shadeOf(t, pixels)
		if got < shown {
			t.Errorf("%d came after %d", got, shown)
		}
		shown = got
	}
	jobs := 0
	for scene := shade(1); scene <= last; scene++ {
		v.SetQuality(render.Qualities[int(scene)%len(render.Qualities)])
		v.Ask(scene)
		if scene%25 == 0 {
			v.Do(func(*stage.Stage) { jobs++ })
		}
		if scene%3 == 0 {
			_, _ = v.Receive(show)
			_ = v.Quick()
		}
	}
	for shown != last {
		shown, _ = next(t, v)
	}
	v.Close()
	if !p.closed || jobs != p.jobs || !v.Quick() {
		t.Errorf("after %d jobs the painter is %+v", jobs, p)
	}
}

func TestAskingNeverWaitsForAReaderAndClosingDoesNotEither(t *testing.T) {
	p := &fakePainter{}
	v := start(p, render.Low)
	for scene := range shade(100) {
		v.Ask(scene)
		time.Sleep(100 * time.Microsecond)
	}
	v.Close()
	// One more than the buffers may be waiting for one, and one more for its turn.
	if !p.closed || p.frames > buffers+2 {
		t.Errorf("the painter is %+v", p)
	}
}

func TestASceneIsDrawnAgainOnceItHasRestedAndAfterAJob(t *testing.T) {
	v := start(&fakePainter{needsRest: true}, render.Low)
	defer v.Close()
	v.Ask(shade(1))
	for _, wantResting := range []bool{false, true} {
		_, _ = next(t, v)
		if resting := v.Shown().Frame.Still; resting != wantResting {
			t.Errorf("resting is %v", resting)
		}
	}
	v.SetQuality(render.High)
	v.Do(func(*stage.Stage) {})
	if got, _ := next(t, v); got != 1 || v.Shown().Frame.Quality != render.High {
		t.Errorf("after a job came %d, of %+v", got, v.Shown().Frame.Quality)
	}
}

func TestNothingIsDrawnTwiceOrWhileHidden(t *testing.T) {
	p := &fakePainter{}
	v := start(p, render.Low)
	v.Ask(shade(1))
	_, _ = next(t, v)
	v.Ask(shade(1))
	v.Hidden = true
	v.Ask(shade(2))
	v.Close()
	if p.frames != 1 {
		t.Errorf("%d frames were drawn", p.frames)
	}
}

func TestAFailedFrameKeepsTheLastPictureAndLosesNoBuffer(t *testing.T) {
	v := start(&fakePainter{}, render.Low)
	defer v.Close()
	for scene := range shade(2 * buffers) {
		v.Ask(scene)
		_, _ = next(t, v)
		shown := v.Shown()
		v.Ask(broken)
		if _, err := next(t, v); !errors.Is(err, errBroken) || v.Shown() != shown {
			t.Fatalf("got %v", err)
		}
	}
}

func TestTheNextFrameIsBegunWhileTheLastIsStillOnTheGPU(t *testing.T) {
	p := &fakePainter{}
	p.stalled.Store(true)
	v := start(p, render.Low)
	defer v.Close()
	// A send waits until the last scene has been taken, which Ask would replace.
	v.requests <- request{scene: shade(1)}
	v.requests <- request{scene: shade(2)}
	if got, _ := next(t, v); got != 1 || p.frames != 2 {
		t.Errorf("%d came after %d frames were begun", got, p.frames)
	}
	p.stalled.Store(false)
	if got, _ := next(t, v); got != 2 {
		t.Errorf("once the GPU had finished, %d came", got)
	}
}

func TestJobsNeverHoldUpTheWindowAndRunInOrder(t *testing.T) {
	const jobs = 100
	v := start(&fakePainter{}, render.Low)
	defer v.Close()
	release := make(chan struct{})
	v.Do(func(*stage.Stage) { <-release })
	done := make(chan int, jobs)
	for i := range jobs {
		v.Do(func(*stage.Stage) { done <- i })
	}
	close(release)
	for want := range jobs {
		if got := <-done; got != want {
			t.Fatalf("job %d ran in the place of %d", got, want)
		}
	}
}

func TestOnlyASoftwareRendererToilsAndOnlyWhileAJobLasts(t *testing.T) {
	v := start(&fakePainter{}, render.Low)
	defer v.Close()
	awaitToil := func(wanted bool) {
		t.Helper()
		for deadline := time.Now().Add(20 * time.Second); v.Toils() != wanted; time.Sleep(time.Millisecond) {
			if time.Now().After(deadline) {
				t.Errorf("toiling never became %t", wanted)
				return
			}
		}
	}
	release := make(chan struct{})
	v.patience = softwarePatience
	v.Do(func(*stage.Stage) { <-release })
	awaitToil(true)
	v.patience = 0
	if v.Toils() {
		t.Error("a GPU toils")
	}
	v.patience = softwarePatience
	close(release)
	awaitToil(false)
}

func TestNoFrameOfAnEarlierSceneIsShownAfterAClear(t *testing.T) {
	v := start(&fakePainter{}, render.Low)
	defer v.Close()
	v.Ask(shade(1))
	for len(v.frames) == 0 {
		time.Sleep(time.Millisecond)
	}
	v.Clear()
	arrived, err := v.Receive(func(*image.RGBA) { t.Error("the earlier scene is shown") })
	if arrived || err != nil || !v.IsClear() {
		t.Fatalf("arrived: %v, clear: %v, error: %v", arrived, v.IsClear(), err)
	}
	v.Ask(shade(1))
	if got, err := next(t, v); got != 1 || err != nil || v.IsClear() {
		t.Errorf("asked for again, it gives %d and %v, and is clear: %v", got, err, v.IsClear())
	}
}

func TestASceneThatWasWithdrawnDuringAJobIsNotDrawnAgain(t *testing.T) {
	p := &fakePainter{}
	v := start(p, render.Low)
	v.Ask(shade(1))
	_, _ = next(t, v)
	begun, withdrawn := make(chan struct{}), make(chan struct{})
	v.Do(func(*stage.Stage) {
		close(begun)
		<-withdrawn
	})
	<-begun
	v.Ask(nil)
	close(withdrawn)
	v.Close()
	if p.frames != 1 {
		t.Errorf("it was drawn %d times", p.frames)
	}
}

func TestClosingDoesTheJobsThatAreLeft(t *testing.T) {
	for range 20 {
		p := &fakePainter{}
		v := start(p, render.Low)
		v.Do(func(*stage.Stage) {})
		v.Close()
		if p.jobs != 1 {
			t.Fatalf("%d jobs were done", p.jobs)
		}
	}
}
