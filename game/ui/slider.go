package ui

import (
	"math"
	"time"
)

// Meter shows a share from 0 to 1, level with the middle of r.
func (u *UI) Meter(r Rect, share float32) {
	track := r.Centre(r.W, 4)
	u.Fill(track, 2, Line)
	u.Fill(track.CutLeft(track.W*clampShare(share)), 2, Accent)
}

// Sweep is a meter for work that cannot tell how far it is.
func (u *UI) Sweep(r Rect) {
	// Each step repaints the window, which on a software renderer takes time from the work itself.
	const period, step = 6 * time.Second, time.Second / 4
	u.KeepAwake()
	track := r.Centre(r.W, 4)
	u.Fill(track, 2, Line)
	phase := 2 * math.Pi * u.clock.Truncate(step).Seconds() / period.Seconds()
	length := track.W / 4
	track.CutLeft((track.W - length) * float32(1-math.Cos(phase)) / 2)
	u.Fill(track.CutLeft(length), 2, Accent)
}

// Slider edits a share from 0 to 1, and reports whether it is being moved. A key moves it on by a tenth.
func (u *UI) Slider(id ID, r Rect, share *float32) bool {
	held := u.controlZone(id, r, true).Held
	byKey := u.keyPressed == id
	switch {
	case held:
		*share = u.PointerIn(r)[0]
	case byKey:
		*share = float32(math.Mod(float64(*share)+0.1, 1))
	}
	u.Meter(r, *share)
	knob := Rect{X: r.X + r.W*(*share), Y: r.Y, H: r.H}
	u.Fill(knob.Centre(14, 14), 7, Ink)
	return held || byKey
}
