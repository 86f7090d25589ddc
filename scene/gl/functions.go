package gl

import (
	"sync"
	"unsafe"

	"github.com/ebitengine/purego"

	"stiny/engine/fault"
)

// These variables are OpenGL's functions, once loadFunctions has run. None keeps a pointer after it returns.

// Those that are called for nearly every draw.
var activeTexture, bindBufferRange, bindTexture, bindVertexArray, drawElements, drawElementsInstanced, useProgram direct

// Those that set the state of a draw.
var enable, disable, blendEquation, blendFuncSeparate, colorMask, depthFunc, depthMask, frontFace, polygonMode direct
var stencilFunc, stencilOp, viewport, scissor, vertexAttrib4Nub direct

// The others that every frame calls.
var (
	bindBuffer, bindBufferBase, bufferData, mapBufferRange, unmapBuffer              direct
	bindFramebuffer, clearFramebuffer, readPixels                                    direct
	multiDrawElements, generateMipmap, texParameteri                                 direct
	fenceSync, clientWaitSync, deleteSync, beginQuery, endQuery, getQueryObjectui64v direct
	getError, flush, finish                                                          direct
)

// blitFramebuffer is called in every frame too, but has more arguments than a direct call can pass everywhere.
var blitFramebuffer func(fromLeft, fromBottom, fromRight, fromTop, left, bottom, right, top int32, buffers, filter uint32)

// Queries.
var (
	genQueries    func(count int32, queries *uint32)
	deleteQueries func(count int32, queries *uint32)
)

// The context.
var (
	getString   func(name uint32) string
	getIntegerv func(name uint32, value *int32)
)

// State.
var (
	clearColor    func(red, green, blue, alpha float32)
	blendColor    func(red, green, blue, alpha float32)
	polygonOffset func(slopes, steps float32)
)

// Buffers.
var (
	genBuffers    func(count int32, buffers *uint32)
	deleteBuffers func(count int32, buffers *uint32)
	isBuffer      func(id uint32) bool
	bufferSubData func(target uint32, offset, size int, data unsafe.Pointer)
)

// Vertex arrays.
var (
	genVertexArrays         func(count int32, arrays *uint32)
	deleteVertexArrays      func(count int32, arrays *uint32)
	isVertexArray           func(id uint32) bool
	enableVertexAttribArray func(index uint32)
	vertexAttribPointer     func(index uint32, size int32, kind uint32, normalized bool, stride int32, offset uintptr)
)

// Textures.
var (
	genTextures           func(count int32, textures *uint32)
	deleteTextures        func(count int32, textures *uint32)
	isTexture             func(id uint32) bool
	texImage2D            func(target uint32, level, internal, width, height, border int32, format, kind uint32, pixels *byte)
	texImage3D            func(target uint32, level, internal, width, height, depth, border int32, format, kind uint32, pixels *byte)
	texImage2DMultisample func(target uint32, samples int32, internal uint32, width, height int32, fixedLocations bool)
	texSubImage3D         func(target uint32, level, x, y, z, width, height, depth int32, format, kind uint32, pixels *byte)
)

// Renderbuffers.
var (
	genRenderbuffers               func(count int32, renderbuffers *uint32)
	deleteRenderbuffers            func(count int32, renderbuffers *uint32)
	isRenderbuffer                 func(id uint32) bool
	bindRenderbuffer               func(target, renderbuffer uint32)
	renderbufferStorageMultisample func(target uint32, samples int32, format uint32, width, height int32)
)

// Framebuffers.
var (
	genFramebuffers         func(count int32, framebuffers *uint32)
	deleteFramebuffers      func(count int32, framebuffers *uint32)
	isFramebuffer           func(id uint32) bool
	checkFramebufferStatus  func(target uint32) uint32
	framebufferRenderbuffer func(target, attachment, kind, renderbuffer uint32)
	framebufferTexture2D    func(target, attachment, kind, texture uint32, level int32)
	drawBuffer              func(buffer uint32)
	readBuffer              func(buffer uint32)
)

// Shaders.
var (
	createShader     func(kind uint32) uint32
	deleteShader     func(shader uint32)
	shaderSource     func(shader uint32, count int32, sources **byte, lengths *int32)
	compileShader    func(shader uint32)
	getShaderiv      func(shader, name uint32, value *int32)
	getShaderInfoLog func(shader uint32, size int32, length *int32, log *byte)
)

// Programs.
var (
	createProgram        func() uint32
	deleteProgram        func(id uint32)
	isProgram            func(id uint32) bool
	attachShader         func(program, shader uint32)
	detachShader         func(program, shader uint32)
	linkProgram          func(program uint32)
	getProgramiv         func(program, name uint32, value *int32)
	getProgramInfoLog    func(program uint32, size int32, length *int32, log *byte)
	getUniformLocation   func(program uint32, name string) int32
	uniform1i            func(location, value int32)
	getUniformBlockIndex func(program uint32, name string) uint32
	uniformBlockBinding  func(program, block, binding uint32)
)

// Transform feedback.
var (
	transformFeedbackVaryings func(program uint32, count int32, names **byte, mode uint32)
	beginTransformFeedback    func(primitive uint32)
	endTransformFeedback      func()
	drawArrays                func(primitive uint32, first, count int32)
)

// functionsByName points to each of the variables above.
var functionsByName = map[string]any{
	"glGetError":    &getError,
	"glGetString":   &getString,
	"glGetIntegerv": &getIntegerv,
	"glFlush":       &flush,
	"glFinish":      &finish,

	"glFenceSync":           &fenceSync,
	"glClientWaitSync":      &clientWaitSync,
	"glDeleteSync":          &deleteSync,
	"glGenQueries":          &genQueries,
	"glDeleteQueries":       &deleteQueries,
	"glBeginQuery":          &beginQuery,
	"glEndQuery":            &endQuery,
	"glGetQueryObjectui64v": &getQueryObjectui64v,

	"glEnable":            &enable,
	"glDisable":           &disable,
	"glBlendEquation":     &blendEquation,
	"glBlendFuncSeparate": &blendFuncSeparate,
	"glBlendColor":        &blendColor,
	"glPolygonOffset":     &polygonOffset,
	"glColorMask":         &colorMask,
	"glDepthFunc":         &depthFunc,
	"glDepthMask":         &depthMask,
	"glStencilFunc":       &stencilFunc,
	"glStencilOp":         &stencilOp,
	"glFrontFace":         &frontFace,
	"glPolygonMode":       &polygonMode,
	"glViewport":          &viewport,
	"glScissor":           &scissor,

	"glGenBuffers":      &genBuffers,
	"glDeleteBuffers":   &deleteBuffers,
	"glIsBuffer":        &isBuffer,
	"glBindBuffer":      &bindBuffer,
	"glBindBufferBase":  &bindBufferBase,
	"glBindBufferRange": &bindBufferRange,
	"glMapBufferRange":  &mapBufferRange,
	"glUnmapBuffer":     &unmapBuffer,
	"glBufferData":      &bufferData,
	"glBufferSubData":   &bufferSubData,

	"glGenVertexArrays":         &genVertexArrays,
	"glDeleteVertexArrays":      &deleteVertexArrays,
	"glIsVertexArray":           &isVertexArray,
	"glBindVertexArray":         &bindVertexArray,
	"glEnableVertexAttribArray": &enableVertexAttribArray,
	"glVertexAttribPointer":     &vertexAttribPointer,
	"glDrawElementsInstanced":   &drawElementsInstanced,
	"glVertexAttrib4Nub":        &vertexAttrib4Nub,
	"glMultiDrawElements":       &multiDrawElements,
	"glDrawElements":            &drawElements,

	"glTransformFeedbackVaryings": &transformFeedbackVaryings,
	"glBeginTransformFeedback":    &beginTransformFeedback,
	"glEndTransformFeedback":      &endTransformFeedback,
	"glDrawArrays":                &drawArrays,

	"glGenTextures":           &genTextures,
	"glDeleteTextures":        &deleteTextures,
	"glIsTexture":             &isTexture,
	"glActiveTexture":         &activeTexture,
	"glBindTexture":           &bindTexture,
	"glGenerateMipmap":        &generateMipmap,
	"glTexParameteri":         &texParameteri,
	"glTexImage2D":            &texImage2D,
	"glTexImage3D":            &texImage3D,
	"glTexImage2DMultisample": &texImage2DMultisample,
	"glTexSubImage3D":         &texSubImage3D,

	"glGenRenderbuffers":               &genRenderbuffers,
	"glDeleteRenderbuffers":            &deleteRenderbuffers,
	"glIsRenderbuffer":                 &isRenderbuffer,
	"glBindRenderbuffer":               &bindRenderbuffer,
	"glRenderbufferStorageMultisample": &renderbufferStorageMultisample,

	"glGenFramebuffers":         &genFramebuffers,
	"glDeleteFramebuffers":      &deleteFramebuffers,
	"glIsFramebuffer":           &isFramebuffer,
	"glBindFramebuffer":         &bindFramebuffer,
	"glCheckFramebufferStatus":  &checkFramebufferStatus,
	"glFramebufferRenderbuffer": &framebufferRenderbuffer,
	"glFramebufferTexture2D":    &framebufferTexture2D,
	"glDrawBuffer":              &drawBuffer,
	"glReadBuffer":              &readBuffer,
	"glClear":                   &clearFramebuffer,
	"glClearColor":              &clearColor,
	"glBlitFramebuffer":         &blitFramebuffer,
	"glReadPixels":              &readPixels,

	"glCreateShader":     &createShader,
	"glDeleteShader":     &deleteShader,
	"glShaderSource":     &shaderSource,
	"glCompileShader":    &compileShader,
	"glGetShaderiv":      &getShaderiv,
	"glGetShaderInfoLog": &getShaderInfoLog,

	"glCreateProgram":        &createProgram,
	"glDeleteProgram":        &deleteProgram,
	"glIsProgram":            &isProgram,
	"glAttachShader":         &attachShader,
	"glDetachShader":         &detachShader,
	"glLinkProgram":          &linkProgram,
	"glUseProgram":           &useProgram,
	"glGetProgramiv":         &getProgramiv,
	"glGetProgramInfoLog":    &getProgramInfoLog,
	"glGetUniformLocation":   &getUniformLocation,
	"glUniform1i":            &uniform1i,
	"glGetUniformBlockIndex": &getUniformBlockIndex,
	"glUniformBlockBinding":  &uniformBlockBinding,
}

var loaded struct {
	once sync.Once
	err  error
}

// loadFunctions finds every function and learns what the driver can do, once for the process. A context must be current.
func loadFunctions(p platform) error {
	loaded.once.Do(func() {
		for name, function := range functionsByName {
			address := p.address(name)
			if address == 0 {
				loaded.err = fault.New("the driver lacks %s", name)
				return
			}
			if d, isDirect := function.(*direct); isDirect {
				*d = direct(address)
			} else {
				purego.RegisterFunc(function, address)
			}
		}
		blendColorDirectly = direct(p.address("glBlendColor"))
		blitDirectly = direct(p.address("glBlitFramebuffer"))
		probeDriver()
	})
	return loaded.err
}
