package halls

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/face"
	"stiny/assets/humanoid"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/narration"
	"stiny/game/locale"
	"stiny/game/story"
	"stiny/scene/camera"
	"stiny/scene/keep"
	"stiny/scene/mesh"
)

var working = reaction{gesture: humanoid.PickUp}

// pairWork dwells only on the pairs that disagree. The journal has every clue.
func (r *round) pairWork(line story.Line, reported castle.Reported) {
	work := r.scene(Work)
	work.Text = locale.Text("rite.at_work")
	work.Seconds = 1.8
	work.castEach(work.Present, part{reaction: working})
	work.cutTo(0, camera.Camera{Target: mgl32.Vec3{0, 1.05, -3}, Pitch: 0.14, Distance: 8})
	r.play(work)
	for _, spoiled := range factsOf[castle.Spoiled](r) {
		r.aside(spoiled.line, spoiled.fact.Who, reaction{gesture: humanoid.LookAround, mood: face.Sly})
	}

	agreeing, disputing := pairsIn(reported.Reports)
	if len(agreeing) > 0 {
		r.pairsAgree(agreeing)
	}
	for _, pair := range disputing {
		r.pairDisputes(pair)
	}

	r.shown = r.after
	beat := r.scene(Keyholders)
	beat.castEach(reported.Keyholders, part{reaction: thinking, looksAt: castle.Aurelian.ID})
	beat.cast(castle.Aurelian.ID, part{reaction: talking})
	r.announce(beat, reworded(line, locale.Fill("rite.keyholders", locale.Args{Text: r.namesOf(reported.Keyholders)})))
}

// pair is two reports on one part of the code.
type pair [2]castle.Report

// pairsIn leaves out a guest whose partner did no work.
func pairsIn(reports []castle.Report) (agreeing, disputing []pair) {
	for i := 1; i < len(reports); i++ {
		one, other := reports[i-1], reports[i]
		if one.Clue == other.Clue {
			agreeing = append(agreeing, pair{one, other})
		} else if one.Clue.Part() == other.Clue.Part() {
			disputing = append(disputing, pair{one, other})
		}
	}
	return agreeing, disputing
}

func (r *round) pairsAgree(pairs []pair) {
	beat := r.scene(PairsAgree)
	for _, p := range pairs {
		beat.cast(p[0].Who, part{reaction: approving, gaze: beat.glanceAt(p[1].Who)})
		beat.cast(p[1].Who, part{reaction: approving, gaze: beat.glanceAt(p[0].Who)})
	}
	beat.Text = locale.Fill("rite.pairs_agree", locale.Args{Count: len(pairs)})
	beat.Seconds = 1.5
	one, other := pairs[0][0].Who, pairs[0][1].Who
	beat.cutTo(0, beat.twoShot(one, other, facing(beat.spotOf(one))), one, other)
	r.play(beat)
}

func (r *round) pairDisputes(p pair) {
	beat := r.scene(PairDisputes)
	// Both take it alike, since nobody knows yet whose clue is wrong.
	beat.cast(p[0].Who, part{reaction: objecting, gaze: beat.glanceAt(p[1].Who)})
	beat.cast(p[1].Who, part{reaction: objecting, reactsAt: 0.7, gaze: beat.glanceAt(p[0].Who)})
	beat.Title = locale.Text("rite.word_against_word")
	beat.Heading = narration.Part(p[0].Clue.Part())
	beat.Text = locale.Fill("rite.findings", locale.Args{Place: beat.Heading, Text: r.findingOf(p[0]), Other: r.findingOf(p[1])})
	beat.Seconds = 3
	beat.cutTo(0, beat.twoShot(p[0].Who, p[1].Who, facing(beat.spotOf(p[0].Who))), p[0].Who, p[1].Who)
	r.play(beat)
}

// glanceAt is a point ahead of a partner at a bench. Whoever looks there seems to look at them, and still shows their face.
func (b *Beat) glanceAt(partner engine.SeatID) *mgl32.Vec3 {
	return new(b.faceOf(partner, 0).Add(mesh.Bearing(b.spotOf(partner).Bearing).Mul(0.9)))
}

func (r *round) findingOf(report castle.Report) string {
	return locale.Fill("rite.finding", locale.Args{Who: r.nameOf(report.Who), Text: narration.Sign(report.Clue.Value())})
}

// namesOf lists guests with "and" before the last.
func (r *round) namesOf(guests []engine.SeatID) string {
	return narration.NamesWithAnd(&r.shown.Rules.Guests, guests, "")
}

// atTheLock begins a beat with the keyholders, or under rules that have none with the first of those who gave the code.
func (r *round) atTheLock(kind Kind) *Beat {
	const room = 4
	beat := r.scene(kind)
	for _, tried := range factsOf[castle.CodeTried](r) {
		if len(beat.atTheChest) == 0 {
			beat.atTheChest = tried.fact.By[:min(len(tried.fact.By), room)]
		}
	}
	beat.cutTo(0, beat.chestCamera(), beat.atTheChest...)
	return beat
}

var onTheChest = mesh.Raised(keep.Chest, keep.ChestTop)

// codeTried sets the lock. If the mission ends with that, the verdict is left to the chest.
func (r *round) codeTried(line story.Line, tried castle.CodeTried) {
	beat := r.atTheLock(CodeSet)
	beat.Text = locale.Fill("rite.code_set", locale.Args{Text: narration.Signs(string(tried.Code))})
	beat.Seconds = 2.2
	for rank, guest := range beat.atTheChest {
		p := part{reaction: worrying, gaze: &onTheChest}
		if isNearest := rank < 2; isNearest {
			p.errand = touchesChest
		}
		beat.cast(guest, p)
	}
	r.play(beat)

	if len(factsOf[castle.MissionEnded](r)) == 0 || tried.Verdict == castle.Undone {
		verdict := r.atTheLock(ChestStaysShut)
		verdict.Shot = beat.Shot
		verdict.castEach(verdict.atTheChest, part{reaction: shrugging})
		r.announce(verdict, line)
	}
}

func (r *round) missionEnd(line story.Line, ended castle.MissionEnded) {
	gained := ended.Pot - r.shown.Pot
	r.learn(func(view *castle.View) {
		view.Pot = ended.Pot
		view.Record = r.after.Record
	})
	beat := r.atTheLock(ChestStaysShut)
	taken := despairing
	if ended.Solved {
		beat.Kind = ChestOpens
		beat.Title = locale.Fill("rite.gold", locale.Args{Count: gained})
		taken = cheering
	}
	beat.Seconds = readingTime(line.Text)
	beat.castAll(part{reaction: taken, reactsAt: 0.4, gaze: &onTheChest})
	beat.castEach(beat.atTheChest, part{reaction: taken, reactsAt: 0.4, gaze: &onTheChest})
	beat.cast(castle.Aurelian.ID, part{reaction: talking})
	// The line ends with whose clues were wrong.
	if len(ended.Wrong) > 0 && !slices.Contains(beat.atTheChest, ended.Wrong[0]) {
		glanceAt := beat.Seconds - glanceSeconds
		beat.cast(ended.Wrong[0], part{reaction: shrugging, reactsAt: glanceAt - 0.3})
		beat.cutToFace(glanceAt, ended.Wrong[0])
	}
	r.announce(beat, line)
}
