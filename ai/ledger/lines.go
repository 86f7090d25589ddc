package ledger

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"stiny/engine"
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

func (l *Ledger) catchUp(file *os.File) error {
	info, err := file.Stat()
	if err != nil {
		return err
	}
	// A user may have removed or replaced the file since it was last read.
	if !os.SameFile(info, l.file) || info.Size() < l.read {
		l.file, l.read, l.lines = info, 0, 0
		l.apply(line{Kind: campaign})
		l.released = time.Time{}
		clear(l.overruns)
	}
	for reader := bufio.NewReader(io.NewSectionReader(file, l.read, 1<<62)); ; {
		raw, err := reader.ReadBytes('\n')
		// A power cut can leave zeros.
		text := bytes.Trim(raw, "\ufeff\x00 \t\r\n")
		switch {
		case err != nil && !errors.Is(err, io.EOF):
			return err
		case len(raw) == 0:
			return nil
		case err != nil && torn(text):
			// Its request was not yet sent, or its worst case not yet released.
			return os.Truncate(l.path, l.read)
		case len(text) > 0:
			entry, err := parse(text, l.lines+1)
			if err != nil {
				return err
			}
			l.apply(entry)
		}
		l.read, l.lines = l.read+int64(len(raw)), l.lines+1
		if err != nil {
			added, err := file.WriteString("\n")
			l.read += int64(added)
			return err
		}
	}
}

// torn reports whether text is what a crash leaves: the beginning of a line.
func torn(text []byte) bool {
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
		return entry, fmt.Errorf("line %d has ledger format %d, and this version cannot read it; update stiny", number, entry.Format)
	}
	return entry, fmt.Errorf("line %d is damaged; mend or remove it", number)
}

func (l *Ledger) apply(entry line) {
	account := l.accounts[entry.Model]
	switch entry.Kind {
	case campaign:
		clear(l.accounts)
		clear(l.open)
		return
	case release:
		for model, a := range l.accounts {
			a.Unsettled = 0
			l.accounts[model] = a
		}
		clear(l.open)
		l.released = entry.At
		return
	case reserve:
		l.open[entry.ID], account.Calls, account.Unsettled = true, account.Calls+1, account.Unsettled+entry.Reserved
	case settle:
		if l.open[entry.ID] {
			account.Unsettled -= entry.Reserved
		}
		delete(l.open, entry.ID)
		if entry.Cost > entry.Reserved {
			l.overruns[entry.Model] = max(l.overruns[entry.Model], entry.Cost)
		}
		account.Cost, account.Unsettled = account.Cost+entry.Cost, account.Unsettled+entry.Unsettled
	}
	l.accounts[entry.Model] = account
}
