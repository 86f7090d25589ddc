package render

import (
	"time"

	"stiny/scene/gl"
)

// What a software driver frees stays in this process until it is given back. Its next blocks often lie elsewhere, so that adds up.

// tidyingPeriod is the longest that freed memory is kept while memory is being saved.
const tidyingPeriod = time.Second

// tidyBeforeBuilding lets a program have fresh pages. It touches few of them, and the others then take no memory.
func (r *Renderer) tidyBeforeBuilding() {
	if r.saveMemory && r.hasTimeToTidy() {
		gl.ReturnDriverMemory()
	}
}

// tidyAfterFrame gives back what the driver's compiler has freed, and now and then all else.
func (r *Renderer) tidyAfterFrame() {
	r.endBuilding()
	hasBuilt := len(r.programs) > r.programsBeforeFrame
	r.isUntidy = r.isUntidy || hasBuilt
	isDue := r.saveMemory && !hasBuilt && time.Since(r.tidied) > tidyingPeriod
	if isDue || r.isUntidy && r.hasTimeToTidy() {
		r.isUntidy = false
		r.tidied = time.Now()
		gl.ReturnDriverMemory()
	}
}

// hasTimeToTidy is false in a quick frame that has built only a few programs, to which that would add much.
func (r *Renderer) hasTimeToTidy() bool {
	const few = 2
	return !r.quick || len(r.programs) > r.programsBeforeFrame+few
}
