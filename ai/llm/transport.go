package llm

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"

	"stiny/engine/fault"
)

// Where the body of a response is cut off, in bytes. A router's list of models is far longer than any reply, and so is speech.
const (
	LargestResponse = 1 << 20
	largestSpeech   = 16 << 20
	largestList     = 32 << 20
)

// HTTPClient returns a client for requests that are answered with one JSON value. It reads no endless
// body, and any status but success is a [Refusal], since the SDKs lose the status or the headers of
// some. So no redirect carries the key to another host.
func HTTPClient() *http.Client {
	return &http.Client{Transport: transport{largestReply: LargestResponse}}
}

// SpeechHTTPClient is HTTPClient for replies in sound.
func SpeechHTTPClient() *http.Client {
	return &http.Client{Transport: transport{largestReply: largestSpeech}}
}

type transport struct{ largestReply int }

func (t transport) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := Stream(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	limit := t.largestReply
	if request.Method == http.MethodGet {
		limit = largestList
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, int64(limit)+1))
	if err != nil {
		return nil, err
	}
	if len(body) > limit {
		return nil, fault.New("the response is over the limit of %d MiB", limit>>20)
	}
	if !json.Valid(body) {
		return nil, &Refusal{Status: response.StatusCode, Message: "the server's answer is not JSON: " + string(body)}
	}
	// Some servers call their JSON plain text, which the SDKs would refuse.
	response.Header.Set("Content-Type", "application/json")
	response.Body = io.NopCloser(bytes.NewReader(body))
	return response, nil
}

// Stream sends a request and leaves its body to be read. Any status but success is a [Refusal].
func Stream(request *http.Request) (*http.Response, error) {
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode < http.StatusMultipleChoices {
		return response, nil
	}
	defer response.Body.Close()
	// The status is enough, if the rest is lost.
	body, _ := io.ReadAll(io.LimitReader(response.Body, LargestResponse))
	return nil, ReadRefusal(response.StatusCode, response.Header, body)
}

// NewRequest is one of the server's own API, which no SDK covers. The body is JSON, or nil.
func (e Endpoint) NewRequest(ctx context.Context, method, address string, body []byte) (*http.Request, error) {
	request, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	if e.Key != "" {
		request.Header.Set("Authorization", "Bearer "+e.Key)
	}
	return request, nil
}

// Exchange sends such a request, and returns the JSON that answers it.
func (e Endpoint) Exchange(ctx context.Context, method, address string, body []byte) ([]byte, error) {
	request, err := e.NewRequest(ctx, method, address, body)
	if err != nil {
		return nil, err
	}
	response, err := HTTPClient().Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	return io.ReadAll(response.Body)
}
