package render

// pass is one way of drawing. Passes are numbered so that a test can check the shaders of them all.
type pass int

const (
	wallPass pass = iota
	distantWallPass
	solidPass
	distantSolidPass
	roughSolidPass
	chartPass
	exposurePass
	chartedPass
	signPass
	fencePass
	crownPass
	groundPass
	distantGroundPass
	haloPass
	streakPass
	skyPass
	brightPass
	blurPass
	poolPass
	depthPass
	crownDepthPass
	markPass
	hiddenPass
	figurePass
	normalsPass
	figureDepthPass
	flatFigurePass
	wirePass
	hiddenFigurePass
	passCount
)

// passFiles names the shaders of a pass, and the variant that is switched on in them, if any.
type passFiles struct {
	vertex, fragment, variant string
}

// variants are the macros that a pass may switch on. The others are defined as 0.
var variants = []string{"DISTANT", "STREAK", "BRIGHT", "FLAT", "HIDDEN", "SILHOUETTE", "NORMALS", "WIRE"}

var passes = [passCount]passFiles{
	wallPass:          {vertex: "solid", fragment: "wall"},
	distantWallPass:   {vertex: "solid", fragment: "wall", variant: "DISTANT"},
	solidPass:         {vertex: "solid", fragment: "solid"},
	distantSolidPass:  {vertex: "solid", fragment: "distant"},
	roughSolidPass:    {vertex: "distant", fragment: "plain"},
	chartPass:         {vertex: "ground", fragment: "chart"},
	exposurePass:      {vertex: "ground", fragment: "exposure"},
	chartedPass:       {vertex: "ground", fragment: "charted"},
	signPass:          {vertex: "solid", fragment: "sign"},
	fencePass:         {vertex: "solid", fragment: "fence"},
	crownPass:         {vertex: "crown", fragment: "crown"},
	groundPass:        {vertex: "ground", fragment: "ground"},
	distantGroundPass: {vertex: "ground", fragment: "ground", variant: "DISTANT"},
	haloPass:          {vertex: "halo", fragment: "halo"},
	streakPass:        {vertex: "halo", fragment: "halo", variant: "STREAK"},
	skyPass:           {vertex: "sky", fragment: "sky"},
	brightPass:        {vertex: "sky", fragment: "bloom", variant: "BRIGHT"},
	blurPass:          {vertex: "sky", fragment: "bloom"},
	poolPass:          {vertex: "solid", fragment: "pool"},
	depthPass:         {vertex: "solid", fragment: "depth"},
	crownDepthPass:    {vertex: "crown", fragment: "cutout"},
	markPass:          {vertex: "solid", fragment: "mark"},
	hiddenPass:        {vertex: "solid", fragment: "hidden"},
	figurePass:        {vertex: "figure", fragment: "figure"},
	normalsPass:       {vertex: "figure", fragment: "figure", variant: "NORMALS"},
	figureDepthPass:   {vertex: "figure", fragment: "figure", variant: "SILHOUETTE"},
	flatFigurePass:    {vertex: "figure", fragment: "flat", variant: "FLAT"},
	wirePass:          {vertex: "figure", fragment: "hidden", variant: "WIRE"},
	hiddenFigurePass:  {vertex: "figure", fragment: "hidden", variant: "HIDDEN"},
}
