package main

import (
	"errors"
	"fmt"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"stiny/assets/survey"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/game/settings"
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

// asSetting is nil for a flag that was not given.
func asSetting(d *dollars) *settings.Dollars {
	if d == nil {
		return nil
	}
	return new(settings.InDollars(d.Money))
}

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

// popWords takes a value, with those words after it that are the rest of it, so that it needs no quotes.
func popWords(ctx *kong.DecodeContext, kind string, rest *regexp.Regexp) (string, error) {
	var text string
	if err := ctx.Scan.PopValueInto(kind, &text); err != nil {
		return "", err
	}
	for !ctx.Scan.Peek().IsEOL() && rest.MatchString(ctx.Scan.Peek().String()) {
		text += " " + ctx.Scan.Pop().String()
	}
	return text, nil
}

var (
	unitOfLength      = regexp.MustCompile(`(?i)^k?m$`)
	writtenLength     = regexp.MustCompile(`(?i)^([-+]?\d{0,6}\.?\d{1,6}) ?(k?)m?$`)
	partOfCoordinates = regexp.MustCompile(`(?i)^[-+−]?[\d.,;°'"′″nsew]*[\d,;°'"′″nsew]$`)
	startsNegative    = regexp.MustCompile(`^-\d`)
)

// metres is a length, written like 800, 800m or 1.5km.
type metres float32

func (m *metres) Decode(ctx *kong.DecodeContext) error {
	text, err := popWords(ctx, "length", unitOfLength)
	if err != nil {
		return err
	}
	parts := writtenLength.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil {
		return fmt.Errorf("%q is not a length like 800, 800m or 1.5km", text)
	}
	number, err := strconv.ParseFloat(parts[1], 64)
	if parts[2] != "" {
		number *= 1000
	}
	*m = metres(number)
	return err
}

// latLon is a place in any form that people paste.
type latLon district.LatLon

func (l *latLon) Decode(ctx *kong.DecodeContext) error {
	text, err := popWords(ctx, "place", partOfCoordinates)
	if err != nil {
		return err
	}
	at, err := survey.ParsePlace(text)
	if errors.Is(err, survey.ErrNotAPlace) {
		return fmt.Errorf("%w; names are not looked up, so find the place on openstreetmap.org, "+
			"and give --center the address of that page, in quotes", err)
	}
	*l = latLon(at)
	return err
}

// withSouthernPlace keeps the place in `map fetch -33.92,18.42` from being taken for a flag.
func withSouthernPlace(args []string) []string {
	if len(args) > 2 && args[0] == "map" && args[1] == "fetch" && startsNegative.MatchString(args[2]) {
		return slices.Concat(args[:2], []string{"--center"}, args[2:])
	}
	return args
}
