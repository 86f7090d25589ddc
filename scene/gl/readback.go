package gl

import (
	"image"
	"time"
	"unsafe"

	"stiny/engine/fault"
)

// Readback brings a target's pixels to the processor, which need not wait for them. The zero value is ready for use.
type Readback struct {
	buffer uint32
	size   image.Point
	// fence is 0 unless pixels are on their way.
	fence  uintptr
	mapped bool
}

const bytesPerPixel = 4

// Start asks for the pixels as they will be after the draws so far. The last that it gave must no longer be in use.
func (r *Readback) Start(from *Target) {
	if r.buffer == 0 {
		genBuffers(1, &r.buffer)
	}
	bindBuffer.call(pixelPackBuffer, uintptr(r.buffer))
	defer bindBuffer.call(pixelPackBuffer, 0)
	if r.mapped {
		unmapBuffer.call(pixelPackBuffer)
		r.mapped = false
	}
	if r.size != from.Size {
		r.size = from.Size
		bufferData.call(pixelPackBuffer, uintptr(r.bytes()), 0, streamRead)
	}
	from.read(nil)
	// Deleting 0 is allowed.
	deleteSync.call(r.fence)
	r.fence = fenceSync.call(syncCommandsComplete, 0)
	flush.call()
}

func (r *Readback) bytes() int { return bytesPerPixel * r.size.X * r.size.Y }

// Arrived reports whether Pixels would return at once.
func (r *Readback) Arrived() bool {
	return r.fence == 0 || uint32(clientWaitSync.call(r.fence, syncFlushCommandsBit, 0)) != timeoutExpired
}

// Pixels waits for them, once for each Start. They are the driver's own memory, and may be read on any thread until the next Start.
// Those of a software driver may be changed too.
func (r *Readback) Pixels() (*image.RGBA, error) {
	deleteSync.call(r.fence)
	r.fence = 0
	bindBuffer.call(pixelPackBuffer, uintptr(r.buffer))
	defer bindBuffer.call(pixelPackBuffer, 0)
	var access uintptr = mapReadBit
	if driver.software {
		access |= mapWriteBit
	}
	address := mapBufferRange.call(pixelPackBuffer, 0, uintptr(r.bytes()), access)
	if address == 0 {
		return nil, fault.New("the driver cannot hand over the picture; try a smaller one or a lower --quality")
	}
	// The memory is not Go's, so its address may be kept as a number.
	first := *(**byte)(unsafe.Pointer(&address))
	r.mapped = true
	return &image.RGBA{Pix: unsafe.Slice(first, r.bytes()), Stride: bytesPerPixel * r.size.X, Rect: image.Rectangle{Max: r.size}}, nil
}

// Delete frees it, and its pixels.
func (r *Readback) Delete() {
	deleteSync.call(r.fence)
	deleteBuffers(1, &r.buffer)
	*r = Readback{}
}

// Timer measures how long the GPU works. Only one may run at a time. The zero value is ready for use.
type Timer struct {
	query uint32
	// answer is where the driver writes.
	answer uint64
}

// Start times the draws that follow.
func (t *Timer) Start() {
	if t.query == 0 {
		genQueries(1, &t.query)
	}
	beginQuery.call(timeElapsed, uintptr(t.query))
}

// Stop ends them.
func (t *Timer) Stop() { endQuery.call(timeElapsed) }

// IsDone reports whether Elapsed would return at once.
func (t *Timer) IsDone() bool {
	getQueryObjectui64v.callWithPointers(uintptr(t.query), queryResultAvailable, uintptr(unsafe.Pointer(&t.answer)), 0, 0, 0, 0)
	return t.answer != 0
}

// Elapsed waits until they are done.
func (t *Timer) Elapsed() time.Duration {
	getQueryObjectui64v.callWithPointers(uintptr(t.query), queryResult, uintptr(unsafe.Pointer(&t.answer)), 0, 0, 0, 0)
	return time.Duration(t.answer)
}

// Delete frees it.
func (t *Timer) Delete() {
	deleteQueries(1, &t.query)
	t.query = 0
}
