package district

import "sync"

// memo keeps answers that are slow to work out. It is safe for concurrent use.
type memo[Question comparable, Answer any] struct {
	answers sync.Map
}

func (m *memo[Question, Answer]) answer(question Question, workOut func() Answer) Answer {
	answer, known := m.answers.Load(question)
	if !known {
		answer, _ = m.answers.LoadOrStore(question, workOut())
	}
	return answer.(Answer)
}

// walkFrom is a question about a length from a node.
type walkFrom struct {
	node   NodeID
	length Length
}

// aroundEdge is a question about what lies within a reach of an edge.
type aroundEdge struct {
	from, to NodeID
	reach    Length
}

// streetMemos has the answers that follow from the streets and the scenery alone.
type streetMemos struct {
	hideouts   memo[Length, []Hideout]
	shortcuts  memo[walkFrom, []NodeID]
	approaches memo[aroundEdge, []Approach]
}

// placeMemos has those that change with the places.
type placeMemos struct {
	busyCorners memo[int, []NodeID]
	areaWalks   memo[PlaceID, AreaWalks]
}
