package render

// pass is one way of drawing. Passes are numbered so that a test can check the shaders of them all.
type pass int

const (
	// When a set is loaded.
	heightPass pass = iota
	deckHeightPass
	lightMapPass
	bakeSunPass
	bakeGroundPass

	// Before the first of a set's quickest frames.
	surveyPass

	// Shadow maps.
	depthPass
	crownDepthPass
	copyDepthPass
	woodDepthPass
	leavesDepthPass
	figureDepthPass
	fenceDepthPass
	landmarkDepthPass

	// The lowest quality's mirror, and the streaks of the others'.
	mirroredWindowsPass
	roughMirrorPass

	// The backdrop.
	solidPass
	wallPass
	shopWallPass
	modestWallPass
	signPass
	distantSolidPass
	vertexLitSolidPass
	distantWallPass
	quickWallPass
	crownPass
	copySolidPass
	woodPass
	scanPass
	leavesPass
	smoothLeavesPass
	blankPass
	dryGroundPass
	groundPass
	groundWithWindowsPass
	distantGroundPass
	bakedGroundPass
	waterPass
	unmirroredWaterPass
	skyPass
	skyWithDiscPass
	quickSkyPass
	streakPass
	fencePass
	haloPass

	// What moves. Pieces and props use solidPass too.
	figureShadowPass
	floorMarkPass
	markPass
	hiddenPiecePass
	hiddenLandmarkPass
	landmarkPass
	hiddenFigurePass
	figurePass
	morphedFigurePass
	nearFigurePass
	figureNormalsPass
	wireframePass
	thingPass
	particlePass
	flamePass

	// From light to the screen.
	brightPass
	multisampledBrightPass
	blurPass
	shadeAndGlowPass
	layShadeAndGlowPass
	sightPass
	findBlanksPass
	tonePass
	multisampledTonePass

	passCount
)

// variant is a macro that a pass switches on in its shaders. The others are defined as 0.
type variant string

const (
	distant      variant = "DISTANT"
	deck         variant = "DECK"
	streak       variant = "STREAK"
	multisampled variant = "MULTISAMPLED"
	depthOnly    variant = "DEPTH_ONLY"
	groundShadow variant = "GROUND_SHADOW"
	hidden       variant = "HIDDEN"
	normals      variant = "NORMALS"
	wireframe    variant = "WIREFRAME"
	coated       variant = "COATED"
	wood         variant = "WOOD"
	withFace     variant = "WITH_FACE"
	morphed      variant = "MORPHED"
	withDisc     variant = "WITH_DISC"
	fading       variant = "FADING"
	withWindows  variant = "WITH_WINDOWS"
	withShops    variant = "WITH_SHOPS"
	dry          variant = "DRY"
	modest       variant = "MODEST"
	packedDesign variant = "PACKED_DESIGN"
	unmirrored   variant = "UNMIRRORED"
)

var variants = []variant{
	distant, deck, streak, multisampled, depthOnly, groundShadow, hidden, normals, wireframe, withFace, morphed, withDisc,
	fading, wood, coated, withWindows, withShops, modest, dry, packedDesign, unmirrored,
}

// passShaders names the files shaders/VERTEX.vert.glsl and shaders/FRAGMENT.frag.glsl.
type passShaders struct {
	vertex, fragment string
	variant          variant
	heeds            dependence
	// shared are files that both use, and helpers are those that only the fragment shader does.
	shared  []string
	helpers []string
	// recorded is [gl.ProgramSource.Recorded].
	recorded string
}

// dependence is how much of a frame's shading changes a pass.
type dependence int

const (
	noShading dependence = iota
	fineness
	finenessAndLights
)

var (
	wallShared  = []string{"facade"}
	wallHelpers = []string{"openings", "rooms", "stucco", "joinery"}
	wetMirror   = []string{"wet_mirror"}
	figureLight = []string{"figure_light"}
)

var passes = [passCount]passShaders{
	heightPass:     {vertex: "above", fragment: "height"},
	deckHeightPass: {vertex: "above", fragment: "height", variant: deck},
	lightMapPass:   {vertex: "mesh", fragment: "light_map"},
	bakeSunPass:    {vertex: "screen", fragment: "bake_sun"},
	bakeGroundPass: {vertex: "ground", fragment: "bake_ground"},

	surveyPass: {vertex: "survey", fragment: "depth", recorded: "survey"},

	depthPass:       {vertex: "mesh", fragment: "depth"},
	crownDepthPass:  {vertex: "crown", fragment: "crown_depth"},
	copyDepthPass:   {vertex: "copy", fragment: "depth"},
	woodDepthPass:   {vertex: "copy", fragment: "depth", variant: wood},
	leavesDepthPass: {vertex: "leaves", fragment: "crown_depth"},
	figureDepthPass: {vertex: "figure", fragment: "figure", variant: depthOnly, shared: figureLight},

	fenceDepthPass:    {vertex: "mesh", fragment: "fence", variant: depthOnly},
	landmarkDepthPass: {vertex: "landmark", fragment: "depth"},

	groundWithWindowsPass: {vertex: "ground", fragment: "ground", variant: withWindows, heeds: finenessAndLights, helpers: wetMirror},
	mirroredWindowsPass:   {vertex: "wall", fragment: "mirrored_windows", shared: wallShared, helpers: []string{"openings"}},
	roughMirrorPass:       {vertex: "screen", fragment: "rough_mirror", helpers: wetMirror},

	modestWallPass: {
		vertex: "wall", fragment: "wall", variant: modest, heeds: finenessAndLights, shared: wallShared, helpers: wallHelpers,
	},
	shopWallPass: {
		vertex: "wall", fragment: "wall", variant: withShops, heeds: finenessAndLights, shared: wallShared, helpers: wallHelpers,
	},

	quickWallPass: {vertex: "wall", fragment: "quick_wall", variant: packedDesign, shared: wallShared, helpers: []string{"openings"}},

	smoothLeavesPass: {vertex: "leaves", fragment: "leaves", variant: multisampled, heeds: fineness},
	dryGroundPass:    {vertex: "ground", fragment: "ground", variant: dry, heeds: finenessAndLights, helpers: wetMirror},

	unmirroredWaterPass: {vertex: "mesh", fragment: "water", variant: unmirrored, heeds: finenessAndLights},

	shadeAndGlowPass:    {vertex: "screen", fragment: "shade_and_glow"},
	layShadeAndGlowPass: {vertex: "screen", fragment: "lay_shade_and_glow"},
	sightPass:           {vertex: "screen", fragment: "sight"},
	findBlanksPass:      {vertex: "screen", fragment: "find_blanks"},
	blankPass:           {vertex: "ground", fragment: "blank"},

	solidPass:          {vertex: "mesh", fragment: "solid", heeds: finenessAndLights},
	wallPass:           {vertex: "wall", fragment: "wall", heeds: finenessAndLights, shared: wallShared, helpers: wallHelpers},
	signPass:           {vertex: "mesh", fragment: "sign", heeds: finenessAndLights},
	distantSolidPass:   {vertex: "mesh", fragment: "distant_solid", heeds: fineness},
	vertexLitSolidPass: {vertex: "vertex_lit", fragment: "vertex_lit"},
	distantWallPass:    {vertex: "wall", fragment: "wall", variant: distant, heeds: fineness, shared: wallShared, helpers: wallHelpers},
	crownPass:          {vertex: "crown", fragment: "crown"},
	copySolidPass: {
		vertex: "copy", fragment: "solid", variant: coated, heeds: finenessAndLights,
		shared: []string{"plain_coat"}, helpers: []string{"coat"},
	},
	woodPass:          {vertex: "copy", fragment: "solid", variant: wood, heeds: finenessAndLights},
	scanPass:          {vertex: "copy", fragment: "scan", heeds: finenessAndLights},
	leavesPass:        {vertex: "leaves", fragment: "leaves", heeds: fineness},
	groundPass:        {vertex: "ground", fragment: "ground", heeds: finenessAndLights, helpers: wetMirror},
	distantGroundPass: {vertex: "ground", fragment: "ground", variant: distant, heeds: finenessAndLights, helpers: wetMirror},
	bakedGroundPass:   {vertex: "ground", fragment: "baked_ground", variant: distant, heeds: fineness},
	waterPass:         {vertex: "mesh", fragment: "water", heeds: finenessAndLights},
	skyPass:           {vertex: "screen", fragment: "sky", heeds: fineness},
	skyWithDiscPass:   {vertex: "screen", fragment: "sky", variant: withDisc, heeds: fineness},
	quickSkyPass:      {vertex: "quick_sky", fragment: "quick_sky"},
	streakPass:        {vertex: "halo", fragment: "halo", variant: streak},
	fencePass:         {vertex: "fence", fragment: "fence", heeds: finenessAndLights},
	haloPass:          {vertex: "halo", fragment: "halo"},

	brightPass:             {vertex: "screen", fragment: "bright"},
	multisampledBrightPass: {vertex: "screen", fragment: "bright", variant: multisampled},
	blurPass:               {vertex: "screen", fragment: "bloom"},
	tonePass:               {vertex: "screen", fragment: "tone", heeds: fineness},
	multisampledTonePass:   {vertex: "screen", fragment: "tone", variant: multisampled, heeds: fineness},

	figureShadowPass:   {vertex: "figure", fragment: "figure_shadow", variant: groundShadow, heeds: fineness, shared: figureLight},
	floorMarkPass:      {vertex: "floor_mark", fragment: "mark"},
	markPass:           {vertex: "mesh", fragment: "mark"},
	hiddenPiecePass:    {vertex: "mesh", fragment: "outline"},
	hiddenLandmarkPass: {vertex: "landmark", fragment: "outline", variant: hidden},
	landmarkPass:       {vertex: "landmark", fragment: "solid", heeds: finenessAndLights},
	hiddenFigurePass:   {vertex: "figure", fragment: "outline", variant: hidden, shared: figureLight},
	figurePass:         {vertex: "figure", fragment: "figure", heeds: finenessAndLights, shared: figureLight},
	morphedFigurePass:  {vertex: "figure", fragment: "figure", variant: morphed, heeds: finenessAndLights, shared: figureLight},
	nearFigurePass: {
		vertex: "figure", fragment: "figure", variant: withFace, heeds: finenessAndLights, helpers: []string{"cloth"}, shared: figureLight,
	},
	figureNormalsPass: {vertex: "figure", fragment: "figure", variant: normals, heeds: fineness, shared: figureLight},
	wireframePass:     {vertex: "figure", fragment: "outline", variant: wireframe, shared: figureLight},
	thingPass:         {vertex: "landmark", fragment: "solid", variant: fading, heeds: finenessAndLights},
	flamePass:         {vertex: "flame", fragment: "flame"},
	particlePass:      {vertex: "particle", fragment: "particle", heeds: finenessAndLights, shared: []string{"particles"}},
}

// drawsOnCanvas is true of the passes of the backdrop, and of what moves.
func (p pass) drawsOnCanvas() bool { return p >= solidPass && p < brightPass }

// isOnlyForSoftware is true of the passes that a GPU never draws.
func (p pass) isOnlyForSoftware() bool {
	return p == surveyPass || p == sightPass || p == blankPass || p == findBlanksPass
}

// readsFigureMaps is false of the passes that draw a figure in one colour.
func (p pass) readsFigureMaps() bool { return passes[p].fragment == passes[figurePass].fragment }

// testsLate is true where that spares a software renderer more than it costs: in a long shader with many small triangles.
func (r *Renderer) testsLate(p pass) bool {
	switch p {
	case solidPass, copySolidPass, woodPass, scanPass, smoothLeavesPass, wallPass, modestWallPass, groundPass, dryGroundPass,
		figurePass, nearFigurePass:
		return r.shading == fine && r.canvas.Samples > 0 && r.Software()
	default:
		return false
	}
}
