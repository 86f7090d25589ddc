package ui

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Key is a key of the keyboard.
type Key = ebiten.Key

// Input is what the user did in a tick.
type Input struct {
	// Pointer is in pixels, and Motion is how far it was dragged.
	Pointer, Motion image.Point
	// Down, Pressed and Released are of the main button.
	Down, Pressed, Released bool
	// Dragged is true once the pointer has moved since the button went down.
	Dragged bool
	// Turning is true while the second or the middle button is down.
	Turning bool
	Wheel   float32
	// Keys were pressed in this tick, or repeat in it. Held are down.
	Keys, Held []Key
	Typed      []rune

	// grabbed is where the main button went down.
	grabbed image.Point
	// repeat is when a held key next repeats.
	repeat time.Time
}

// ReadInput returns this tick's input, given the last tick's.
func ReadInput(last Input) Input {
	const delay, interval = 400 * time.Millisecond, 35 * time.Millisecond
	_, wheel := ebiten.Wheel()
	in := Input{
		Pointer:  image.Pt(ebiten.CursorPosition()),
		Down:     ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
		Pressed:  inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft),
		Released: inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft),
		Turning:  ebiten.IsMouseButtonPressed(ebiten.MouseButtonRight) || ebiten.IsMouseButtonPressed(ebiten.MouseButtonMiddle),
		Wheel:    float32(wheel),
		Keys:     inpututil.AppendJustPressedKeys(nil),
		Held:     inpututil.AppendPressedKeys(nil),
		Typed:    ebiten.AppendInputChars(nil),
	}
	if last.Down || last.Turning {
		in.Motion = in.Pointer.Sub(last.Pointer)
	}
	if in.grabbed = last.grabbed; in.Pressed {
		in.grabbed = in.Pointer
	}
	in.Dragged = last.Dragged && !in.Pressed || in.Down && !in.Pointer.In(image.Rectangle{in.grabbed, in.grabbed}.Inset(-5))
	switch in.repeat = last.repeat; {
	case slices.Contains(in.Keys, ebiten.KeyBackspace):
		in.repeat = time.Now().Add(delay)
	case slices.Contains(in.Held, ebiten.KeyBackspace) && time.Now().After(in.repeat):
		in.Keys, in.repeat = append(in.Keys, ebiten.KeyBackspace), time.Now().Add(interval)
	}
	return in
}
