package gl

import (
	"fmt"
	"sync"

	"github.com/ebitengine/purego"

	"stiny/engine/fault"
)

var errRemedy = fault.New("update macOS")

const (
	cglProfile               = 99
	cglCoreProfile           = 0x3200 // 3.2 or later, which gives 3.3 or 4.1
	cglAllowOfflineRenderers = 96
)

var (
	cglChoosePixelFormat  func(attributes *int32, format *uintptr, count *int32) int32
	cglDestroyPixelFormat func(format uintptr) int32
	cglCreateContext      func(format, share uintptr, context *uintptr) int32
	cglSetCurrentContext  func(context uintptr) int32
	cglDestroyContext     func(context uintptr) int32
)

var loadFramework = sync.OnceValues(func() (uintptr, error) {
	library, err := purego.Dlopen("/System/Library/Frameworks/OpenGL.framework/OpenGL", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return 0, err
	}
	purego.RegisterLibFunc(&cglChoosePixelFormat, library, "CGLChoosePixelFormat")
	purego.RegisterLibFunc(&cglDestroyPixelFormat, library, "CGLDestroyPixelFormat")
	purego.RegisterLibFunc(&cglCreateContext, library, "CGLCreateContext")
	purego.RegisterLibFunc(&cglSetCurrentContext, library, "CGLSetCurrentContext")
	purego.RegisterLibFunc(&cglDestroyContext, library, "CGLDestroyContext")
	return library, nil
})

type cgl struct {
	noMessages
	library, context uintptr
}

func openPlatform() (platform, error) {
	library, err := loadFramework()
	if err != nil {
		return nil, err
	}
	attributes := []int32{cglProfile, cglCoreProfile, cglAllowOfflineRenderers, 0}
	var format, context uintptr
	var count int32
	if code := cglChoosePixelFormat(&attributes[0], &format, &count); code != 0 || format == 0 {
		return nil, fmt.Errorf("CGL has no core pixel format, error %d", code)
	}
	defer cglDestroyPixelFormat(format)
	if code := cglCreateContext(format, 0, &context); code != 0 {
		return nil, fmt.Errorf("CGL gave no context, error %d", code)
	}
	if code := cglSetCurrentContext(context); code != 0 {
		cglDestroyContext(context)
		return nil, fmt.Errorf("CGL cannot use its context, error %d", code)
	}
	return cgl{library: library, context: context}, nil
}

func (p cgl) address(name string) uintptr {
	address, _ := purego.Dlsym(p.library, name)
	return address
}

func (p cgl) destroy() {
	cglSetCurrentContext(0)
	cglDestroyContext(p.context)
}
