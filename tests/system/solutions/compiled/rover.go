package main

import (
	"fmt"
	"strings"
)

func main() {
	var x, y int
	var heading, commands string
	fmt.Scan(&x, &y)
	for {
		if _, err := fmt.Scan(&x, &y, &heading, &commands); err != nil {
			return
		}
		way := strings.Index("NESW", heading)
		for _, command := range commands {
			switch command {
			case 'R':
				way = (way + 1) % 4
			case 'L':
				way = (way + 3) % 4
			default:
				x, y = x+[]int{0, 1, 0, -1}[way], y+[]int{1, 0, -1, 0}[way]
			}
		}
		fmt.Println(x, y, "NESW"[way:way+1])
	}
}
