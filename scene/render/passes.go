package render

// pass is one way of drawing. Passes are numbered so that a test can check the shaders of them all.
type pass int

const (
	// When a set is loaded.
	heightPass pass = iota
	deckHeightPass
	lightMapPass
	bakeColorPass
	bakeLightPass

	// Shadow maps.
	depthPass
	crownDepthPass
	figureDepthPass

	// The backdrop.
	solidPass
	wallPass
	signPass
	distantSolidPass
	vertexLitSolidPass
	distantWallPass
	crownPass
	groundPass
	distantGroundPass
	bakedGroundPass
	waterPass
	skyPass
	streakPass
	fencePass
	haloPass

	// Bloom.
	brightPass
	blurPass

	// What moves. Pieces and props use solidPass too.
	figureShadowPass
	floorMarkPass
	markPass
	hiddenPiecePass
	hiddenFigurePass
	figurePass
	figureNormalsPass
	wireframePass

	passCount
)

// variant is a macro that a pass switches on in its shaders. The others are defined as 0.
type variant string

const (
	distant      variant = "DISTANT"
	deck         variant = "DECK"
	streak       variant = "STREAK"
	bright       variant = "BRIGHT"
	depthOnly    variant = "DEPTH_ONLY"
	groundShadow variant = "GROUND_SHADOW"
	hidden       variant = "HIDDEN"
	normals      variant = "NORMALS"
	wireframe    variant = "WIREFRAME"
)

var variants = []variant{distant, deck, streak, bright, depthOnly, groundShadow, hidden, normals, wireframe}

// passShaders names the files shaders/VERTEX.vert.glsl and shaders/FRAGMENT.frag.glsl.
type passShaders struct {
	vertex, fragment string
	variant          variant
}

var passes = [passCount]passShaders{
	heightPass:     {vertex: "above", fragment: "height"},
	deckHeightPass: {vertex: "above", fragment: "height", variant: deck},
	lightMapPass:   {vertex: "mesh", fragment: "light_map"},
	bakeColorPass:  {vertex: "ground", fragment: "bake_color"},
	bakeLightPass:  {vertex: "ground", fragment: "bake_light"},

	depthPass:       {vertex: "mesh", fragment: "depth"},
	crownDepthPass:  {vertex: "crown", fragment: "crown_depth"},
	figureDepthPass: {vertex: "figure", fragment: "figure", variant: depthOnly},

	solidPass:          {vertex: "mesh", fragment: "solid"},
	wallPass:           {vertex: "mesh", fragment: "wall"},
	signPass:           {vertex: "mesh", fragment: "sign"},
	distantSolidPass:   {vertex: "mesh", fragment: "distant_solid"},
	vertexLitSolidPass: {vertex: "vertex_lit", fragment: "vertex_lit"},
	distantWallPass:    {vertex: "mesh", fragment: "wall", variant: distant},
	crownPass:          {vertex: "crown", fragment: "crown"},
	groundPass:         {vertex: "ground", fragment: "ground"},
	distantGroundPass:  {vertex: "ground", fragment: "ground", variant: distant},
	bakedGroundPass:    {vertex: "ground", fragment: "baked_ground"},
	waterPass:          {vertex: "mesh", fragment: "water"},
	skyPass:            {vertex: "screen", fragment: "sky"},
	streakPass:         {vertex: "halo", fragment: "halo", variant: streak},
	fencePass:          {vertex: "mesh", fragment: "fence"},
	haloPass:           {vertex: "halo", fragment: "halo"},

	brightPass: {vertex: "screen", fragment: "bloom", variant: bright},
	blurPass:   {vertex: "screen", fragment: "bloom"},

	figureShadowPass:  {vertex: "figure", fragment: "figure_shadow", variant: groundShadow},
	floorMarkPass:     {vertex: "floor_mark", fragment: "mark"},
	markPass:          {vertex: "mesh", fragment: "mark"},
	hiddenPiecePass:   {vertex: "mesh", fragment: "outline"},
	hiddenFigurePass:  {vertex: "figure", fragment: "outline", variant: hidden},
	figurePass:        {vertex: "figure", fragment: "figure"},
	figureNormalsPass: {vertex: "figure", fragment: "figure", variant: normals},
	wireframePass:     {vertex: "figure", fragment: "outline", variant: wireframe},
}

// readsFigureMaps is false of the passes that draw a figure in one colour.
func (p pass) readsFigureMaps() bool { return passes[p].fragment == passes[figurePass].fragment }
