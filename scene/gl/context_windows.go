package gl

import (
	"errors"
	"unsafe"

	"github.com/ebitengine/purego"
	"golang.org/x/sys/windows"

	"stiny/engine/fault"
)

var errRemedy = fault.New("update the graphics driver")

const (
	pfdDrawToWindow  = 0x04
	pfdSupportOpenGL = 0x20
	wglMajorVersion  = 0x2091
	wglMinorVersion  = 0x2092
	wglProfileMask   = 0x9126
	wglCoreProfile   = 1
)

var (
	kernel32 = windows.NewLazySystemDLL("kernel32.dll")
	user32   = windows.NewLazySystemDLL("user32.dll")
	gdi32    = windows.NewLazySystemDLL("gdi32.dll")
	opengl32 = windows.NewLazySystemDLL("opengl32.dll")
)

// pixelFormat is PIXELFORMATDESCRIPTOR.
type pixelFormat struct {
	size, version        uint16
	flags                uint32
	pixelType, colorBits byte
	_                    [30]byte
}

// wgl draws offscreen, but Windows gives a context only to a window, so it has one that is never shown.
type wgl struct {
	messagePump
	window, device, context uintptr
}

// call runs a function of a library. An argument may be a pointer, if it is converted in the call itself.
//
//go:uintptrescapes
func call(library *windows.LazyDLL, name string, arguments ...uintptr) uintptr {
	result, _, _ := library.NewProc(name).Call(arguments...)
	return result
}

func openPlatform() (platform, error) {
	// It must be loaded before a pixel format is chosen.
	if err := opengl32.Load(); err != nil {
		return nil, err
	}
	pump, err := newMessagePump()
	if err != nil {
		return nil, err
	}
	p := &wgl{messagePump: pump}
	p.window = createHiddenWindow()
	keepOpen(p.window)
	p.device = call(user32, "GetDC", p.window)
	if p.window == 0 || !p.openContext() {
		p.destroy()
		return nil, errors.New("WGL gave no core context")
	}
	return p, nil
}

// createHiddenWindow makes one of a class that Windows always has, with no style, title or parent. It returns 0 if that fails.
func createHiddenWindow() uintptr {
	const extendedStyle, title, style = 0, 0, 0
	const x, y, width, height = 0, 0, 1, 1
	const parent, menu, instance, parameter = 0, 0, 0, 0
	class := windows.StringToUTF16Ptr("STATIC")
	return call(user32, "CreateWindowExW",
		extendedStyle, uintptr(unsafe.Pointer(class)), title, style, x, y, width, height, parent, menu, instance, parameter)
}

// openContext needs an old context in order to ask for a core one.
func (p *wgl) openContext() bool {
	format := &pixelFormat{
		size:      uint16(unsafe.Sizeof(pixelFormat{})),
		version:   1,
		flags:     pfdDrawToWindow | pfdSupportOpenGL,
		colorBits: 32,
	}
	index := call(gdi32, "ChoosePixelFormat", p.device, uintptr(unsafe.Pointer(format)))
	call(gdi32, "SetPixelFormat", p.device, index, uintptr(unsafe.Pointer(format)))
	old := call(opengl32, "wglCreateContext", p.device)
	defer call(opengl32, "wglDeleteContext", old)
	call(opengl32, "wglMakeCurrent", p.device, old)
	address := p.address("wglCreateContextAttribsARB")
	if old == 0 || address == 0 {
		return false
	}
	var create func(device, share uintptr, attributes *int32) uintptr
	purego.RegisterFunc(&create, address)
	attributes := []int32{
		wglMajorVersion, 3,
		wglMinorVersion, 3,
		wglProfileMask, wglCoreProfile,
		0,
	}
	p.context = create(p.device, 0, &attributes[0])
	if p.context == 0 {
		return false
	}
	return call(opengl32, "wglMakeCurrent", p.device, p.context) != 0
}

// address finds OpenGL 1.1 in the library, and everything later in the driver.
func (*wgl) address(name string) uintptr {
	if proc := opengl32.NewProc(name); proc.Find() == nil {
		return proc.Addr()
	}
	return call(opengl32, "wglGetProcAddress", uintptr(unsafe.Pointer(cString(name))))
}

func (p *wgl) destroy() {
	call(opengl32, "wglMakeCurrent", 0, 0)
	call(opengl32, "wglDeleteContext", p.context)
	call(user32, "ReleaseDC", p.window, p.device)
	call(user32, "DestroyWindow", p.window)
	p.closePump()
}
