package latin

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"
	"pgregory.net/rapid"
)

// even returns a column with so many levels, as equally often as may be.
func even(points, levels int, unordered bool) Column {
	c := Column{Unordered: unordered}
	for i := range points {
		c.Values = append(c.Values, float64(i*levels/points))
	}
	return c
}

func hypercube(points, factors int) (columns []Column) {
	for range factors {
		columns = append(columns, even(points, points, false))
	}
	return columns
}

func largestByGonum(columns []Column) (largest float64) {
	for f := range columns {
		for g := range f {
			largest = max(largest, math.Abs(stat.Correlation(columns[f].Values, columns[g].Values, nil)))
		}
	}
	return largest
}

// closest is the least distance between two points, with each side of the cube 1 long.
func closest(columns []Column) float64 {
	least, points := math.Inf(1), len(columns[0].Values)
	for a := range points {
		for b := range a {
			sum := 0.0
			for _, c := range columns {
				sum += (c.Values[a] - c.Values[b]) * (c.Values[a] - c.Values[b])
			}
			least = min(least, math.Sqrt(sum)/float64(points-1))
		}
	}
	return least
}

func TestDesignsAreNearlyOrthogonalAndSpread(t *testing.T) {
	sizes := [][2]int{{33, 11}, {17, 7}, {65, 16}, {129, 22}, {257, 29}, {20, 3}, {50, 20}, {2000, 10}}
	if testing.Short() {
		sizes = sizes[1:2]
	}
	for _, size := range sizes {
		columns, shuffled := hypercube(size[0], size[1]), hypercube(size[0], size[1])
		Arrange(columns)
		newDesign(shuffled, rand.NewPCG(3, 4))
		largest := largestByGonum(columns)
		t.Logf("%v: correlation %.4f; closest pair %.2f, and %.2f in a shuffle", size, largest, closest(columns), closest(shuffled))
		if largest >= 0.03 || math.Abs(largest-LargestCorrelation(columns)) > 1e-9 {
			t.Errorf("%v: the largest correlation is %g, and is given as %g", size, largest, LargestCorrelation(columns))
		}
		if size[0] <= mostSpread && closest(columns) < 1.2*closest(shuffled) {
			t.Errorf("%v: the points are no better spread than by chance", size)
		}
	}
}

func TestCategoriesAndWholeNumbersAreBalanced(t *testing.T) {
	columns := append(hypercube(33, 6), even(33, 4, true), even(33, 3, true), even(33, 2, true), even(33, 7, false), even(33, 5, false))
	Arrange(columns)
	if largest := largestByGonum(columns); largest >= 0.03 {
		t.Errorf("the largest correlation is %g", largest)
	}
	pairs := map[[2]float64]bool{}
	for i := range 33 {
		pairs[[2]float64{columns[6].Values[i], columns[7].Values[i]}] = true
	}
	if len(pairs) != 12 {
		t.Errorf("only %d of the 12 pairs of two categories occur", len(pairs))
	}
}

func TestAnyColumnsKeepTheirValuesAndGiveOneDesign(t *testing.T) {
	if testing.Short() {
		t.Skip("one goroutine, and slow under the race detector")
	}
	rapid.Check(t, func(t *rapid.T) {
		points := rapid.IntRange(3, 9).Draw(t, "points")
		var given, first, second []Column
		for _, levels := range rapid.SliceOfN(rapid.IntRange(1, points), 1, 3).Draw(t, "levels") {
			given, first, second = append(given, even(points, levels, false)), append(first, even(points, levels, false)), append(second, even(points, levels, false))
		}
		Arrange(first)
		Arrange(second)
		for f := range given {
			if !slices.Equal(first[f].Values, second[f].Values) || !slices.Equal(slices.Sorted(slices.Values(first[f].Values)), given[f].Values) {
				t.Fatalf("%v became %v and %v", given[f], first[f], second[f])
			}
		}
	})
}
