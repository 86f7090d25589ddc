package gl

import (
	"fmt"
	"sync"
	"unsafe"

	"github.com/ebitengine/purego"
)

// None of these keeps a pointer after it returns.
var (
	activeTexture                                                                func(unit uint32)
	attachShader                                                                 func(program, shader uint32)
	bindBuffer                                                                   func(target, buffer uint32)
	bindBufferBase                                                               func(target, index, buffer uint32)
	bindFramebuffer                                                              func(target, framebuffer uint32)
	bindRenderbuffer                                                             func(target, renderbuffer uint32)
	bindTexture                                                                  func(target, texture uint32)
	bindVertexArray                                                              func(array uint32)
	blendEquation                                                                func(mode uint32)
	blendFuncSeparate                                                            func(source, destination, sourceAlpha, destinationAlpha uint32)
	blitFramebuffer                                                              func(x0, y0, x1, y1, toX0, toY0, toX1, toY1 int32, mask, filter uint32)
	bufferData                                                                   func(target uint32, size int, data unsafe.Pointer, usage uint32)
	bufferSubData                                                                func(target uint32, offset, size int, data unsafe.Pointer)
	checkFramebufferStatus                                                       func(target uint32) uint32
	clearBufferfv                                                                func(buffer uint32, index int32, value *float32)
	colorMask                                                                    func(red, green, blue, alpha bool)
	compileShader                                                                func(shader uint32)
	createProgram                                                                func() uint32
	createShader                                                                 func(kind uint32) uint32
	deleteBuffers                                                                func(count int32, buffers *uint32)
	deleteFramebuffers                                                           func(count int32, framebuffers *uint32)
	deleteRenderbuffers                                                          func(count int32, renderbuffers *uint32)
	deleteShader                                                                 func(shader uint32)
	deleteTextures                                                               func(count int32, textures *uint32)
	deleteVertexArrays                                                           func(count int32, arrays *uint32)
	depthFunc                                                                    func(comparison uint32)
	depthMask                                                                    func(write bool)
	disable                                                                      func(capability uint32)
	drawBuffer                                                                   func(buffer uint32)
	drawElements                                                                 func(mode uint32, count int32, kind uint32, offset uintptr)
	enable                                                                       func(capability uint32)
	enableVertexAttribArray                                                      func(index uint32)
	framebufferRenderbuffer                                                      func(target, attachment, kind, renderbuffer uint32)
	framebufferTexture2D                                                         func(target, attachment, kind, texture uint32, level int32)
	frontFace                                                                    func(winding uint32)
	genBuffers                                                                   func(count int32, buffers *uint32)
	genFramebuffers                                                              func(count int32, framebuffers *uint32)
	genRenderbuffers                                                             func(count int32, renderbuffers *uint32)
	genTextures                                                                  func(count int32, textures *uint32)
	genVertexArrays                                                              func(count int32, arrays *uint32)
	generateMipmap                                                               func(target uint32)
	getError                                                                     func() uint32
	getProgramInfoLog                                                            func(program uint32, size int32, length *int32, log *byte)
	getProgramiv                                                                 func(program, name uint32, value *int32)
	getShaderInfoLog                                                             func(shader uint32, size int32, length *int32, log *byte)
	getShaderiv                                                                  func(shader, name uint32, value *int32)
	getString                                                                    func(name uint32) string
	getUniformBlockIndex                                                         func(program uint32, name string) uint32
	getUniformLocation                                                           func(program uint32, name string) int32
	linkProgram                                                                  func(program uint32)
	polygonMode                                                                  func(face, mode uint32)
	readBuffer                                                                   func(buffer uint32)
	flush                                                                        func()
	isBuffer, isFramebuffer, isProgram, isRenderbuffer, isTexture, isVertexArray func(id uint32) bool
	finish                                                                       func()
	detachShader                                                                 func(program, shader uint32)
	readPixels                                                                   func(x, y, width, height int32, format, kind uint32, pixels *byte)
	renderbufferStorageMultisample                                               func(target uint32, samples int32, format uint32, width, height int32)
	shaderSource                                                                 func(shader uint32, count int32, sources **byte, lengths *int32)
	texImage2D                                                                   func(target uint32, level, internal, width, height, border int32, format, kind uint32, pixels *byte)
	texImage3D                                                                   func(target uint32, level, internal, width, height, depth, border int32, format, kind uint32, pixels *byte)
	texParameteri                                                                func(target, name uint32, value int32)
	texSubImage3D                                                                func(target uint32, level, x, y, z, width, height, depth int32, format, kind uint32, pixels *byte)
	uniform1i                                                                    func(location, value int32)
	uniformBlockBinding                                                          func(program, block, binding uint32)
	useProgram                                                                   func(program uint32)
	vertexAttribPointer                                                          func(index uint32, size int32, kind uint32, normalized bool, stride int32, offset uintptr)
	viewport                                                                     func(x, y, width, height int32)
)

var resolved struct {
	sync.Once
	err error
}

// resolve finds every function, once for the process.
func resolve(p platform) error {
	resolved.Do(func() {
		for name, function := range map[string]any{
			"glActiveTexture":                  &activeTexture,
			"glAttachShader":                   &attachShader,
			"glBindBuffer":                     &bindBuffer,
			"glBindBufferBase":                 &bindBufferBase,
			"glBindFramebuffer":                &bindFramebuffer,
			"glBindRenderbuffer":               &bindRenderbuffer,
			"glBindTexture":                    &bindTexture,
			"glBindVertexArray":                &bindVertexArray,
			"glBlendEquation":                  &blendEquation,
			"glBlendFuncSeparate":              &blendFuncSeparate,
			"glBlitFramebuffer":                &blitFramebuffer,
			"glBufferData":                     &bufferData,
			"glBufferSubData":                  &bufferSubData,
			"glCheckFramebufferStatus":         &checkFramebufferStatus,
			"glClearBufferfv":                  &clearBufferfv,
			"glColorMask":                      &colorMask,
			"glCompileShader":                  &compileShader,
			"glCreateProgram":                  &createProgram,
			"glCreateShader":                   &createShader,
			"glDeleteBuffers":                  &deleteBuffers,
			"glDeleteFramebuffers":             &deleteFramebuffers,
			"glDeleteRenderbuffers":            &deleteRenderbuffers,
			"glDeleteShader":                   &deleteShader,
			"glDeleteTextures":                 &deleteTextures,
			"glDeleteVertexArrays":             &deleteVertexArrays,
			"glDepthFunc":                      &depthFunc,
			"glDepthMask":                      &depthMask,
			"glDisable":                        &disable,
			"glDrawBuffer":                     &drawBuffer,
			"glDrawElements":                   &drawElements,
			"glEnable":                         &enable,
			"glEnableVertexAttribArray":        &enableVertexAttribArray,
			"glFramebufferRenderbuffer":        &framebufferRenderbuffer,
			"glFramebufferTexture2D":           &framebufferTexture2D,
			"glFrontFace":                      &frontFace,
			"glGenBuffers":                     &genBuffers,
			"glGenFramebuffers":                &genFramebuffers,
			"glGenRenderbuffers":               &genRenderbuffers,
			"glGenTextures":                    &genTextures,
			"glGenVertexArrays":                &genVertexArrays,
			"glGenerateMipmap":                 &generateMipmap,
			"glGetError":                       &getError,
			"glGetProgramInfoLog":              &getProgramInfoLog,
			"glGetProgramiv":                   &getProgramiv,
			"glGetShaderInfoLog":               &getShaderInfoLog,
			"glGetShaderiv":                    &getShaderiv,
			"glGetString":                      &getString,
			"glGetUniformBlockIndex":           &getUniformBlockIndex,
			"glGetUniformLocation":             &getUniformLocation,
			"glLinkProgram":                    &linkProgram,
			"glPolygonMode":                    &polygonMode,
			"glReadBuffer":                     &readBuffer,
			"glFlush":                          &flush,
			"glIsBuffer":                       &isBuffer,
			"glIsFramebuffer":                  &isFramebuffer,
			"glIsProgram":                      &isProgram,
			"glIsRenderbuffer":                 &isRenderbuffer,
			"glIsTexture":                      &isTexture,
			"glIsVertexArray":                  &isVertexArray,
			"glFinish":                         &finish,
			"glDetachShader":                   &detachShader,
			"glReadPixels":                     &readPixels,
			"glRenderbufferStorageMultisample": &renderbufferStorageMultisample,
			"glShaderSource":                   &shaderSource,
			"glTexImage2D":                     &texImage2D,
			"glTexImage3D":                     &texImage3D,
			"glTexParameteri":                  &texParameteri,
			"glTexSubImage3D":                  &texSubImage3D,
			"glUniform1i":                      &uniform1i,
			"glUniformBlockBinding":            &uniformBlockBinding,
			"glUseProgram":                     &useProgram,
			"glVertexAttribPointer":            &vertexAttribPointer,
			"glViewport":                       &viewport,
		} {
			address := p.address(name)
			if address == 0 {
				resolved.err = fmt.Errorf("the driver lacks %s", name)
				return
			}
			purego.RegisterFunc(function, address)
		}
		probe()
	})
	return resolved.err
}
