package llm

import (
	"stiny/engine"
	"stiny/engine/fault"
)

// errMoreRoom tells the user what to do about a prompt that does not fit.
var errMoreRoom = fault.New("give the model a larger context on its server and resume, " +
	"or start again with a lower ceiling, as in MODEL?context=3000")

// A high guess at the tokens of a text in English and JSON is 5 for every 14 bytes.
const (
	tokensInRatio = 5
	bytesInRatio  = 14
)

// TokensIn is a high guess at the tokens of a text of so many bytes.
func TokensIn(bytes int) int { return bytes*tokensInRatio/bytesInRatio + 1 }

// bytesIn is the inverse of [TokensIn].
func bytesIn(tokens int) int { return tokens * bytesInRatio / tokensInRatio }

// checkRoom refuses a prompt that would leave a model too little of its context for the reply.
func checkRoom(request Request) *Failure {
	if request.Context == 0 {
		return nil
	}
	// An eighth is kept for the reply, unless its cap is lower.
	reply := min(int(request.MaxOutput), request.Context/8)
	fits := bytesIn(request.Context - reply)
	if request.Bytes() <= fits {
		return nil
	}
	words := fault.New("%s has a context of %d tokens, and this game needs about %d; use a model, or a server's setting, with more",
		request.Model, request.Context, TokensIn(request.Bytes())+reply)
	failure := &Failure{Cause: TooLong, Free: true, Fits: fits}
	return failure.saying(words)
}

// promptCount is the length of a prompt, as it was sent and as the server counted it.
type promptCount struct {
	bytes, tokens int64
}

// The signs of a cut prompt. Real tokenizers make a token of 3 to 4 bytes of these prompts.
const (
	// smallestContext is where any server would cut. A lower count leaves out tokens for another reason, such as a cache.
	smallestContext = 1024
	// contextSlack is how near to the size of its context a server's cut ends.
	contextSlack = 4
	// Above these, too many bytes went into each token: at the size of a context, and anywhere.
	suspectBytesPerToken    = 4.6
	impossibleBytesPerToken = 6.0
)

// atContextSize reports whether a count is about a power of two, as the size of a context is.
func (c promptCount) atContextSize() bool {
	for size := int64(smallestContext); size <= c.tokens+contextSlack; size *= 2 {
		if c.tokens <= size+contextSlack {
			return true
		}
	}
	return false
}

// wasCut reports whether the server seems to have dropped part of a prompt, given the count before it.
// Paid services refuse what is too long, so only a count at the size of a context is held against them.
func (c promptCount) wasCut(before promptCount, paid bool) bool {
	if c.tokens < smallestContext-contextSlack {
		return false
	}
	bytesPerToken := float64(c.bytes) / float64(c.tokens)
	if !c.atContextSize() {
		return !paid && bytesPerToken > impossibleBytesPerToken
	}
	// Two prompts whose lengths differ by over 1% have the same count only if both were cut to it.
	lengthsDiffer := max(c.bytes, before.bytes)*100 > min(c.bytes, before.bytes)*101
	return bytesPerToken > suspectBytesPerToken || c.tokens == before.tokens && lengthsDiffer
}

// CutPrompt is the failure of a request whose prompt the server shortened without saying so.
func CutPrompt(model engine.ModelID, tokens int64) *Failure {
	const format = "the server cut the prompt to %d tokens, so %s would play without part of its rules; %s"
	words := fault.New(format, tokens, model, errMoreRoom)
	failure := &Failure{Cause: TooLong}
	return failure.saying(words)
}
