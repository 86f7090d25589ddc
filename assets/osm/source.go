package osm

import (
	"context"
	"errors"
	"io"
	"sync/atomic"
)

// source is a file of any form, whose elements can be streamed as often as they are needed.
type source struct {
	name       string
	size       int64
	open       func() (io.ReadCloser, error)
	limits     limits
	onProgress func(done float64)

	// done is the share of the work that earlier passes did.
	done float64
	// blocks lists the parts of a PBF file, once it has been read through.
	blocks []block
}

// pass is one reading of a source.
type pass struct {
	// visit is given each element. It may keep the element's lists, but not the element or its tags. It ends the pass with errEnough.
	visit func(*element) error
	// kind and ids, if set, are all that the pass looks for, so that it may be spared other elements. The ids are sorted.
	kind elementType
	ids  []int64
	// share is how much of the remaining work the pass is taken to be.
	share float64
}

// errEnough ends a pass early, and is no failure.
var errEnough = errors.New("the pass has found all that it looks for")

func (s *source) scan(ctx context.Context, p pass) error {
	opened, err := s.open()
	if err != nil {
		return err
	}
	defer opened.Close()
	file := &watchedFile{ctx: ctx, file: opened}
	share := p.share * (1 - s.done)
	p.visit = s.withProgress(p.visit, file, share)
	if extension(s.name) == ".pbf" {
		err = s.scanPBF(file, p)
	} else {
		err = s.scanText(file, p.visit)
	}
	s.done += share
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case errors.Is(err, errEnough):
		return nil
	default:
		return err
	}
}

// withProgress reports at each hundredth of the file, and looks now and then whether the reading is cancelled.
func (s *source) withProgress(visit func(*element) error, file *watchedFile, share float64) func(*element) error {
	const elementsPerLook = 256
	var elements, reportedPercent int64
	return func(e *element) error {
		elements++
		if elements%elementsPerLook != 0 {
			return visit(e)
		}
		if percent := min(100*file.position.Load()/s.size, 100); percent > reportedPercent {
			reportedPercent = percent
			s.report(s.done + share*(float64(percent)/100))
		}
		if err := file.ctx.Err(); err != nil {
			return err
		}
		return visit(e)
	}
}

func (s *source) report(done float64) {
	if s.onProgress != nil {
		s.onProgress(done)
	}
}

// watchedFile stops when its context ends, and tells other goroutines how far it has been read.
type watchedFile struct {
	ctx      context.Context
	file     io.Reader
	position atomic.Int64
}

func (f *watchedFile) Read(buffer []byte) (int, error) {
	if err := f.ctx.Err(); err != nil {
		return 0, err
	}
	count, err := f.file.Read(buffer)
	f.position.Add(int64(count))
	return count, err
}

// skipTo moves forward. A file in an archive cannot seek, and is read instead.
func (f *watchedFile) skipTo(position int64) error {
	gap := position - f.position.Load()
	seeker, canSeek := f.file.(io.Seeker)
	if !canSeek {
		_, err := io.CopyN(io.Discard, f, gap)
		return err
	}
	f.position.Store(position)
	_, err := seeker.Seek(position, io.SeekStart)
	return err
}
