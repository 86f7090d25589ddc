package render

import (
	"math"
	"slices"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/gl"
)

// mostCopies is how many one draw takes. They fit in the smallest uniform block that OpenGL allows.
const mostCopies = 128

// fadeShare is the part of its reach over which a copy fades away.
const fadeShare = 0.25

// copiesBlock is the block Copies of copies.glsl, which describes the fields.
type copiesBlock struct {
	DetailEye mgl32.Vec3
	TreeReach float32
	Copies    [mostCopies]mgl32.Mat4
}

// copyRun is copies of one form that have been sent together.
type copyRun struct {
	form  *form
	block gl.BlockOffset
	count int
	// opacity is less than 1, and yields may be true, only for one copy that is changing its form.
	opacity float32
	yields  bool
}

// copyDrawer has the copies that one view shows. It keeps its room from frame to frame.
type copyDrawer struct {
	blocks *gl.BlockList[copiesBlock]
	runs   []copyRun
	// filling has the block in the making for each form of one stock.
	filling []fillingBlock
	// single is that of a copy that is drawn by itself.
	single fillingBlock
}

type fillingBlock struct {
	copiesBlock
	count int
}

// copyView says which copies a pass draws, and in which forms.
type copyView struct {
	tileFilter
	// scale multiplies every reach.
	scale float32
	use   copyUse
	// sideLengths are those of the sides' normals.
	sideLengths [4]float32
}

// copyUse is what copies are drawn for.
type copyUse int

const (
	plainPicture copyUse = iota
	finePicture
	shadowMapOnly
)

func copyUseFor(fine bool) copyUse {
	if fine {
		return finePicture
	}
	return plainPicture
}

func copyViewOf(filter tileFilter, use copyUse) copyView {
	// A shadow map that is wider than this is for a camera that is too far off to see any model.
	const largestScale, widestNearEnd = 5.4, 400
	view := copyView{tileFilter: filter, use: use}
	for i, side := range filter.sides {
		view.sideLengths[i] = side.Vec3().Len()
	}
	if filter.nearEnd < widestNearEnd {
		view.scale = min(filter.nearEnd/nearEnd, largestScale)
	}
	return view
}

// choose sends the copies that a filter passes. Crowns need this too, to know where they give way to them.
func (d *copyDrawer) choose(s *Set, filter tileFilter, use copyUse) {
	view := copyViewOf(filter, use)
	d.runs = d.runs[:0]
	d.filling = slices.Grow(d.filling[:0], 1)[:1]
	header := &d.filling[0].copiesBlock
	header.DetailEye = view.eye
	header.TreeReach = TreeReach * view.scale
	d.blocks.Add(header, int(unsafe.Offsetof(header.Copies)))
	for i := range s.stocks {
		d.chooseFrom(&s.stocks[i], &view)
	}
	d.blocks.Send()
}

// reach is 0 for a form that the view does not use.
func (v *copyView) reach(f *form) float32 {
	if f.fine && v.use == plainPicture || f.shadowless && v.use == shadowMapOnly {
		return 0
	}
	if f.reach >= middlingEnd {
		return f.reach * v.scale * (1 + v.farther)
	}
	return f.reach * v.scale
}

func (d *copyDrawer) chooseFrom(s *stock, view *copyView) {
	var reach float32
	for i := range s.forms {
		reach = max(reach, view.reach(&s.forms[i]))
	}
	if reach == 0 {
		return
	}
	d.filling = slices.Grow(d.filling[:0], len(s.forms))[:len(s.forms)]
	d.chooseInGroups(s, s.groups, view, reach)
	for i := range s.forms {
		d.finishRun(&d.filling[i], copyRun{form: &s.forms[i], opacity: 1})
	}
}

func (d *copyDrawer) chooseInGroups(s *stock, groups []copyGroup, view *copyView, reach float32) {
	for i := range groups {
		if g := &groups[i]; !g.isFartherThan(&view.eye, reach) && view.sees(&g.box) {
			d.chooseInGroups(s, g.groups, view, reach)
			d.chooseAmong(s, g.copies, view, reach)
		}
	}
}

func (d *copyDrawer) chooseAmong(s *stock, copies []placedCopy, view *copyView, reach float32) {
	for i := range copies {
		c := &copies[i]
		x, y, z := c.entry[12]-view.eye[0], c.entry[13]-view.eye[1], c.entry[14]-view.eye[2]
		if squared := x*x + y*y + z*z; squared < reach*reach && view.seesCopy(c) && view.shell.showsCopy(s, c) {
			distance := float32(math.Sqrt(float64(squared)))
			d.addForms(s, view, c, distance, presenceWithin(distance, reach))
		}
	}
}

func (v *copyView) seesCopy(c *placedCopy) bool {
	x, y, z := c.entry[12], c.entry[13], c.entry[14]
	for i := range v.sides {
		side := &v.sides[i]
		if side[0]*x+side[1]*y+side[2]*z+side[3] < -c.radius*v.sideLengths[i] {
			return false
		}
	}
	return true
}

// presenceWithin falls from 1 to 0 over the last part of a reach.
func presenceWithin(distance, reach float32) float32 { return min((1-distance/reach)/fadeShare, 1) }

// formAt returns the first that reaches beyond a distance, or -1.
func (v *copyView) formAt(s *stock, distance float32) int {
	for i := range s.forms {
		if distance < v.reach(&s.forms[i]) {
			return i
		}
	}
	return -1
}

// addForms adds a copy in the form that reaches it. Near the end of that reach it adds the next form too, and fades from one to the other.
func (d *copyDrawer) addForms(s *stock, view *copyView, c *placedCopy, distance, presence float32) {
	form := view.formAt(s, distance)
	if form < 0 {
		return
	}
	reach := view.reach(&s.forms[form])
	next := view.formAt(s, reach)
	first, second := crossFade(presenceWithin(distance, reach))
	switch {
	case next < 0 || second == 0:
		d.add(s, form, c, presence)
	case s.forms[form].isOnlyLeaves():
		// Leaves thin out by themselves.
		d.add(s, form, c, min(presence, first))
		d.add(s, next, c, min(presence, second))
	case view.use == shadowMapOnly || view.bands == 0:
		d.add(s, form, c, presence)
	default:
		d.single.add(c, presence)
		d.finishRun(&d.single, copyRun{form: &s.forms[next], opacity: second, yields: true})
		d.single.add(c, presence)
		d.finishRun(&d.single, copyRun{form: &s.forms[form], opacity: first})
	}
}

func (f *form) isOnlyLeaves() bool { return len(f.pieces) == 1 && f.pieces[0].pass == leavesPass }

func (d *copyDrawer) add(s *stock, form int, c *placedCopy, presence float32) {
	filling := &d.filling[form]
	filling.add(c, presence)
	if filling.count == mostCopies {
		d.finishRun(filling, copyRun{form: &s.forms[form], opacity: 1})
	}
}

func (b *fillingBlock) add(c *placedCopy, presence float32) {
	b.Copies[b.count] = c.entry
	b.Copies[b.count].Set(3, 3, presence)
	b.count++
}

// finishRun gives a run the copies of a block, and empties that.
func (d *copyDrawer) finishRun(filling *fillingBlock, run copyRun) {
	if filling.count == 0 {
		return
	}
	bytes := int(unsafe.Offsetof(filling.Copies)) + filling.count*int(unsafe.Sizeof(mgl32.Mat4{}))
	run.block = d.blocks.Add(&filling.copiesBlock, bytes)
	run.count = filling.count
	d.runs = append(d.runs, run)
	filling.count = 0
}

// drawCopies draws the pieces that are meant for one pass with another, or the same, of the solid copies that were last chosen.
func (r *Renderer) drawCopies(pieces, with pass, state gl.State) {
	for _, run := range r.copies.runs {
		for i := range run.form.pieces {
			if p := &run.form.pieces[i]; p.pass == pieces && run.opacity == 1 {
				r.drawPiece(run, p, with, state)
			}
		}
	}
}

// drawFadingCopies draws the others.
func (r *Renderer) drawFadingCopies(state gl.State) {
	for _, run := range r.copies.runs {
		for i := range run.form.pieces {
			if p := &run.form.pieces[i]; run.opacity < 1 && p.pass != leavesPass {
				state.TwoSided = p.pass == scanPass
				r.drawPiece(run, p, p.pass, fadedTo(run.opacity, state))
			}
		}
	}
}

func (r *Renderer) drawPiece(run copyRun, p *piece, with pass, state gl.State) {
	state.Yields = run.yields
	r.use(with, state)
	if with == scanPass {
		p.maps[0].Bind(pictureUnit)
		p.maps[1].Bind(normalMapUnit)
		p.maps[2].Bind(metalRoughMapUnit)
	}
	r.copies.blocks.Select(run.block)
	r.beforeDraw()
	p.geometry.DrawCopies(run.count)
	r.count(run.count * p.geometry.Indices())
}

// drawModels draws the copies of models that a filter passes, and the crowns that stand for those farther off.
func (r *Renderer) drawModels(s *Set, visible tileFilter, state gl.State, smooth bool) {
	r.copies.choose(s, visible, copyUseFor(r.shading == fine))
	r.drawCopies(copySolidPass, copySolidPass, state)
	r.drawCopies(woodPass, woodPass, state)
	state.TwoSided = true
	r.drawCopies(scanPass, scanPass, state)
	state.AlphaToCoverage = smooth
	forLeaves := leavesPass
	if smooth && r.shading == fine {
		forLeaves = smoothLeavesPass
	}
	r.drawFoliage(s, visible, forLeaves, crownPass, state)
}

// castModelShadows is drawModels for a shadow map.
func (r *Renderer) castModelShadows(s *Set, casting tileFilter, state gl.State) {
	state.TwoSided = true
	r.copies.choose(s, casting, shadowMapOnly)
	r.drawCopies(copySolidPass, copyDepthPass, state)
	r.drawCopies(scanPass, copyDepthPass, state)
	r.drawCopies(woodPass, woodDepthPass, state)
	r.drawFoliage(s, casting, leavesDepthPass, crownDepthPass, state)
}

func (r *Renderer) drawFoliage(s *Set, visible tileFilter, forLeaves, forCrowns pass, state gl.State) {
	s.foliage.sprays.Bind(pictureUnit)
	r.drawCopies(leavesPass, forLeaves, state)
	r.bindCrowns(s)
	r.use(forCrowns, state)
	r.drawSurface(s, Crown, visible)
}

func (r *Renderer) bindCrowns(s *Set) {
	r.copies.blocks.Select(0)
	s.foliage.crowns.Bind(pictureUnit)
}
