// Command day prints the scenario that the browser is measured on: go run ./bench/day MAP.
package main

import (
	"fmt"
	"log"
	"os"

	"picket/bench/seek"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("give the path of a map")
	}
	text, err := seek.Scenario(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(text)
}
