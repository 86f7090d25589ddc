package ui

import (
	"errors"
	"strings"

	"github.com/atotto/clipboard"
)

// Why nothing could be pasted.
var (
	ErrNoClipboard    = errors.New("no program is installed that reads the clipboard")
	ErrEmptyClipboard = errors.New("there is no text on the clipboard")
)

func readClipboard() (string, error) {
	if clipboard.Unsupported {
		return "", ErrNoClipboard
	}
	// The programs that read it fail when it is empty or holds a picture, and that is no text either.
	text, _ := clipboard.ReadAll()
	return text, nil
}

// Paste returns the clipboard's text as one line. If there is none, it sets PasteFailure.
func (u *UI) Paste() string {
	text, err := u.Clipboard()
	line := strings.Join(strings.Fields(text), " ")
	if err == nil && line == "" {
		err = ErrEmptyClipboard
	}
	u.PasteFailure = err
	return line
}
