package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// processorTime is what a process and its living descendants have used, on all their threads.
func processorTime(root int) time.Duration {
	// These count the fields of /proc/PID/stat that follow the name.
	const parentField, userField, systemField = 1, 11, 12
	const tick = 10 * time.Millisecond
	used := map[int]time.Duration{}
	children := map[int][]int{}
	for _, path := range must(filepath.Glob("/proc/[0-9]*/stat")) {
		stat, err := os.ReadFile(path)
		if err != nil {
			// It has ended.
			continue
		}
		var id int
		must(fmt.Sscan(string(stat), &id))
		fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		number := func(field int) int { return must(strconv.Atoi(fields[field])) }
		used[id] = tick * time.Duration(number(userField)+number(systemField))
		children[number(parentField)] = append(children[number(parentField)], id)
	}
	var sum time.Duration
	family := []int{root}
	for i := 0; i < len(family); i++ {
		sum += used[family[i]]
		family = append(family, children[family[i]]...)
	}
	return sum
}
