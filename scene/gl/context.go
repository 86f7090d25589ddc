// Package gl is a thin layer over OpenGL 3.3 core, called without cgo. It owns
// an offscreen context, so it needs no window and no display.
//
// Everything but [Context] must be used inside [Context.Do].
package gl

import (
	"fmt"
	"runtime"
	"runtime/debug"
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
	jobs     chan func()
	closed   chan struct{}
}

// NewContext makes a context. Its error says what to install.
func NewContext() (*Context, error) {
	c := &Context{jobs: make(chan func()), closed: make(chan struct{})}
	ready := make(chan error)
	go func() {
		// The thread is never unlocked, so it ends with the goroutine.
		runtime.LockOSThread()
		defer close(c.closed)
		p, err := openPlatform()
		if err == nil {
			defer p.destroy()
			err = resolve(p)
		}
		if err != nil {
			ready <- fmt.Errorf("cannot start OpenGL 3.3 (%w); %s, or play without pictures by `stiny run`", err, remedy)
			return
		}
		c.platform = p
		c.Renderer = getString(renderer)
		ready <- nil
		c.runJobs()
	}()
	if err := <-ready; err != nil {
		return nil, err
	}
	return c, nil
}

// runJobs returns when the context is closed.
func (c *Context) runJobs() {
	for {
		c.platform.awaitJob()
		job, open := <-c.jobs
		if !open {
			return
		}
		job()
	}
}

// Do runs a job on the context's thread, and returns its error or else OpenGL's.
func (c *Context) Do(job func() error) error {
	done := make(chan error)
	c.platform.announceJob()
	c.jobs <- func() {
		err := job()
		if code := getError(); err == nil && code != 0 {
			err = fmt.Errorf("OpenGL failed with error 0x%x on %s; try a smaller picture or a lower --quality", code, c.Renderer)
		}
		done <- err
	}
	return <-done
}

// Close frees the context and everything made in it.
func (c *Context) Close() {
	// The thread must stop waiting in order to see that there are no more jobs.
	c.platform.announceJob()
	close(c.jobs)
	<-c.closed
}

// Flush sets the driver to work on the draws so far, while the next are prepared.
func Flush() { flush() }

// Objects asks the driver how many it holds. It is slow, and for finding leaks.
func (c *Context) Objects() (count int) {
	_ = c.Do(func() error {
		// A driver either counts names up, or uses the lowest that is free.
		highest := uint32(1 << 13)
		for _, kind := range [][2]func(int32, *uint32){{genBuffers, deleteBuffers}, {genFramebuffers, deleteFramebuffers}, {genRenderbuffers, deleteRenderbuffers}, {genTextures, deleteTextures}, {genVertexArrays, deleteVertexArrays}} {
			var next uint32
			kind[0](1, &next)
			kind[1](1, &next)
			highest = max(highest, next)
		}
		for _, exists := range []func(uint32) bool{isBuffer, isFramebuffer, isProgram, isRenderbuffer, isTexture, isVertexArray} {
			for name := range highest {
				if exists(name) {
					count++
				}
			}
		}
		return nil
	})
	return count
}

// Software reports whether the processor draws, in the memory of this process.
func (*Context) Software() bool { return software }

// ReturnMemory gives the system what Go and the driver have freed.
func ReturnMemory() {
	debug.FreeOSMemory()
	tidy()
}
