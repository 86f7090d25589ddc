package ask

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"sync"
	"time"

	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/fault"
	"stiny/engine/textfile"
)

// RepliesFormat is the version of the files in which models' replies are kept.
const RepliesFormat = 1

// line is one of such a file: a heading, or some calls of a sample.
type line struct {
	Format   int      `json:"format"`
	Question *heading `json:"question,omitempty"`

	Player string `json:"player,omitempty"`
	// Sample counts from 1. Its calls may be on several lines, and the last has its decision.
	Sample   int              `json:"sample,omitempty"`
	Calls    []engine.Call    `json:"calls,omitempty"`
	Decision *engine.Decision `json:"decision,omitempty"`
}

// heading says what the lines after it answer.
type heading struct {
	Place
	StateHash engine.Hash `json:"state_hash"`
	// SystemPrompts has each model's, by its player.
	SystemPrompts map[string]string `json:"system_prompts"`
}

// replyFile is open for appending, from any goroutine.
type replyFile struct {
	mu   sync.Mutex
	file *os.File
	// isWorthKeeping is false for a new file that has no call yet.
	isWorthKeeping bool
}

// openReplies comes before any request, so that none is paid for that could not be kept.
func (q *Question) openReplies() (*replyFile, error) {
	file, err := q.fileToAppendTo()
	if err != nil {
		return nil, cannotKeep(err)
	}
	about := &heading{Place: q.situation.place(), StateHash: q.situation.Turn.StateHash, SystemPrompts: map[string]string{}}
	for _, p := range q.panel {
		if p.spec.Kind == roster.Model {
			about.SystemPrompts[p.spec.String()] = p.instructions
		}
	}
	replies := &replyFile{file: file, isWorthKeeping: q.options.Resume != ""}
	if err := replies.add(line{Question: about}); err != nil {
		_, _ = replies.close()
		return nil, err
	}
	return replies, nil
}

func (q *Question) fileToAppendTo() (*os.File, error) {
	if q.options.Resume != "" {
		return reopen(q.options.Resume)
	}
	dir := q.options.Home.Path("asks")
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	return os.CreateTemp(dir, time.Now().Format("2006-01-02-150405-")+"*.jsonl")
}

// reopen ends a last line that a crash has torn.
func reopen(path string) (*os.File, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_APPEND, 0)
	if err != nil {
		return nil, err
	}
	if err := endLastLine(file); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

func endLastLine(file *os.File) error {
	if _, err := file.Seek(-1, io.SeekEnd); err != nil {
		return err
	}
	last, err := io.ReadAll(file)
	if err != nil || string(last) == "\n" {
		return err
	}
	_, err = file.WriteString("\n")
	return err
}

func cannotKeep(cause error) error { return fault.New("cannot keep the replies: %w", cause) }

// add waits for the disk.
func (f *replyFile) add(next line) error {
	next.Format = RepliesFormat
	f.mu.Lock()
	defer f.mu.Unlock()
	f.isWorthKeeping = f.isWorthKeeping || len(next.Calls) > 0
	err := json.NewEncoder(f.file).Encode(next)
	if err == nil {
		err = f.file.Sync()
	}
	if err != nil {
		return cannotKeep(err)
	}
	return nil
}

// close returns the file's path, or removes a file that has nothing to keep.
func (f *replyFile) close() (path string, err error) {
	err = f.file.Close()
	if f.isWorthKeeping {
		return f.file.Name(), err
	}
	return "", cmp.Or(err, os.Remove(f.file.Name()))
}

// sampleJournal writes each call of one sample to the file once, and a first reply before its second thought is asked for.
type sampleJournal struct {
	file   *replyFile
	player string
	number int
	// earlier are the calls that the file had when the question was resumed, and kept counts the new ones in it.
	earlier []engine.Call
	kept    int
}

func (j *sampleJournal) Keep(calls []engine.Call) error { return j.finish(calls, nil) }

func (j *sampleJournal) Bought() (engine.Call, bool) {
	replied := slices.IndexFunc(j.earlier, func(call engine.Call) bool { return call.Error == "" })
	if replied < 0 {
		return engine.Call{}, false
	}
	return j.earlier[replied], true
}

// finish takes all the new calls so far. The decision is nil if they led to none.
func (j *sampleJournal) finish(calls []engine.Call, decision *engine.Decision) error {
	unkept := calls[j.kept:]
	if len(unkept) == 0 && decision == nil {
		return nil
	}
	j.kept = len(calls)
	return j.file.add(line{Player: j.player, Sample: j.number, Calls: unkept, Decision: decision})
}

// longestLine is above what a sample can come to, with every attempt at the limit of a response.
const longestLine = 64 << 20

// readReplies gives the panel the samples that a file has of the same players, under the same system messages.
func (q *Question) readReplies(path string) error {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return errors.New("there is no such file")
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	var about *heading
	scanner := bufio.NewScanner(file)
	scanner.Buffer(nil, longestLine)
	for scanner.Scan() {
		text := textfile.TrimMark(scanner.Bytes())
		// A crash may have torn a line, and a later question gone on below it.
		if !json.Valid(text) && about != nil {
			continue
		}
		next, err := q.readLine(text)
		if err != nil {
			return err
		}
		if about = cmp.Or(next.Question, about); about == nil {
			return errNotReplies
		}
		q.restore(next, about)
	}
	if about == nil {
		return cmp.Or(scanner.Err(), errNotReplies)
	}
	return scanner.Err()
}

var errNotReplies = errors.New("it is not a file of replies that `stiny ask` has written")

// readLine refuses a newer format, and the heading of another decision.
func (q *Question) readLine(data []byte) (line, error) {
	var next line
	err := json.Unmarshal(data, &next)
	if next.Format > RepliesFormat {
		return next, fmt.Errorf("it has format %d and this version reads format %d; update stiny", next.Format, RepliesFormat)
	}
	if err != nil || next.Format != RepliesFormat {
		return next, errNotReplies
	}
	about := next.Question
	if about != nil && (about.StateHash != q.situation.Turn.StateHash || about.Seat != q.situation.Entrant.ID) {
		return next, fmt.Errorf("it is about another decision, that of %s in turn %d of %s", about.Seat, about.Turn, about.Run)
	}
	return next, nil
}

func (q *Question) restore(kept line, about *heading) {
	for _, p := range q.panel {
		isTheirs := p.spec.String() == kept.Player && p.instructions == about.SystemPrompts[kept.Player]
		if !isTheirs || kept.Sample < 1 || kept.Sample > len(p.samples) {
			continue
		}
		restored := &p.samples[kept.Sample-1]
		restored.calls = append(restored.calls, kept.Calls...)
		restored.decision = cmp.Or(restored.decision, kept.Decision)
	}
}
