package record

import (
	"math"

	"picket/trace"
)

// choiceBlock gathers choices. Their heads are stored one after another, and their
// figures (inputs and then attitudes) apart, in an order that compresses well.
type choiceBlock struct {
	heads   coder
	figures []float32
	count   int
	before  int32
}

func (b *choiceBlock) add(choice *trace.Choice) {
	codeChoiceHead(&b.heads, choice, b.before)
	b.figures = append(append(b.figures, choice.Inputs...), choice.Attitudes...)
	b.count, b.before = b.count+1, choice.Step
}

// take returns the block's bytes and empties it. After the count and the heads come the figures, a variable at a
// time and within it a byte at a time: one that is the same for everyone is then a run, and so are most exponents.
func (b *choiceBlock) take() []byte {
	c := coder{data: make([]byte, 0, 16+len(b.heads.data)+4*len(b.figures))}
	integer(&c, &b.count)
	c.bytes(&b.heads.data)
	width := len(b.figures) / b.count
	for column := range width {
		for shift := 0; shift < 32; shift += 8 {
			for i := column; i < len(b.figures); i += width {
				c.data = append(c.data, byte(math.Float32bits(b.figures[i])>>shift))
			}
		}
	}
	*b = choiceBlock{heads: coder{data: b.heads.data[:0]}, figures: b.figures[:0]}
	return c.data
}

// lastChoice returns a civilian's last choice in a block up to a step, or nil.
func lastChoice(t *trace.Town, data []byte, who, step int32) (*trace.Choice, error) {
	var count int
	c, heads := reader(data), reader(nil)
	integer(c, &count)
	c.bytes(&heads.data)
	width := len(t.Variables) + len(t.Sides)
	if c.broken || len(c.data) != 4*width*count {
		return nil, errGarbled
	}
	var found *trace.Choice
	var choice trace.Choice
	row := 0
	for i := 0; i < count && !heads.broken; i++ {
		choice.Beliefs = choice.Beliefs[:0]
		if codeChoiceHead(heads, &choice, choice.Step); choice.Who == who && choice.Step <= step {
			found, row = new(choice), i
			found.Beliefs = append([]trace.Belief(nil), choice.Beliefs...)
		}
	}
	if err := heads.finish(); found == nil || err != nil {
		return nil, err
	}
	if !within(found.Action, t.Actions) {
		return nil, errGarbled
	}
	figures := make([]float32, width)
	for column := range figures {
		var bits uint32
		for part := range 4 {
			bits |= uint32(c.data[(4*column+part)*count+row]) << (8 * part)
		}
		figures[column] = math.Float32frombits(bits)
	}
	found.Inputs, found.Attitudes = figures[:len(t.Variables):len(t.Variables)], figures[len(t.Variables):]
	return found, nil
}

func codeChoiceHead(c *coder, choice *trace.Choice, before int32) {
	integer(c, &choice.Who)
	since(c, &choice.Step, before)
	integer(c, &choice.Action)
	integer(c, &choice.Open)
	list(c, &choice.Beliefs, codeBelief)
}

func codeBelief(c *coder, b *trace.Belief) {
	c.text(&b.Kind)
	c.text(&b.Source)
	c.position(&b.At)
	c.single(&b.Radius)
	integer(c, &b.Side)
	integer(c, &b.Learned)
	c.single(&b.TrueRisk)
	c.single(&b.Risk)
}
