// Package gl is a thin layer over OpenGL 3.3 core, called without cgo. Shaders, vertices and images go in; pixels come out. It owns an
// offscreen context, so it needs no window and no display.
//
// Everything but [Context] and [ReturnMemory] must be used inside [Context.Do].
package gl

import (
	"runtime"

	"stiny/engine/fault"
)

// platform is a system's way of making a context current on this thread.
type platform interface {
	// address returns 0 for a function that the driver lacks.
	address(name string) uintptr
	// announceJob may be called on any thread. Each call lets one awaitJob return.
	announceJob()
	// awaitJob does what the system asks of this thread until a job is announced.
	awaitJob()
	destroy()
}

// Context is an OpenGL context on a thread of its own.
type Context struct {
	// Renderer is the driver's name for itself, such as "llvmpipe".
	Renderer string
	platform platform
	jobs     chan job
	// results has one for each job, which only the caller whose job was taken can be waiting for.
	results chan error
	closed  chan struct{}
}

// job is some work for that thread. Its caller waits only for the first part. The rest may be nil.
type job struct {
	first func() error
	rest  func()
}

// NewContext makes a context. Its error says what to install.
func NewContext() (*Context, error) {
	c := &Context{jobs: make(chan job), results: make(chan error), closed: make(chan struct{})}
	started := make(chan error)
	go c.runThread(started)
	if err := <-started; err != nil {
		return nil, fault.New("cannot start OpenGL 3.3 (%w); %s, or play without pictures by `stiny run`", err, errRemedy)
	}
	return c, nil
}

// runThread opens the context, reports how that went, and then runs jobs until the context is closed.
func (c *Context) runThread(started chan<- error) {
	// The thread is never unlocked, so it ends with the goroutine.
	runtime.LockOSThread()
	defer close(c.closed)
	p, err := openPlatform()
	if err != nil {
		started <- err
		return
	}
	defer p.destroy()
	if err := loadFunctions(p); err != nil {
		started <- err
		return
	}
	c.platform = p
	c.Renderer = getString(renderer)
	started <- nil
	c.runJobs()
}

func (c *Context) runJobs() {
	for {
		c.platform.awaitJob()
		next, open := <-c.jobs
		if !open {
			return
		}
		err := c.Check(next.first())
		c.results <- err
		if err == nil && next.rest != nil {
			next.rest()
		}
	}
}

// Check returns an error, or else OpenGL's. It must be called on the context's thread.
func (c *Context) Check(err error) error {
	// Reading OpenGL's error clears it, so it is read even if the job has its own.
	code := takeError()
	if err == nil && code != 0 {
		return fault.New("OpenGL failed with error 0x%x on %s; try a smaller picture or a lower --quality", code, c.Renderer)
	}
	return err
}

// Do runs a job on the context's thread, and returns its error or else OpenGL's.
func (c *Context) Do(work func() error) error { return c.DoAndGoOn(work, nil) }

// DoAndGoOn is [Context.Do], but unless that fails the thread then does the rest, before any other job and while the caller goes on.
func (c *Context) DoAndGoOn(work func() error, rest func()) error {
	c.platform.announceJob()
	c.jobs <- job{first: work, rest: rest}
	return <-c.results
}

func takeError() uint32 { return uint32(getError.call()) }

// Close frees the context and everything made in it.
func (c *Context) Close() {
	// The thread must stop waiting in order to see that there are no more jobs.
	c.platform.announceJob()
	close(c.jobs)
	<-c.closed
}
