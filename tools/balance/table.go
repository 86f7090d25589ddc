package main

import (
	"fmt"
	"slices"
	"strings"
)

// printHead begins a Markdown table.
func printHead(cells ...string) {
	fmt.Println()
	printRow(cells...)
	printRow(slices.Repeat([]string{"---"}, len(cells))...)
}

func printRow(cells ...string) { fmt.Println("|", strings.Join(cells, " | "), "|") }

func percent(count, of int) string { return fmt.Sprintf("%.0f%%", 100*float64(count)/float64(of)) }
