package harmless

import (
	"io"
	"sync"
	"unicode/utf8"
)

// Writer passes all that is written to it through Text. It is safe for concurrent use.
type Writer struct {
	mu  sync.Mutex
	out io.Writer
	// pending is the end of the last write, if only the next can tell what it is.
	pending string
}

// NewWriter returns a Writer, which must be flushed after the last write.
func NewWriter(out io.Writer) *Writer { return &Writer{out: out} }

// Unwrap returns the stream underneath, for a caller that means to command the terminal.
func (w *Writer) Unwrap() io.Writer { return w.out }

// Write holds back only a character that is cut in two, or a carriage return that may begin a line break.
func (w *Writer) Write(data []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	text := w.pending + string(data)
	end := decidedLength(text)
	w.pending = text[end:]
	if _, err := io.WriteString(w.out, Text(text[:end])); err != nil {
		return 0, err
	}
	return len(data), nil
}

// Flush writes what was held back.
func (w *Writer) Flush() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.pending == "" {
		return nil
	}
	_, err := io.WriteString(w.out, Text(w.pending))
	w.pending = ""
	return err
}

// decidedLength is how much of a text can be escaped without knowing what follows it.
func decidedLength(text string) int {
	for at := max(len(text)-utf8.UTFMax+1, 0); at < len(text); at++ {
		if !utf8.FullRuneInString(text[at:]) || text[at:] == "\r" {
			return at
		}
	}
	return len(text)
}
