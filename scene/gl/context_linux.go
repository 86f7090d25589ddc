package gl

import (
	"fmt"
	"sync"

	"github.com/ebitengine/purego"

	"stiny/engine/fault"
)

var errRemedy = fault.New("install libegl1 and libgl1-mesa-dri (Fedora: mesa-libEGL and mesa-dri-drivers)")

const (
	eglNone                = 0x3038
	eglOpenGLAPI           = 0x30A2
	eglMajorVersion        = 0x3098
	eglMinorVersion        = 0x30FB
	eglProfileMask         = 0x30FD
	eglCoreProfile         = 1
	eglPlatformDevice      = 0x313F
	eglPlatformSurfaceless = 0x31DD
)

var (
	eglGetProcAddress     func(name string) uintptr
	eglGetDisplay         func(native uintptr) uintptr
	eglInitialize         func(display uintptr, major, minor *int32) bool
	eglBindAPI            func(api uint32) bool
	eglCreateContext      func(display, config, share uintptr, attributes *int32) uintptr
	eglMakeCurrent        func(display, draw, read, context uintptr) bool
	eglDestroyContext     func(display, context uintptr) bool
	eglReleaseThread      func() bool
	eglGetPlatformDisplay func(platform uint32, native uintptr, attributes *int32) uintptr
	eglQueryDevices       func(most int32, devices *uintptr, count *int32) bool
)

var loadEGL = sync.OnceValue(func() error {
	library, err := purego.Dlopen("libEGL.so.1", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return fault.New("libEGL.so.1 is missing")
	}
	purego.RegisterLibFunc(&eglGetProcAddress, library, "eglGetProcAddress")
	purego.RegisterLibFunc(&eglGetDisplay, library, "eglGetDisplay")
	purego.RegisterLibFunc(&eglInitialize, library, "eglInitialize")
	purego.RegisterLibFunc(&eglBindAPI, library, "eglBindAPI")
	purego.RegisterLibFunc(&eglCreateContext, library, "eglCreateContext")
	purego.RegisterLibFunc(&eglMakeCurrent, library, "eglMakeCurrent")
	purego.RegisterLibFunc(&eglDestroyContext, library, "eglDestroyContext")
	purego.RegisterLibFunc(&eglReleaseThread, library, "eglReleaseThread")
	if address := eglGetProcAddress("eglGetPlatformDisplayEXT"); address != 0 {
		purego.RegisterFunc(&eglGetPlatformDisplay, address)
	}
	if address := eglGetProcAddress("eglQueryDevicesEXT"); address != 0 {
		purego.RegisterFunc(&eglQueryDevices, address)
	}
	return nil
})

// routes are the ways to an EGL display. Devices come first: beside NVIDIA's driver, Mesa's surfaceless platform would work too, but
// in software.
var routes = []func() []uintptr{deviceDisplays, surfacelessDisplay, defaultDisplay}

func deviceDisplays() []uintptr {
	if eglGetPlatformDisplay == nil || eglQueryDevices == nil {
		return nil
	}
	var devices [8]uintptr
	var count int32
	if !eglQueryDevices(int32(len(devices)), &devices[0], &count) {
		return nil
	}
	var displays []uintptr
	for _, device := range devices[:count] {
		displays = append(displays, eglGetPlatformDisplay(eglPlatformDevice, device, nil))
	}
	return displays
}

func surfacelessDisplay() []uintptr {
	if eglGetPlatformDisplay == nil {
		return nil
	}
	return []uintptr{eglGetPlatformDisplay(eglPlatformSurfaceless, 0, nil)}
}

func defaultDisplay() []uintptr { return []uintptr{eglGetDisplay(0)} }

type egl struct {
	noMessages
	display, context uintptr
}

func openPlatform() (platform, error) {
	if err := loadEGL(); err != nil {
		return nil, err
	}
	tried := 0
	for _, route := range routes {
		for _, display := range route() {
			if p, ok := openOn(display); ok {
				return p, nil
			}
			tried++
		}
	}
	return nil, fmt.Errorf("none of %d EGL displays gave a context", tried)
}

// openOn asks for a context with no config and no surface.
func openOn(display uintptr) (egl, bool) {
	if display == 0 || !eglInitialize(display, nil, nil) {
		return egl{}, false
	}
	if !eglBindAPI(eglOpenGLAPI) {
		return egl{}, false
	}
	attributes := []int32{
		eglMajorVersion, 3,
		eglMinorVersion, 3,
		eglProfileMask, eglCoreProfile,
		eglNone,
	}
	p := egl{display: display, context: eglCreateContext(display, 0, 0, &attributes[0])}
	if p.context == 0 {
		return egl{}, false
	}
	if !eglMakeCurrent(display, 0, 0, p.context) {
		p.destroy()
		return egl{}, false
	}
	return p, true
}

func (egl) address(name string) uintptr { return eglGetProcAddress(name) }

// destroy leaves the display initialised, since other contexts may share it.
func (p egl) destroy() {
	eglMakeCurrent(p.display, 0, 0, 0)
	eglDestroyContext(p.display, p.context)
	eglReleaseThread()
}
