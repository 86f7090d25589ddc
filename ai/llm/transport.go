package llm

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
)

// LargestResponse is where the body of a response is cut off, in bytes.
const LargestResponse = 1 << 20

// HTTPClient returns a client for a provider's SDK. It reads no endless body. Any
// status but success is an error for [Endpoint.Failed], since the SDKs lose the
// status or the headers of some. So no redirect carries the key to another host.
func HTTPClient() *http.Client { return &http.Client{Transport: transport{}} }

type transport struct{}

func (transport) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, LargestResponse+1))
	switch {
	case response.StatusCode >= http.StatusMultipleChoices:
		return nil, ReadRefusal(response.StatusCode, response.Header, body)
	case err != nil:
		return nil, err
	case len(body) > LargestResponse:
		return nil, fmt.Errorf("the response is over the limit of %d MiB", LargestResponse>>20)
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	return response, nil
}
