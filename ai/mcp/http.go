package mcp

import (
	"context"
	"crypto/subtle"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

const (
	endpointPath = "/mcp"
	// largestBody has room for the longest reply, in bytes.
	largestBody = 256 << 10
	// readTimeout is for a request to arrive, not for its answer.
	readTimeout = 10 * time.Second
	idleTimeout = time.Hour
	// closingTime lets the answers that are under way reach their clients.
	closingTime = time.Second
)

// HTTPServer offers seats over streamable HTTP, to this machine only.
//
// It keeps no sessions. The token in each request is all that picks a seat, so a
// session id opens nothing, and a client that comes back has nothing to restore.
type HTTPServer struct {
	listener net.Listener
	server   *http.Server
}

// Listen takes a port of the loopback address, or a free one for 0.
func Listen(port uint16) (*HTTPServer, error) {
	listener, err := net.ListenTCP("tcp4", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: int(port)})
	if err != nil {
		return nil, fmt.Errorf("cannot listen for outside agents: %w", err)
	}
	return &HTTPServer{listener: listener, server: &http.Server{ReadTimeout: readTimeout, IdleTimeout: idleTimeout}}, nil
}

// URL is the same for every seat.
func (h *HTTPServer) URL() string { return "http://" + h.listener.Addr().String() + endpointPath }

// ClientSettings are what a client needs to take one seat, in the form that clients keep their servers in.
type ClientSettings struct {
	Servers map[string]ServerSettings `json:"mcpServers"`
}

// ServerSettings are one entry of [ClientSettings].
type ServerSettings struct {
	Type    string            `json:"type"`
	URL     string            `json:"url"`
	Headers map[string]string `json:"headers"`
}

// SettingsFor has the seat's token. Every seat's entry has the same name, so that one client cannot hold two by mistake.
func (h *HTTPServer) SettingsFor(seat *Seat) ClientSettings {
	entry := ServerSettings{Type: "http", URL: h.URL(), Headers: map[string]string{"Authorization": "Bearer " + seat.token}}
	return ClientSettings{Servers: map[string]ServerSettings{serverName: entry}}
}

// Serve answers the seats' clients until Close. The schema is that of a reply in their game, and may be empty.
func (h *HTTPServer) Serve(seats []*Seat, replySchema string) error {
	var routes tokenRouter
	for _, seat := range seats {
		routes = append(routes, route{token: seat.token, handler: seat.newHandler(replySchema)})
	}
	paths := http.NewServeMux()
	paths.Handle(endpointPath, routes)
	h.server.Handler = paths
	if err := h.server.Serve(h.listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// Close frees the port, and cuts off whatever has not been answered after a moment.
func (h *HTTPServer) Close() {
	ctx, cancel := context.WithTimeout(context.Background(), closingTime)
	defer cancel()
	if h.server.Shutdown(ctx) != nil {
		_ = h.server.Close()
	}
	// The server knows of the listener only if it has served.
	_ = h.listener.Close()
}

// tokenRouter passes each request to the seat whose token it bears.
type tokenRouter []route

type route struct {
	token   string
	handler http.Handler
}

func (routes tokenRouter) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if origin := r.Header.Get("Origin"); origin != "" && origin != "http://"+r.Host {
		http.Error(w, "Forbidden: a web page cannot take a seat", http.StatusForbidden)
		return
	}
	handler := routes.find(bearerToken(r))
	if handler == nil {
		w.Header().Set("WWW-Authenticate", "Bearer")
		http.Error(w, "No seat has this token. `stiny mcp --http` prints new ones each time it starts.", http.StatusUnauthorized)
		return
	}
	handler.ServeHTTP(w, r)
}

// find compares every token in full, so that its time tells nothing of them.
func (routes tokenRouter) find(token string) http.Handler {
	var found http.Handler
	for _, route := range routes {
		if subtle.ConstantTimeCompare([]byte(token), []byte(route.token)) == 1 {
			found = route.handler
		}
	}
	return found
}

func bearerToken(r *http.Request) string {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

// newHandler serves this seat alone. The SDK refuses a Host that is not the loopback's, and a body that is too large.
func (s *Seat) newHandler(replySchema string) http.Handler {
	server := s.newServer(replySchema)
	server.AddReceivingMiddleware(endWithRequest)
	options := &sdk.StreamableHTTPOptions{Stateless: true, JSONResponse: true, MaxRequestBodyBytes: largestBody}
	transport := sdk.NewStreamableHTTPHandler(func(*http.Request) *sdk.Server { return server }, options)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx := context.WithValue(r.Context(), requestKey{}, r)
		transport.ServeHTTP(w, r.WithContext(ctx))
	})
}

// requestKey is where a call's context has the HTTP request that brought it.
type requestKey struct{}

// endWithRequest cancels a call when its client drops, which the SDK does only under the newest protocol.
// The call would otherwise go on waiting, and take a turn or the ending that nobody sees.
func endWithRequest(next sdk.MethodHandler) sdk.MethodHandler {
	return func(ctx context.Context, method string, call sdk.Request) (sdk.Result, error) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		if request, found := ctx.Value(requestKey{}).(*http.Request); found {
			stop := context.AfterFunc(request.Context(), cancel)
			defer stop()
		}
		return next(ctx, method, call)
	}
}
