// Package ledger is the account of every paid call, shared by all processes. The
// worst case of a request is written down before it is sent, so neither a crash
// nor another process can take a campaign over its cap.
package ledger

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"stiny/engine"
	"stiny/engine/fault"
)

// Account is what one model has cost. A request that is under way, or whose
// usage was never reported, is unsettled at its worst case.
type Account struct {
	Calls     int          `json:"calls"`
	Cost      engine.Money `json:"cost_usd"`
	Unsettled engine.Money `json:"unsettled_usd"`
}

// Accounts is a campaign, by model.
type Accounts map[engine.ModelID]Account

// Used is what counts against a cap.
func (a Accounts) Used() (total engine.Money) {
	for _, account := range a {
		total += account.Cost + account.Unsettled
	}
	return total
}

// Unsettled is the part of that whose cost is not known.
func (a Accounts) Unsettled() (total engine.Money) {
	for _, account := range a {
		total += account.Unsettled
	}
	return total
}

// Ledger is one file of JSON lines. It is safe for concurrent use.
type Ledger struct {
	path string

	mu sync.Mutex
	// file is the one that was last read. bytesRead and linesRead are how much of it is in the accounts.
	file      os.FileInfo
	bytesRead int64
	linesRead int
	accounts  Accounts
	// underWay has the ids of the reservations that still count at their worst case.
	underWay map[string]bool
	// overruns has each model's highest cost among the calls that came to more than was set aside.
	overruns map[engine.ModelID]engine.Money
	// released is when the user last released the unsettled calls.
	released time.Time
}

// At returns the ledger in a file, which need not exist yet.
func At(path string) *Ledger {
	return &Ledger{path: path, accounts: Accounts{}, underWay: map[string]bool{}, overruns: map[engine.ModelID]engine.Money{}}
}

// view catches up with the file and calls read under the lock. With no file it calls nothing, and makes none.
func (l *Ledger) view(read func()) error {
	if _, err := os.Stat(l.path); errors.Is(err, os.ErrNotExist) {
		return nil
	}
	return l.update(func() ([]line, error) {
		read()
		return nil, nil
	})
}

// Accounts returns the present campaign.
func (l *Ledger) Accounts() (Accounts, error) {
	accounts := Accounts{}
	err := l.view(func() { accounts = maps.Clone(l.accounts) })
	return accounts, err
}

// Overrun is the most that a call of a model has cost where that was more than its worst case, or 0.
// It shows that the model's server charges more than the price on file.
func (l *Ledger) Overrun(model engine.ModelID) (engine.Money, error) {
	var overrun engine.Money
	err := l.view(func() { overrun = l.overruns[model] })
	return overrun, err
}

// Released is the moment before which no unsettled call counts against a cap. It is zero if there is none.
func (l *Ledger) Released() (time.Time, error) {
	var released time.Time
	err := l.view(func() { released = l.released })
	return released, err
}

// OverCap is a request that does not fit under the cap.
type OverCap struct {
	Used, Cap, Worst engine.Money
}

func (f *OverCap) Error() string { return f.Words().Error() }

// Words lets the error be translated.
func (f *OverCap) Words() error {
	return fault.New("%s of the campaign's %s is used and the next call could cost %s", f.Used, f.Cap, f.Worst)
}

// Reservation is money set aside.
type Reservation struct {
	line line
}

// Reserve sets a worst case aside, or returns [OverCap].
func (l *Ledger) Reserve(model engine.ModelID, worst, limit engine.Money) (Reservation, error) {
	entry := line{Kind: reserve, ID: rand.Text(), Model: model, Reserved: worst}
	err := l.update(func() ([]line, error) {
		if used := l.accounts.Used(); used+worst > limit {
			return nil, &OverCap{Used: used, Cap: limit, Worst: worst}
		}
		return []line{entry}, nil
	})
	return Reservation{line: entry}, err
}

// Settle replaces a reservation with what the call came to.
func (l *Ledger) Settle(reservation Reservation, cost, unsettled engine.Money) error {
	entry := reservation.line
	entry.Kind = settle
	entry.Cost = cost
	entry.Unsettled = unsettled
	return l.add(entry)
}

// Charge notes a call that had nothing set aside, since it was thought to be free. It is made, so no cap can refuse it.
func (l *Ledger) Charge(model engine.ModelID, cost engine.Money) error {
	id := rand.Text()
	return l.add(line{Kind: reserve, ID: id, Model: model}, line{Kind: settle, ID: id, Model: model, Cost: cost})
}

// Release takes the user's word that no unsettled call so far was billed. One that is still under way
// is charged when its reply arrives.
func (l *Ledger) Release() error {
	return l.add(line{Kind: release})
}

// NewCampaign counts from zero again. Earlier lines stay in the file.
func (l *Ledger) NewCampaign() error {
	return l.add(line{Kind: campaign})
}

// add appends lines whatever the file holds.
func (l *Ledger) add(lines ...line) error {
	return l.update(func() ([]line, error) { return lines, nil })
}

// update catches up with the file, and appends the lines that decide returns, all
// under a lock that other processes respect.
func (l *Ledger) update(decide func() ([]line, error)) error {
	if err := os.MkdirAll(filepath.Dir(l.path), 0o755); err != nil {
		return l.failure(err)
	}
	file, err := os.OpenFile(l.path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return l.failure(err)
	}
	defer file.Close()
	l.mu.Lock()
	defer l.mu.Unlock()
	lock := flock.New(l.path + ".lock")
	if err := lock.Lock(); err != nil {
		return l.failure(err)
	}
	defer lock.Close()
	if err := l.catchUp(file); err != nil {
		return l.failure(err)
	}
	added, err := decide()
	if added == nil {
		return err
	}
	for _, entry := range added {
		entry.Format = formats[entry.Kind]
		entry.At = time.Now().UTC()
		if err := json.NewEncoder(file).Encode(entry); err != nil {
			return l.failure(err)
		}
	}
	return l.failure(l.catchUp(file))
}

// Sync waits until the lines so far would survive a power cut. Call it between
// reserving and sending. A lost settlement only leaves a worst case standing.
func (l *Ledger) Sync() error {
	file, err := os.OpenFile(l.path, os.O_WRONLY, 0)
	if err != nil {
		return l.failure(err)
	}
	syncErr := file.Sync()
	closeErr := file.Close()
	if syncErr != nil {
		return l.failure(syncErr)
	}
	return l.failure(closeErr)
}

// failure explains an error, and passes nil on.
func (l *Ledger) failure(err error) error {
	if err == nil {
		return nil
	}
	return fault.New("cannot keep the ledger %s, so no paid call is made: %w", l.path, err)
}
