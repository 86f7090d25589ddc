package main

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"stiny/assets/survey"
	"stiny/engine"
	"stiny/engine/district"
)

// seed is always decimal, so that 010 is ten.
type seed engine.Seed

func (s *seed) UnmarshalText(text []byte) error {
	number, err := strconv.ParseUint(string(text), 10, 64)
	if err != nil {
		return fmt.Errorf("%q is not a whole number of 0 or more", text)
	}
	*s = seed(number)
	return nil
}

// dollars is money that the flag parser reads as text, never as JSON.
type dollars struct {
	Money engine.Money
}

func (d *dollars) UnmarshalText(text []byte) error { return d.Money.UnmarshalText(text) }

// size is WIDTHxHEIGHT in pixels.
type size image.Point

func (s *size) UnmarshalText(text []byte) error {
	const smallest, largest = 200, 8192
	plain := strings.NewReplacer("×", "x", "X", "x").Replace(string(text))
	width, height, _ := strings.Cut(plain, "x")
	// What is no number is 0, and so too small.
	s.X, _ = strconv.Atoi(strings.TrimSpace(width))
	s.Y, _ = strconv.Atoi(strings.TrimSpace(height))
	if min(s.X, s.Y) < smallest || max(s.X, s.Y) > largest {
		return fmt.Errorf("%q is not a size like 1280x720, with sides from %d to %d", text, smallest, largest)
	}
	return nil
}

// latLon is a place in any form that people paste.
type latLon district.LatLon

func (l *latLon) UnmarshalText(text []byte) error {
	at, err := survey.ParsePlace(string(text))
	*l = latLon(at)
	return err
}
