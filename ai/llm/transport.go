package llm

import "net/http"

// LargestResponse is where the body of a response is cut off, in bytes.
const LargestResponse = 1 << 20

// HTTPClient returns a client for a provider's SDK. It follows no redirect,
// which would carry the key to another host, and reads no endless body.
func HTTPClient() *http.Client {
	return &http.Client{
		Transport:     limitedBodies{},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

type limitedBodies struct{}

func (limitedBodies) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := http.DefaultTransport.RoundTrip(request)
	if err == nil {
		response.Body = http.MaxBytesReader(nil, response.Body, LargestResponse)
	}
	return response, err
}
