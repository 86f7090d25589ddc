package gl

// Names and values from the OpenGL 3.3 core specification.
const (
	none      = 0
	points    = 0x0000
	triangles = 0x0004

	equal     = 0x0202
	less      = 0x0201
	lessEqual = 0x0203
	greater   = 0x0204
	always    = 0x0207

	one              = 1
	srcAlpha         = 0x0302
	oneMinusSrcAlpha = 0x0303

	constantAlpha         = 0x8003
	oneMinusConstantAlpha = 0x8004

	funcAdd = 0x8006
	funcMax = 0x8008

	frontAndBack = 0x0408
	lineMode     = 0x1B01
	fillMode     = 0x1B02

	clockwise             = 0x0900
	anticlockwise         = 0x0901
	cullFace              = 0x0B44
	depthTest             = 0x0B71
	blend                 = 0x0BE2
	sampleAlphaToCoverage = 0x809E
	depthClamp            = 0x864F
	polygonOffsetFill     = 0x8037
	scissorTest           = 0x0C11
	stencilTest           = 0x0B90
	keep                  = 0x1E00
	increment             = 0x1E02

	signedByte    = 0x1400
	unsignedByte  = 0x1401
	unsignedShort = 0x1403
	unsignedInt   = 0x1405
	float         = 0x1406

	depthStencil     = 0x84F9
	stencilBufferBit = 0x0400
	depthBufferBit   = 0x0100
	colorBufferBit   = 0x4000

	depthComponent    = 0x1902
	red               = 0x1903
	r32f              = 0x822E
	rgba              = 0x1908
	rgba8             = 0x8058
	depthComponent16  = 0x81A5
	depth24Stencil8   = 0x88F0
	rg8               = 0x822B
	rg32f             = 0x8230
	rgba16f           = 0x881A
	unsignedInt24And8 = 0x84FA
	rgba32f           = 0x8814
	r11g11b10f        = 0x8C3A
	renderer          = 0x1F01

	texture2D            = 0x0DE1
	texture2DMultisample = 0x9100
	texture2DArray       = 0x8C1A
	texture0             = 0x84C0
	nearest              = 0x2600
	linear               = 0x2601
	linearMipmapNearest  = 0x2701
	linearMipmapLinear   = 0x2703
	textureAnisotropy    = 0x84FE
	textureMagFilter     = 0x2800
	textureMinFilter     = 0x2801
	textureWrapS         = 0x2802
	textureWrapT         = 0x2803
	repeat               = 0x2901
	clampToEdge          = 0x812F
	textureCompareMode   = 0x884C
	compareRefToTexture  = 0x884E

	arrayBuffer                  = 0x8892
	elementArrayBuffer           = 0x8893
	uniformBuffer                = 0x8A11
	pixelPackBuffer              = 0x88EB
	streamRead                   = 0x88E1
	mapWriteBit                  = 0x0002
	mapReadBit                   = 0x0001
	uniformBufferOffsetAlignment = 0x8A34
	staticDraw                   = 0x88E4
	streamDraw                   = 0x88E0

	rasterizerDiscard       = 0x8C89
	interleavedAttribs      = 0x8C8C
	transformFeedbackBuffer = 0x8C8E

	timeElapsed          = 0x88BF
	queryResult          = 0x8866
	queryResultAvailable = 0x8867
	syncCommandsComplete = 0x9117
	syncFlushCommandsBit = 0x0001
	timeoutExpired       = 0x911B

	fragmentShader = 0x8B30
	vertexShader   = 0x8B31
	compileStatus  = 0x8B81
	linkStatus     = 0x8B82
	invalidIndex   = 0xFFFFFFFF

	readFramebuffer        = 0x8CA8
	drawFramebuffer        = 0x8CA9
	framebufferComplete    = 0x8CD5
	colorAttachment0       = 0x8CE0
	depthAttachment        = 0x8D00
	depthStencilAttachment = 0x821A
	framebuffer            = 0x8D40
	renderbuffer           = 0x8D41
)
