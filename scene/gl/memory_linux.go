package gl

import "github.com/ebitengine/purego"

// mapBlocksFrom sets the size from which glibc gives a block its own mapping. Left alone, glibc raises that size, and a software
// renderer then keeps the memory of every picture that it has freed.
func mapBlocksFrom(size int32) {
	const trimThresholdOption, mmapThresholdOption = -1, -3
	// With less, glibc would give back the queue of triangles after each frame, and fault it in again for the next.
	const mostKeptFree = 16 << 20
	address, err := purego.Dlsym(purego.RTLD_DEFAULT, "mallopt")
	if err != nil {
		return
	}
	var mallopt func(option, value int32) int32
	purego.RegisterFunc(&mallopt, address)
	mallopt(mmapThresholdOption, size)
	mallopt(trimThresholdOption, mostKeptFree)
}

// trimCHeap has glibc give back the free pages between what is in use.
func trimCHeap() {
	if address, err := purego.Dlsym(purego.RTLD_DEFAULT, "malloc_trim"); err == nil {
		_, _, _ = purego.SyscallN(address, 0)
	}
}
