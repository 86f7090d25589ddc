// Command fakemodel serves scripted replies on loopback, so that model players
// can be tried with no key and no bill.
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"time"

	"stiny/tools/fake"
)

func main() {
	port := flag.Int("port", 8787, "port on 127.0.0.1, or 0 for any free one")
	latency := flag.Duration("latency", 0, "how long each reply takes")
	flag.Parse()
	listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", *port))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("export GOOGLE_GEMINI_BASE_URL=http://%s GEMINI_API_KEY=fake OLLAMA_HOST=%[1]s\n", listener.Addr())
	log.Fatal(http.Serve(listener, &fake.Server{Script: func(request fake.Request) fake.Reply {
		time.Sleep(*latency)
		return fake.Play(request)
	}}))
}
