package record

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"stiny/engine"
)

// LabelsFile is what a judge adds to a run. It is no part of the record, and is not verified.
const LabelsFile = "labels.json"

const labelsFormat = 1

// Labels is all that one model has been asked about a match's messages.
type Labels struct {
	Format int `json:"format"`
	// Judge is the model whose opinion the labels are.
	Judge string `json:"model_labelled_by"`
	// Messages is the hash of those that the match has, which ties the labels to it.
	Messages engine.Hash `json:"messages_hash"`
	// Instructions is the judge's system message.
	Instructions string `json:"system_prompt"`
	// Labels has one for each message that has been read, even if it claims nothing.
	Labels []engine.Label `json:"labels"`
	// Calls has every request, whether or not it brought labels.
	Calls []engine.Call `json:"calls"`
}

// NewLabels starts those of a match.
func NewLabels(history engine.History, judge, instructions string) Labels {
	return Labels{Format: labelsFormat, Judge: judge, Messages: hashOfMessages(history), Instructions: instructions}
}

func hashOfMessages(history engine.History) engine.Hash {
	var messages []byte
	for _, event := range history.Events {
		if said, isSpeech := engine.SaidIn(event.Fact); isSpeech {
			messages = fmt.Appendf(messages, "%d %s %q\n", event.ID, said.Speaker, said.Text)
		}
	}
	return engine.HashOf(messages)
}

// ReadLabels returns the zero value for a run that has not been judged.
func ReadLabels(dir string, history engine.History) (Labels, error) {
	if _, err := os.Lstat(filepath.Join(dir, LabelsFile)); errors.Is(err, fs.ErrNotExist) {
		return Labels{}, nil
	}
	data, err := readFile(dir, LabelsFile)
	if err != nil {
		return Labels{}, err
	}
	const advice = "to have the match judged again, move it away"
	var labels Labels
	err = json.Unmarshal(data, &labels)
	switch {
	case labels.Format > labelsFormat:
		const newer = "%s has format %d, and this version reads only %d; update stiny"
		return Labels{}, fmt.Errorf(newer, LabelsFile, labels.Format, labelsFormat)
	case err != nil:
		return Labels{}, fmt.Errorf("%s is damaged (%w); %s", LabelsFile, err, advice)
	case labels.Format != labelsFormat || labels.Messages != hashOfMessages(history):
		return Labels{}, fmt.Errorf("%s does not label this match's messages; %s", LabelsFile, advice)
	}
	return labels, nil
}

// LabelWriter holds a run, so that two judges do not buy the same labels at once.
type LabelWriter struct {
	run *Run
}

// OpenLabelWriter locks a folder that is known to be a run.
func OpenLabelWriter(dir string) (LabelWriter, error) {
	writer := LabelWriter{run: &Run{Dir: dir}}
	if err := RefuseLinks(dir); err != nil {
		return writer, err
	}
	return writer, writer.run.acquireLock()
}

// Write replaces the file atomically.
func (w LabelWriter) Write(labels Labels) error {
	data, err := json.Marshal(labels)
	if err != nil {
		return err
	}
	return w.run.writeIndented(LabelsFile, data)
}

// Close lets another process open the run.
func (w LabelWriter) Close() error { return w.run.Close() }
