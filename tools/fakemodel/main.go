// Command fakemodel serves scripted replies on loopback, so that model players
// can be tried with no key and no bill.
package main

import (
	"flag"
	"fmt"
	"log"
	"maps"
	"net"
	"net/http"
	"slices"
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
	variables := fake.Environment("http://"+listener.Addr().String(), "fake")
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		fmt.Printf("export %s=%s\n", name, variables[name])
	}
	playSlowly := func(request fake.Request) fake.Reply {
		time.Sleep(*latency)
		return fake.PlayOrHum(request)
	}
	log.Fatal(http.Serve(listener, &fake.Server{Script: playSlowly}))
}
