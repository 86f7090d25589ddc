package ask

import (
	"context"
	"slices"

	"stiny/ai/llm"
	"stiny/engine"
)

// recordedRequest is a call that brought a reply, and what it asked.
type recordedRequest struct {
	prompt llm.Prompt
	call   engine.Call
}

// recordedRequests has the first thought, and the second if there was one.
func (s *Situation) recordedRequests() ([]recordedRequest, error) {
	var requests []recordedRequest
	for _, call := range s.Calls {
		if call.Error != "" {
			continue
		}
		prompt, err := s.promptOf(call)
		if err != nil {
			return nil, err
		}
		requests = append(requests, recordedRequest{prompt: prompt, call: call})
	}
	return requests, nil
}

// repeater sends a model the recorded requests in place of those that its mind writes, for as long as it gives the
// recorded replies. The two differ if the record has fallbacks that the server would no longer ask for.
type repeater struct {
	model *llm.Model
	left  []recordedRequest
}

func (r *repeater) Ask(ctx context.Context, prompt llm.Prompt) (llm.Response, []engine.Call, error) {
	if len(r.left) == 0 {
		return r.model.Ask(ctx, prompt)
	}
	recorded := r.left[0]
	response, calls, err := r.model.Repeat(ctx, recorded.prompt, recorded.call)
	if slices.Contains(recorded.call.Fallbacks, engine.SmallerPrompt) {
		for i := range calls {
			calls[i].Fallbacks = append(calls[i].Fallbacks, engine.SmallerPrompt)
		}
	}
	if err != nil {
		r.left = nil
		return response, calls, err
	}
	r.heard(calls[len(calls)-1])
	return response, calls, nil
}

// heard moves on to the next recorded request, or leaves the record if a reply differs from it.
func (r *repeater) heard(reply engine.Call) {
	if len(r.left) > 0 && reply.Reply == r.left[0].call.Reply && reply.Unusable == r.left[0].call.Unusable {
		r.left = r.left[1:]
	} else {
		r.left = nil
	}
}
