package gl

import (
	"sync"
	"testing"
	"unsafe"

	"golang.org/x/sys/windows"

	"stiny/tools/testenv"
)

// openWithWindow returns a context, and the hidden window that it draws through.
func openWithWindow(t *testing.T) (*Context, uintptr) {
	t.Helper()
	context, err := NewContext()
	if err != nil {
		testenv.Lack(t, "OpenGL 3.3")
	}
	t.Cleanup(context.Close)
	var window uintptr
	err = context.Do(func() error {
		device := call(opengl32, "wglGetCurrentDC")
		window = call(user32, "WindowFromDC", device)
		return nil
	})
	if err != nil || window == 0 {
		t.Fatalf("found no hidden window: %v", err)
	}
	return context, window
}

// mustAnswer sends a message from another thread and waits for the answer, as a program that broadcasts does.
func mustAnswer(t *testing.T, window, message uintptr) {
	t.Helper()
	// The limit only keeps a failure from hanging.
	const limitMilliseconds = 20_000
	var result uintptr
	answered := call(user32, "SendMessageTimeoutW", window, message, 0, 0, 0, limitMilliseconds, uintptr(unsafe.Pointer(&result)))
	if answered == 0 {
		t.Fatalf("the hidden window did not answer message %#x", message)
	}
}

func TestTheHiddenWindowAnswersWhileNothingIsDrawn(t *testing.T) {
	const wmSettingChange = 0x1a
	_, window := openWithWindow(t)
	mustAnswer(t, window, wmSettingChange)
	// The first might have been read on the way out of the last job.
	mustAnswer(t, window, wmSettingChange)
}

func TestAnotherProgramCannotCloseTheHiddenWindow(t *testing.T) {
	_, window := openWithWindow(t)
	mustAnswer(t, window, wmClose)
	if !windows.IsWindow(windows.HWND(window)) {
		t.Error("the hidden window is gone")
	}
}

func TestNoJobIsLostAmongMessages(t *testing.T) {
	const wmNull, senders, jobsEach = 0, 8, 200
	context, window := openWithWindow(t)
	ran := 0
	var group sync.WaitGroup
	for range senders {
		group.Go(func() {
			for range jobsEach {
				call(user32, "PostMessageW", window, wmNull, 0, 0)
				err := context.Do(func() error {
					ran++
					return nil
				})
				if err != nil {
					t.Error(err)
				}
			}
		})
	}
	group.Wait()
	if ran != senders*jobsEach {
		t.Errorf("%d jobs ran, want %d", ran, senders*jobsEach)
	}
	mustAnswer(t, window, wmNull)
}
