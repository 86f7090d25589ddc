package osm

import (
	"bufio"
	"compress/bzip2"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"unicode"

	"stiny/engine/fault"
)

const bufferSize = 64 << 10

// scanText streams XML or JSON, which may be compressed.
func (s *source) scanText(file *watchedFile, visit func(*element) error) error {
	unpacked, err := unpack(bufio.NewReaderSize(file, bufferSize))
	if err != nil {
		return damaged(err)
	}
	text := &limitedText{ctx: file.ctx, text: unpacked, limits: s.limits}
	err = parse(bufio.NewReaderSize(text, bufferSize), func(e *element) error {
		text.sinceElement = 0
		return visit(e)
	})
	if text.refusal != nil {
		return text.refusal
	}
	return err
}

// unpack goes by a file's first bytes, since a browser may unpack one and keep its name.
func unpack(file *bufio.Reader) (io.Reader, error) {
	const bzipMark, gzipMark = "BZ", "\x1f\x8b"
	// A file that is too short is refused by the parser.
	mark, _ := file.Peek(len(gzipMark))
	switch string(mark) {
	case bzipMark:
		return bzip2.NewReader(file), nil
	case gzipMark:
		return gzip.NewReader(file)
	default:
		return file, nil
	}
}

// parse tells XML from JSON by their first character, since a compressed file's name does not say.
func parse(text *bufio.Reader, visit func(*element) error) error {
	const byteOrderMark = '\ufeff'
	for {
		first, _, err := text.ReadRune()
		switch {
		case errors.Is(err, io.EOF):
			return ErrEmpty
		case err != nil:
			return damaged(err)
		case first == byteOrderMark || unicode.IsSpace(first):
			continue
		}
		// A character that was just read can always be put back.
		_ = text.UnreadRune()
		switch first {
		case '<':
			return scanXML(text, visit)
		case '{':
			return scanJSON(text, visit)
		default:
			return fault.New("it is not XML or JSON in UTF-8; download it again")
		}
	}
}

// limitedText refuses a text that is too long, or that has so much between two elements that it would fill the memory.
type limitedText struct {
	// ctx is watched here too, since a few bytes of a file may unpack to very many.
	ctx                 context.Context
	text                io.Reader
	limits              limits
	total, sinceElement int64
	// refusal outlives the wrapping of errors by a parser.
	refusal error
}

func (t *limitedText) Read(buffer []byte) (int, error) {
	switch {
	case t.total > t.limits.text:
		t.refusal = t.limits.errTooLong
	case t.sinceElement > t.limits.object:
		t.refusal = errHugeObject
	default:
		t.refusal = t.ctx.Err()
	}
	if t.refusal != nil {
		return 0, t.refusal
	}
	count, err := t.text.Read(buffer)
	t.total += int64(count)
	t.sinceElement += int64(count)
	return count, err
}
