package controls

import "sync/atomic"

// Keyboard is a user's keys: what they do, and what is printed on them. The zero value is the defaults on a US keyboard.
type Keyboard struct {
	Bindings
	Layout
}

// current is read by the thread that draws the scene too.
var current atomic.Pointer[Keyboard]

// Current is the keyboard of the process, which the widgets obey and the texts name.
func Current() Keyboard {
	if keyboard := current.Load(); keyboard != nil {
		return *keyboard
	}
	return Keyboard{}
}

// Use sets the bindings of the process.
func Use(bindings Bindings) { current.Store(&Keyboard{Bindings: bindings, Layout: Current().Layout}) }

// UseLayout sets its layout.
func UseLayout(layout Layout) { current.Store(&Keyboard{Bindings: Current().Bindings, Layout: layout}) }
