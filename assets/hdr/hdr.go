// Package hdr reads Radiance pictures, in the run-length coding that panoramas
// are published in.
package hdr

import (
	"bytes"
	"errors"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// widest is the limit of a picture, in pixels.
const widest = 4096

// Picture is linear light, in rows from the top.
type Picture struct {
	Width, Height int
	Pixels        []mgl32.Vec3
}

var errDamaged = errors.New("it is not a whole run-length coded Radiance picture")

// Decode reads a file's contents.
func Decode(data []byte) (*Picture, error) {
	_, data, _ = bytes.Cut(data, []byte("\n\n"))
	size, data, _ := bytes.Cut(data, []byte("\n"))
	p := &Picture{}
	if _, err := fmt.Sscanf(string(size), "-Y %d +X %d", &p.Height, &p.Width); err != nil || min(p.Width, p.Height) < 1 || max(p.Width, p.Height) > widest {
		return nil, errDamaged
	}
	// A row is all its reds, then its greens, blues and exponents.
	row := make([]byte, 0, 4*p.Width+128)
	for range p.Height {
		if !bytes.HasPrefix(data, []byte{2, 2, byte(p.Width >> 8), byte(p.Width)}) {
			return nil, errDamaged
		}
		for row, data = row[:0], data[4:]; len(row) < 4*p.Width; {
			switch {
			case len(data) > 1 && data[0] > 128:
				row, data = append(row, bytes.Repeat(data[1:2], int(data[0])-128)...), data[2:]
			case len(data) > 1 && len(data) > int(data[0]):
				row, data = append(row, data[1:1+data[0]]...), data[1+data[0]:]
			default:
				return nil, errDamaged
			}
		}
		for x := range p.Width {
			scale := float32(math.Ldexp(1, int(row[3*p.Width+x])-136))
			p.Pixels = append(p.Pixels, mgl32.Vec3{float32(row[x]), float32(row[p.Width+x]), float32(row[2*p.Width+x])}.Mul(scale))
		}
	}
	return p, nil
}
