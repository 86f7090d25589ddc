package gl

import (
	"runtime/debug"
	"strings"
)

// driver is what probeDriver has learnt.
var driver struct {
	// software is true if the processor draws.
	software bool
	// anisotropic says whether that extension can be used.
	anisotropic bool
	// blockAlignment is what the offset of a uniform block in its buffer must be a multiple of.
	blockAlignment int32
}

func probeDriver() {
	driver.software = isSoftware(getString(renderer))
	if driver.software {
		mapBlocksFrom(largeBlock)
	}
	getIntegerv(uniformBufferOffsetAlignment, &driver.blockAlignment)
	t := newTexture(texture2D, Clamped)
	texParameteri.call(texture2D, textureAnisotropy, 2)
	accepted := takeError() == 0
	// On llvmpipe the extension can take minutes over one frame.
	driver.anisotropic = accepted && !driver.software
	t.Delete()
}

// isSoftware knows the names of Mesa's, Apple's and Microsoft's renderers that need no GPU.
func isSoftware(name string) bool {
	for _, part := range []string{"llvmpipe", "softpipe", "Software Renderer", "Basic Render Driver"} {
		if strings.Contains(name, part) {
			return true
		}
	}
	return false
}

// Software reports whether the processor draws, in the memory of this process.
func (*Context) Software() bool { return driver.software }

// ReturnMemory gives the system what Go and the driver have freed. It may be called on any thread.
func ReturnMemory() {
	debug.FreeOSMemory()
	trimCHeap()
}

// ReturnDriverMemory is the quick half of [ReturnMemory], which leaves Go's alone.
func ReturnDriverMemory() { trimCHeap() }

// The sizes from which a software driver's blocks have mappings of their own, in bytes. Such a block takes memory only where it is
// written to and goes back to the system when it is freed, but is slow to get.
const (
	// largeBlock is above what is allocated anew for each frame.
	largeBlock = 256 << 10
	// programBlock is below the slabs in which Mesa keeps a program, which are two-thirds empty.
	programBlock = 24 << 10
)

// ExpectPrograms makes those that a software driver builds take less memory, and its frames more time, until [ExpectDraws].
func ExpectPrograms() {
	if driver.software {
		mapBlocksFrom(programBlock)
	}
}

// ExpectDraws ends [ExpectPrograms].
func ExpectDraws() {
	if driver.software {
		mapBlocksFrom(largeBlock)
	}
}

// Objects asks the driver how many it holds. It is slow, and for finding leaks.
func (c *Context) Objects() (count int) {
	_ = c.Do(func() error {
		limit := nameLimit()
		for _, exists := range []func(name uint32) bool{isBuffer, isFramebuffer, isProgram, isRenderbuffer, isTexture, isVertexArray} {
			for name := range limit {
				if exists(name) {
					count++
				}
			}
		}
		return nil
	})
	return count
}

// nameLimit is above the name of every object. A driver either counts names up, or uses the lowest that is free.
func nameLimit() uint32 {
	const limitIfReused = 1 << 13
	return max(
		limitIfReused,
		nextName(genBuffers, deleteBuffers),
		nextName(genFramebuffers, deleteFramebuffers),
		nextName(genRenderbuffers, deleteRenderbuffers),
		nextName(genTextures, deleteTextures),
		nextName(genVertexArrays, deleteVertexArrays),
	)
}

// nextName learns the name that a new object would get, by making one.
func nextName(generate, release func(count int32, names *uint32)) uint32 {
	var name uint32
	generate(1, &name)
	release(1, &name)
	return name
}
