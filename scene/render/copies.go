package render

import (
	"math"
	"slices"
	"sort"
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
}

// copyDrawer has the copies that one view shows. It keeps its room from frame to frame.
type copyDrawer struct {
	blocks *gl.BlockList[copiesBlock]
	runs   []copyRun
	// filling has the block in the making for each form of one stock.
	filling []fillingBlock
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
}

// copyUse is what copies are drawn for.
type copyUse int

const (
	plainPicture copyUse = iota
	finePicture
	shadowMapOnly
)

// choose sends the copies that a filter passes. Crowns need this too, to know where they give way to them.
func (d *copyDrawer) choose(s *Set, filter tileFilter, use copyUse) {
	// A shadow map that is wider than this is for a camera that is too far off to see any model.
	const largestScale, widestNearEnd = 5.4, 400
	view := copyView{tileFilter: filter, use: use}
	if filter.nearEnd < widestNearEnd {
		view.scale = min(filter.nearEnd/nearEnd, largestScale)
	}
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
	return f.reach * v.scale
}

func (d *copyDrawer) chooseFrom(s *stock, view *copyView) {
	var reach float32
	for i := range s.forms {
		reach = max(reach, view.reach(&s.forms[i]))
	}
	if reach == 0 || view.eye[1]-s.highest > reach {
		return
	}
	d.filling = slices.Grow(d.filling[:0], len(s.forms))[:len(s.forms)]
	first := sort.Search(len(s.copies), func(i int) bool { return s.copies[i].origin()[0] > view.eye[0]-reach })
	for i := first; i < len(s.copies); i++ {
		c := &s.copies[i]
		x, y, z := c.entry[12]-view.eye[0], c.entry[13]-view.eye[1], c.entry[14]-view.eye[2]
		if x > reach {
			break
		}
		if squared := x*x + y*y + z*z; squared < reach*reach && view.seesCopy(c) {
			distance := float32(math.Sqrt(float64(squared)))
			d.add(s, view.formAt(s, distance), c, min((1-distance/reach)/fadeShare, 1))
		}
	}
	for i := range s.forms {
		d.finishRun(s, i)
	}
}

func (v *copyView) seesCopy(c *placedCopy) bool {
	margin := mgl32.Vec3{c.radius, c.radius, c.radius}
	return v.sees(&box{low: c.origin().Sub(margin), high: c.origin().Add(margin)})
}

func (v *copyView) formAt(s *stock, distance float32) int {
	for i := range s.forms {
		if distance < v.reach(&s.forms[i]) {
			return i
		}
	}
	return len(s.forms) - 1
}

func (d *copyDrawer) add(s *stock, form int, c *placedCopy, presence float32) {
	filling := &d.filling[form]
	filling.Copies[filling.count] = c.entry
	filling.Copies[filling.count].Set(3, 3, presence)
	filling.count++
	if filling.count == mostCopies {
		d.finishRun(s, form)
	}
}

func (d *copyDrawer) finishRun(s *stock, form int) {
	filling := &d.filling[form]
	if filling.count == 0 {
		return
	}
	bytes := int(unsafe.Offsetof(filling.Copies)) + filling.count*int(unsafe.Sizeof(mgl32.Mat4{}))
	d.runs = append(d.runs, copyRun{form: &s.forms[form], block: d.blocks.Add(&filling.copiesBlock, bytes), count: filling.count})
	filling.count = 0
}

// drawCopies draws the pieces that are meant for one pass with another, or the same, of the copies that were last chosen.
func (r *Renderer) drawCopies(pieces, with pass, state gl.State) {
	for _, run := range r.copies.runs {
		for i := range run.form.pieces {
			p := &run.form.pieces[i]
			if p.pass != pieces {
				continue
			}
			r.use(with, state)
			if with == scanPass {
				p.maps[0].Bind(pictureUnit)
				p.maps[1].Bind(normalMapUnit)
				p.maps[2].Bind(metalRoughMapUnit)
			}
			r.copies.blocks.Select(run.block)
			p.geometry.DrawCopies(run.count)
			r.count(run.count * p.geometry.Indices())
		}
	}
}

// drawModels draws the copies of models that a filter passes, and the crowns that stand for those farther off.
func (r *Renderer) drawModels(s *Set, visible tileFilter, state gl.State, smooth bool) {
	use := plainPicture
	if r.shading == fine {
		use = finePicture
	}
	r.copies.choose(s, visible, use)
	r.drawCopies(copySolidPass, copySolidPass, state)
	r.drawCopies(woodPass, woodPass, state)
	state.TwoSided = true
	r.drawCopies(scanPass, scanPass, state)
	state.AlphaToCoverage = smooth
	r.drawFoliage(s, visible, leavesPass, crownPass, state)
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
	r.copies.blocks.Select(0)
	s.foliage.crowns.Bind(pictureUnit)
	r.use(forCrowns, state)
	r.drawSurface(s, Crown, visible)
}
