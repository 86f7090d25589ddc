package gl

import (
	"github.com/ebitengine/purego"
)

// returnFreedPictures fixes the size from which glibc maps a block of its own. Left to grow, that
// size has a software renderer keep every picture that it has freed.
func returnFreedPictures() {
	const mmapThreshold, size = -3, 256 << 10
	if address, err := purego.Dlsym(purego.RTLD_DEFAULT, "mallopt"); err == nil {
		var mallopt func(option, value int32) int32
		purego.RegisterFunc(&mallopt, address)
		mallopt(mmapThreshold, size)
	}
}

// tidy has glibc give back the free pages between what is in use.
func tidy() {
	if address, err := purego.Dlsym(purego.RTLD_DEFAULT, "malloc_trim"); err == nil {
		_, _, _ = purego.SyscallN(address, 0)
	}
}
