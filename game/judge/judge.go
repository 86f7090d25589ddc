// Package judge has a model read a finished match's messages. A run and a model go in, and labels come out: which claims
// of fact each message makes. The model is never told, or asked, whether a claim is true; the game's rules say that.
package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"stiny/ai"
	aigames "stiny/ai/games"
	"stiny/ai/llm"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/session"
)

// Options say who judges, and at whose cost.
type Options struct {
	Profile *session.Profile
	Player  roster.Spec
	// Budget caps what this judging buys.
	Budget engine.Money
	// Replace discards the labels that the run has.
	Replace bool
}

// Judging is a run that is ready to be labelled.
type Judging struct {
	// Protocol and History are the run's. The history has the labels so far.
	Protocol record.Protocol
	History  engine.History

	dir       string
	options   Options
	labelling *ai.Labelling
	model     *llm.Model
	labels    record.Labels
}

// Prepare checks all that could keep a run from being judged. It makes no request, and writes nothing.
func Prepare(dir string, o Options) (*Judging, error) {
	j := &Judging{dir: dir, options: o}
	var err error
	if j.Protocol, j.History, err = record.ReadHistory(dir); err != nil {
		return nil, err
	}
	game, err := aigames.Find(j.Protocol.Game)
	switch {
	case err != nil:
		return nil, err
	case game.Labelling == nil:
		return nil, fmt.Errorf("the game %s has no claims that a judge could label", j.Protocol.Game)
	case j.History.Outcome() == nil:
		return nil, fmt.Errorf("the match is not over; finish it with `%s` first", session.CommandToFinish(dir, j.Protocol))
	case o.Player.Kind != roster.Model:
		return nil, fmt.Errorf("the judge must be a model, such as ollama:MODEL, and %s is none", o.Player.Name())
	case o.Player.Prompt != "":
		return nil, errors.New("a judge has instructions of its own; leave out prompt=")
	}
	j.labelling = game.Labelling
	if j.model, err = o.Profile.Models.Model(o.Player, o.Profile.Pool(o.Budget, 0)); err != nil {
		return nil, err
	}
	return j, j.readLabels()
}

// readLabels refuses to mix the opinions of two models.
func (j *Judging) readLabels() error {
	stored, err := record.ReadLabels(j.dir, j.History)
	name := j.options.Player.Name()
	switch {
	case err != nil:
		return err
	case len(stored.Labels) > 0 && stored.Judge != name && !j.options.Replace:
		return fmt.Errorf("the run has labels by %.200s; name that judge, or add --replace to discard them", stored.Judge)
	case stored.Judge != name || j.options.Replace:
		stored = record.NewLabels(j.History, name, j.labelling.Instructions)
	}
	j.labels = stored
	j.History.Labels = stored.Labels
	return nil
}

// Estimate is for the messages that have no label yet.
func (j *Judging) Estimate() (session.Estimate, error) {
	e := session.Estimate{Cap: j.options.Budget}
	for _, messages := range j.batches() {
		e.Add(j.model, j.promptFor(messages).Bytes(), 1)
	}
	e.Likely = e.Longest
	return e.Under(j.options.Profile)
}

// Report is where a judging stands.
type Report struct {
	Run   string `json:"run"`
	Judge string `json:"model_labelled_by"`
	// Messages counts those with words, Labelled those of them that have been read, and Claims what was found in them.
	Messages int `json:"messages"`
	Labelled int `json:"labelled"`
	Claims   int `json:"claims"`
	// Bill is that of this judging alone.
	engine.Bill
	// Reason is why it paused, if it did.
	Reason engine.Reason `json:"reason,omitempty"`
}

// Label buys the labels that are missing, and stores each reply as it arrives. The report holds even with an error.
func (j *Judging) Label(ctx context.Context) (Report, error) {
	report := Report{Run: j.dir, Judge: j.labels.Judge}
	err := j.labelMissing(ctx, &report)
	report.Messages = len(messagesIn(j.History))
	report.Labelled = len(j.labels.Labels)
	for _, label := range j.labels.Labels {
		report.Claims += len(label.Claims)
	}
	report.Reason = engine.PauseReason(err)
	return report, err
}

func (j *Judging) labelMissing(ctx context.Context, report *Report) (err error) {
	if len(j.batches()) == 0 {
		return nil
	}
	writer, err := record.OpenLabelWriter(j.dir)
	if err != nil {
		return fmt.Errorf("cannot judge the run %s: %w", j.dir, err)
	}
	defer func() { err = cmp.Or(err, writer.Close()) }()
	// Another judge may have added labels before the lock was taken.
	if err := j.readLabels(); err != nil {
		return err
	}
	unusable := 0
	for _, messages := range j.batches() {
		wasRead, askErr := j.ask(ctx, messages, report)
		if report.Calls > 0 {
			if err := writer.Write(j.labels); err != nil {
				return fmt.Errorf("cannot store the labels in %s: %w", j.dir, err)
			}
		}
		if askErr != nil {
			return askErr
		}
		if !wasRead {
			unusable++
		}
		if unusable == mostUnusable {
			break
		}
	}
	if unusable > 0 {
		return fmt.Errorf("%d of the judge's replies were cut short, blocked or unreadable, and gave no labels", unusable)
	}
	return nil
}

// mostUnusable replies show that a model cannot do this, and that more would be bought for nothing.
const mostUnusable = 3

// ask reports false for a reply that cannot be used.
func (j *Judging) ask(ctx context.Context, messages []message, report *Report) (bool, error) {
	response, calls, err := j.model.Ask(ctx, j.promptFor(messages))
	j.labels.Calls = append(j.labels.Calls, calls...)
	report.Add(calls...)
	if err != nil && ctx.Err() != nil {
		return false, &engine.Pause{Reason: engine.Interrupted, Cause: errors.New("the judge was interrupted")}
	}
	if err != nil {
		return false, err
	}
	labels, wasRead := j.labelsIn(response, messages)
	j.labels.Labels = append(j.labels.Labels, labels...)
	j.History.Labels = j.labels.Labels
	return wasRead, nil
}
