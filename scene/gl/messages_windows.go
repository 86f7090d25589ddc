package gl

import (
	"fmt"
	"math"
	"unsafe"

	"golang.org/x/sys/windows"
)

const (
	pmRemove           = 0x0001
	qsAllInput         = 0x04ff
	mwmoInputAvailable = 0x0004
	wmClose            = 0x0010
	// gwlpWndProc is -4.
	gwlpWndProc = ^uintptr(3)
)

// windowMessage is MSG.
type windowMessage struct {
	window         uintptr
	kind           uint32
	wParam, lParam uintptr
	time           uint32
	x, y           int32
	_              uint32
}

// messagePump reads the messages of the context's thread between its jobs. Windows sends a broadcast, or a change of keyboard
// layout, to hidden windows too, and the sender waits until each has answered. That includes any window that the driver makes.
type messagePump struct {
	// announced is a semaphore that counts the jobs on their way. Windows can wait for it and for messages at once, which it
	// cannot do with a channel.
	announced uintptr
}

func newMessagePump() (messagePump, error) {
	semaphore, _, err := kernel32.NewProc("CreateSemaphoreW").Call(0, 0, math.MaxInt32, 0)
	if semaphore == 0 {
		return messagePump{}, fmt.Errorf("cannot make a semaphore: %w", err)
	}
	return messagePump{announced: semaphore}, nil
}

func (m messagePump) announceJob() {
	call(kernel32, "ReleaseSemaphore", m.announced, 1, 0)
}

func (m messagePump) awaitJob() {
	// The wait returns the index of the handle that ended it. Messages come after the one handle.
	const messageArrived = 1
	handles := []uintptr{m.announced}
	for {
		// The wait prefers a job to a message, so messages are read first, or a stream of jobs would starve them.
		dispatchMessages()
		reason := call(user32, "MsgWaitForMultipleObjectsEx",
			1, uintptr(unsafe.Pointer(&handles[0])), windows.INFINITE, qsAllInput, mwmoInputAvailable)
		if uint32(reason) != messageArrived {
			return
		}
	}
}

func (m messagePump) closePump() {
	call(kernel32, "CloseHandle", m.announced)
}

// dispatchMessages empties the queue of this thread. Peeking also answers the messages whose senders wait.
func dispatchMessages() {
	message := &windowMessage{}
	for {
		found := call(user32, "PeekMessageW", uintptr(unsafe.Pointer(message)), 0, 0, 0, pmRemove)
		if uint32(found) == 0 {
			return
		}
		call(user32, "DispatchMessageW", uintptr(unsafe.Pointer(message)))
	}
}

// keepOpen has a window ignore WM_CLOSE. A program that asks all windows to close would otherwise destroy it under its context.
func keepOpen(window uintptr) {
	call(user32, "SetWindowLongPtrW", window, gwlpWndProc, ignoreClose)
}

// ignoreClose is a window procedure. It is made once, because Go never frees a callback.
var ignoreClose = windows.NewCallback(func(window, kind, wParam, lParam uintptr) uintptr {
	if uint32(kind) == wmClose {
		return 0
	}
	return call(user32, "DefWindowProcW", window, kind, wParam, lParam)
})
