package fuzzy_test

import (
	"fmt"
	"log"

	"picket/mind/fuzzy"
)

const fan = `Engine: fan
InputVariable: heat
  range: 0 40
  term: COLD Ramp 30 10
  term: HOT Ramp 10 30
OutputVariable: speed
  defuzzifier: WeightedAverage
  term: SLOW Constant 100
  term: FAST Constant 900
RuleBlock:
  rule: if heat is COLD then speed is SLOW
  rule: if heat is HOT then speed is FAST
`

func Example() {
	engine, err := fuzzy.Parse([]byte(fan))
	if err != nil {
		log.Fatal(err)
	}
	scratch, outputs := engine.NewScratch(), make([]float64, 1)
	engine.Evaluate([]float64{25}, outputs, scratch)
	fmt.Printf("%s %.0f\n", engine.Outputs()[0].Name, outputs[0])
	for i, rule := range engine.Rules() {
		fmt.Printf("%.2f %s\n", scratch.Strength(i), rule)
	}
	// Output:
	// speed 700
	// 0.25 if heat is COLD then speed is SLOW
	// 0.75 if heat is HOT then speed is FAST
}
