// Package hdr reads Radiance pictures, in the run-length coding that panoramas
// are published in. A file's bytes go in, and pixels of linear light come out.
package hdr

import (
	"bytes"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/fault"
)

// maxSide is the limit of a picture, in pixels.
const maxSide = 4096

// A row holds all its reds, then its greens, its blues and its exponents.
const (
	redPlane = iota
	greenPlane
	bluePlane
	exponentPlane
	planes
)

const (
	// exponentBias includes the eight bits of the mantissa, which is stored as a whole number.
	exponentBias = 128 + 8
	// longestLiteral is the highest count of bytes that are stored as they are. A higher count marks a run of one byte.
	longestLiteral = 128
)

// Picture is linear light, in rows from the top.
type Picture struct {
	Width, Height int
	Pixels        []mgl32.Vec3
}

var errDamaged = fault.New("it is not a whole run-length coded Radiance picture")

// Decode reads a file's contents.
func Decode(data []byte) (*Picture, error) {
	_, afterHeader, _ := bytes.Cut(data, []byte("\n\n"))
	sizeLine, rows, _ := bytes.Cut(afterHeader, []byte("\n"))
	picture := &Picture{}
	_, err := fmt.Sscanf(string(sizeLine), "-Y %d +X %d", &picture.Height, &picture.Width)
	if err != nil || min(picture.Width, picture.Height) < 1 || max(picture.Width, picture.Height) > maxSide {
		return nil, errDamaged
	}
	reader := rowReader{data: rows, width: picture.Width}
	for range picture.Height {
		if err := reader.readRow(); err != nil {
			return nil, err
		}
		for x := range picture.Width {
			picture.Pixels = append(picture.Pixels, reader.pixel(x))
		}
	}
	return picture, nil
}

type rowReader struct {
	// data is what has not been read yet.
	data  []byte
	width int
	// row is the last row read, unpacked.
	row []byte
}

func (r *rowReader) readRow() error {
	rowMark := []byte{2, 2, byte(r.width >> 8), byte(r.width)}
	if !bytes.HasPrefix(r.data, rowMark) {
		return errDamaged
	}
	r.data = r.data[len(rowMark):]
	r.row = r.row[:0]
	for len(r.row) < planes*r.width {
		if err := r.readPacket(); err != nil {
			return err
		}
	}
	return nil
}

func (r *rowReader) readPacket() error {
	if len(r.data) < 2 {
		return errDamaged
	}
	count := int(r.data[0])
	body := r.data[1:]
	switch {
	case count > longestLiteral:
		r.row = append(r.row, bytes.Repeat(body[:1], count-longestLiteral)...)
		r.data = body[1:]
	case count <= len(body):
		r.row = append(r.row, body[:count]...)
		r.data = body[count:]
	default:
		return errDamaged
	}
	return nil
}

func (r *rowReader) pixel(x int) mgl32.Vec3 {
	mantissas := mgl32.Vec3{
		float32(r.row[redPlane*r.width+x]),
		float32(r.row[greenPlane*r.width+x]),
		float32(r.row[bluePlane*r.width+x]),
	}
	exponent := int(r.row[exponentPlane*r.width+x]) - exponentBias
	return mantissas.Mul(float32(math.Ldexp(1, exponent)))
}
