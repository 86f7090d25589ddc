package record

import (
	"slices"

	"stiny/engine"
)

// Transcript is all that a run's files say was done and paid, unverified. For a match with no run folder, the players of
// its protocol and its history are enough.
type Transcript struct {
	Protocol Protocol
	engine.History
	// Answers are in the order of the record. Those of a turn that was never finished are there too, since they were paid for.
	Answers   []NumberedAnswer
	Takeovers []Takeover
	Totals    Totals
	// LabelsProblem is why the history lacks the labels that the folder has. They are no part of the record, and never block it.
	LabelsProblem error
}

// NumberedAnswer is an answer with its line in record.jsonl. Its calls lack the request, the schema and the reply, to save memory.
type NumberedAnswer struct {
	Line int
	Entry
}

// ReadTranscript is [ReadHistory] with each seat's answers, the bill and a judge's labels. It plays nothing again.
func ReadTranscript(dir string) (Transcript, error) {
	protocol, history, err := ReadHistory(dir)
	if err != nil {
		return Transcript{}, err
	}
	labels, problem := ReadLabels(dir, history)
	history.Labels = labels.Labels
	reader := transcriber{Transcript: Transcript{Protocol: protocol, History: history, LabelsProblem: problem}}
	if err := eachEntry(dir, reader.readLine); err != nil {
		return Transcript{}, cannotRead(dir, err)
	}
	reader.endSitting()
	return reader.Transcript, nil
}

// transcriber goes through a record's lines.
type transcriber struct {
	Transcript
	lines int
	// firstReplies and reserved are what no answer has accounted for yet.
	firstReplies []NumberedAnswer
	reserved     engine.Money
}

// readLine passes over a line that a crash cut short.
func (t *transcriber) readLine(line decodedLine) error {
	t.lines++
	if line.err == nil {
		t.note(NumberedAnswer{Line: t.lines, Entry: line.entry})
	}
	return nil
}

func (t *transcriber) note(entry NumberedAnswer) {
	for i := range entry.Calls {
		entry.Calls[i].Request = ""
		entry.Calls[i].Reply = ""
		entry.Calls[i].Schema = nil
	}
	switch entry.Type {
	case ReserveEntry:
		t.reserved += entry.Reserved
	case ReplyEntry:
		t.firstReplies = append(t.firstReplies, entry)
	case AnswerEntry:
		t.firstReplies = slices.DeleteFunc(t.firstReplies, func(reply NumberedAnswer) bool { return reply.Seat == entry.Seat })
		t.addAnswer(entry)
	case ResumeEntry:
		t.endSitting()
	case TakeoverEntry:
		if entry.Takeover != nil {
			t.Takeovers = append(t.Takeovers, *entry.Takeover)
		}
	}
}

func (t *transcriber) addAnswer(answer NumberedAnswer) {
	for _, call := range answer.Calls {
		t.reserved -= call.Reserved
	}
	t.Totals.add(answer.Entry)
	t.Answers = append(t.Answers, answer)
}

// endSitting counts what a process left open when it stopped.
func (t *transcriber) endSitting() {
	for _, reply := range t.firstReplies {
		t.addAnswer(reply)
	}
	t.Totals.Unsettled += max(t.reserved, 0)
	t.firstReplies = nil
	t.reserved = 0
}
