package ui

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"stiny/game/controls"
)

const (
	// longestTick keeps a stall from making everything jump.
	longestTick = 250 * time.Millisecond
	// dragThreshold is how many pixels the pointer may slip in a click.
	dragThreshold = 5
	// A held Backspace repeats after a delay.
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 35 * time.Millisecond
)

// Key is a key of the keyboard.
type Key = ebiten.Key

// Input is what the user did in a tick.
type Input struct {
	// Elapsed is the length of the tick.
	Elapsed time.Duration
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

	readAt time.Time
	// pressedAt is where the main button went down.
	pressedAt image.Point
	// owesPress is true if a press has been put off to the next tick.
	owesPress bool
	// nextRepeat is when a held Backspace next repeats.
	nextRepeat time.Time
}

// ReadInput asks the window for this tick's input, given the last tick's.
func ReadInput(last Input) Input {
	now := time.Now()
	_, wheel := ebiten.Wheel()
	in := Input{
		Elapsed:    min(now.Sub(last.readAt), longestTick),
		Pointer:    image.Pt(ebiten.CursorPosition()),
		Down:       ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
		Pressed:    inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft),
		Released:   inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft),
		Turning:    ebiten.IsMouseButtonPressed(ebiten.MouseButtonRight) || ebiten.IsMouseButtonPressed(ebiten.MouseButtonMiddle),
		Wheel:      float32(wheel),
		Keys:       inpututil.AppendJustPressedKeys(nil),
		Held:       inpututil.AppendPressedKeys(nil),
		Typed:      ebiten.AppendInputChars(nil),
		readAt:     now,
		pressedAt:  last.pressedAt,
		nextRepeat: last.nextRepeat,
	}
	in.separateClicks(last)
	in.followDrag(last)
	in.repeatBackspace()
	return in
}

// IsDragging is true from when the pointer slips with a button down, up to the tick in which that is let go.
func (in *Input) IsDragging() bool { return in.Dragged && (in.Down || in.Released) || in.Turning }

// separateClicks is for a slow tick, in which one click ends and the next begins. It ends the first where the pointer was, and puts the
// second off by a tick. The first would otherwise be lost, and the second taken twice.
func (in *Input) separateClicks(last Input) {
	wasHeld := last.Down && !last.Released
	switch {
	case last.owesPress:
		in.Released = in.Released || !in.Down
		in.Down = true
		in.Pressed = true
	case wasHeld && in.Pressed:
		in.Pointer = last.Pointer
		in.Down = false
		in.Pressed = false
		in.Released = true
		in.owesPress = true
	}
}

func (in *Input) followDrag(last Input) {
	if last.Down || last.Turning {
		in.Motion = in.Pointer.Sub(last.Pointer)
	}
	if in.Pressed {
		in.pressedAt = in.Pointer
	} else {
		in.Dragged = last.Dragged
	}
	slip := image.Rectangle{Min: in.pressedAt, Max: in.pressedAt}.Inset(-dragThreshold)
	if in.Down && !in.Pointer.In(slip) {
		in.Dragged = true
	}
}

func (in *Input) repeatBackspace() {
	switch {
	case slices.Contains(in.Keys, ebiten.KeyBackspace):
		in.nextRepeat = in.readAt.Add(repeatDelay)
	case slices.Contains(in.Held, ebiten.KeyBackspace) && in.readAt.After(in.nextRepeat):
		in.Keys = append(in.Keys, ebiten.KeyBackspace)
		in.nextRepeat = in.readAt.Add(repeatInterval)
	}
}

// take reports whether a key was pressed, and uses it up.
func (in *Input) take(key Key) bool {
	i := slices.Index(in.Keys, key)
	if i < 0 {
		return false
	}
	in.Keys = slices.Delete(in.Keys, i, i+1)
	return true
}

// takeCommand is take for Ctrl or Command with a capital letter, wherever the user's keyboard has that.
func (in *Input) takeCommand(letter string) bool {
	i := slices.IndexFunc(in.Keys, func(key Key) bool { return controls.Current().Caption(bindingName(key)) == letter })
	return i >= 0 && in.holdsCommand() && in.take(in.Keys[i])
}

func (in *Input) holdsCommand() bool {
	command := in.holdsAny(ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight)
	// Ctrl with the right Alt is AltGr, which types a letter.
	return command && !in.holdsAny(ebiten.KeyAltRight)
}

func (in *Input) holdsAny(keys ...Key) bool {
	for _, key := range keys {
		if slices.Contains(in.Held, key) || slices.Contains(in.Keys, key) {
			return true
		}
	}
	return false
}
