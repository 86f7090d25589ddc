package ledger

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"math"
	"os"
	"time"

	"stiny/engine"
	"stiny/engine/fault"
)

type kind string

const (
	reserve  kind = "reserve"
	settle   kind = "settle"
	campaign kind = "campaign"
	release  kind = "release"
)

// formats has the version that each type of line came with, and is written with. So older programs can
// share the file until it holds something that they would misread.
var formats = map[kind]int{reserve: 1, settle: 1, campaign: 1, release: 2}

type line struct {
	Format int            `json:"format"`
	Kind   kind           `json:"type"`
	At     time.Time      `json:"at"`
	ID     string         `json:"id,omitempty"`
	Model  engine.ModelID `json:"model,omitempty"`
	// Reserved is on both lines of a call.
	Reserved  engine.Money `json:"reserved_usd,omitempty"`
	Cost      engine.Money `json:"cost_usd,omitempty"`
	Unsettled engine.Money `json:"unsettled_usd,omitempty"`
}

// catchUp applies the lines that have been added since the file was last read, by any process.
func (l *Ledger) catchUp(file *os.File) error {
	info, err := file.Stat()
	if err != nil {
		return err
	}
	// A user may have removed or replaced the file in the meantime.
	if !os.SameFile(info, l.file) || info.Size() < l.bytesRead {
		l.startOver(info)
	}
	unread := bufio.NewReader(io.NewSectionReader(file, l.bytesRead, math.MaxInt64-l.bytesRead))
	for {
		raw, err := unread.ReadBytes('\n')
		if errors.Is(err, io.EOF) {
			return l.mendEnd(file, raw)
		}
		if err != nil {
			return err
		}
		if err := l.readLine(raw); err != nil {
			return err
		}
	}
}

func (l *Ledger) startOver(file os.FileInfo) {
	l.file = file
	l.bytesRead = 0
	l.linesRead = 0
	l.released = time.Time{}
	clear(l.accounts)
	clear(l.underWay)
	clear(l.overruns)
}

func (l *Ledger) readLine(raw []byte) error {
	if text := trimmed(raw); len(text) > 0 {
		entry, err := parse(text, l.linesRead+1)
		if err != nil {
			return err
		}
		l.apply(entry)
	}
	l.bytesRead += int64(len(raw))
	l.linesRead++
	return nil
}

// mendEnd takes what follows the last line break. It ends a whole line, and cuts off a torn one.
func (l *Ledger) mendEnd(file *os.File, raw []byte) error {
	if len(raw) == 0 {
		return nil
	}
	if isTorn(trimmed(raw)) {
		// No spending is lost: the line's request was not yet sent, or its worst case still stands.
		return os.Truncate(l.path, l.bytesRead)
	}
	if err := l.readLine(raw); err != nil {
		return err
	}
	added, err := file.WriteString("\n")
	l.bytesRead += int64(added)
	return err
}

// trimmed drops what an editor may add, and the zeros that a power cut can leave.
func trimmed(raw []byte) []byte { return bytes.Trim(raw, "\ufeff\x00 \t\r\n") }

// isTorn reports whether text is what a crash leaves: the beginning of a line.
func isTorn(text []byte) bool {
	err := json.NewDecoder(bytes.NewReader(text)).Decode(&json.RawMessage{})
	return errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF)
}

func parse(text []byte, number int) (line, error) {
	var entry line
	err := json.Unmarshal(text, &entry)
	known, exists := formats[entry.Kind]
	if err == nil && exists && entry.Format == known {
		return entry, nil
	}
	if entry.Format > 1 {
		return entry, fault.New("line %d has ledger format %d, and this version cannot read it; update stiny", number, entry.Format)
	}
	return entry, fault.New("line %d is damaged; mend or remove it", number)
}

func (l *Ledger) apply(entry line) {
	switch entry.Kind {
	case reserve:
		l.applyReservation(entry)
	case settle:
		l.applySettlement(entry)
	case release:
		l.applyRelease(entry)
	case campaign:
		clear(l.accounts)
		clear(l.underWay)
	}
}

func (l *Ledger) applyReservation(entry line) {
	l.underWay[entry.ID] = true
	account := l.accounts[entry.Model]
	account.Calls++
	account.Unsettled += entry.Reserved
	l.accounts[entry.Model] = account
}

func (l *Ledger) applySettlement(entry line) {
	account := l.accounts[entry.Model]
	// A release or a new campaign may have ended the reservation already.
	if l.underWay[entry.ID] {
		delete(l.underWay, entry.ID)
		account.Unsettled -= entry.Reserved
	}
	account.Cost += entry.Cost
	account.Unsettled += entry.Unsettled
	l.accounts[entry.Model] = account
	if entry.Cost > entry.Reserved {
		l.overruns[entry.Model] = max(l.overruns[entry.Model], entry.Cost)
	}
}

func (l *Ledger) applyRelease(entry line) {
	for model, account := range l.accounts {
		account.Unsettled = 0
		l.accounts[model] = account
	}
	clear(l.underWay)
	l.released = entry.At
}
