package gl

import (
	"image"
	"math"
	"runtime"
	"sync"

	"github.com/ebitengine/purego"
)

// direct is the address of a function that takes only whole numbers. Calling it needs no reflection, and allocates nothing.
type direct uintptr

// mostArguments is how many fit in registers on ARM. Apple packs any further ones by their size, which a direct call does not know.
const mostArguments = 8

// packsArguments is true where that limit holds. Elsewhere [blit] passes two more.
const packsArguments = runtime.GOOS == "darwin" && runtime.GOARCH == "arm64"

type argumentList [mostArguments + 2]uintptr

// argumentLists are on the heap already, where purego would otherwise move each list.
var argumentLists = sync.Pool{New: func() any { return new(argumentList) }}

// call takes no pointer to Go's memory.
func (address direct) call(arguments ...uintptr) uintptr {
	list, _ := argumentLists.Get().(*argumentList)
	count := len(arguments)
	copy(list[:count], arguments)
	result, _, _ := purego.SyscallN(uintptr(address), list[:count]...)
	argumentLists.Put(list)
	return result
}

// callWithPointers keeps what its arguments point to alive and in place, if they are converted to uintptr in the call itself. Those
// that the function does not take must be 0.
//
//go:uintptrescapes
func (address direct) callWithPointers(a, b, c, d, e, f, g uintptr) {
	address.call(a, b, c, d, e, f, g)
}

var blendColorDirectly, blitDirectly direct

// blit copies some buffers of the framebuffer that is bound for reading to the one that is bound for drawing.
func blit(size image.Point, buffers uint32) {
	if packsArguments {
		width, height := int32(size.X), int32(size.Y)
		blitFramebuffer(0, 0, width, height, 0, 0, width, height, buffers, nearest)
		return
	}
	width, height := uintptr(size.X), uintptr(size.Y)
	blitDirectly.call(0, 0, width, height, 0, 0, width, height, uintptr(buffers), nearest)
}

// setBlendAlpha is called for each thing that fades. A direct call can pass floats alone, except on Windows for ARM.
func setBlendAlpha(alpha float32) {
	if runtime.GOOS == "windows" && runtime.GOARCH == "arm64" {
		blendColor(0, 0, 0, alpha)
		return
	}
	blendColorDirectly.call(0, 0, 0, uintptr(math.Float32bits(alpha)))
}
