package decisions

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"picket/mind/policy"
	"picket/mind/policy/export"
	"picket/scenario"
)

// Each driver reads a state and weights from each line, and prints the bytes of the
// chosen action's name and then its value. A line without weights asks for the defaults.
const (
	csharpDriver = `using System; using System.Linq; using P = TestPolicy;
class Driver { static void Main() {
  var culture = System.Globalization.CultureInfo.InvariantCulture;
  for (string line; (line = Console.ReadLine()) != null;) {
    var x = line.Split(' ').Select(word => double.Parse(word, culture)).ToArray();
    int n = P.Variables.Length;
    double[] state = x.Take(n).ToArray(), weights = x.Length > n ? x.Skip(n).ToArray() : null;
    int best = P.Choose(state, weights);
    Console.WriteLine(BitConverter.ToString(System.Text.Encoding.UTF8.GetBytes(P.Actions[best])).Replace("-", "")
      + " " + P.Values(state, weights)[best].ToString("G17", culture));
} } }`
	luaDriver = `local policy = dofile("policy")
for line in io.lines() do
  local x, state = {}, {}
  for word in line:gmatch("%S+") do x[#x + 1] = tonumber(word) end
  for i, name in ipairs(policy.variables) do state[name] = x[i] end
  local weights = #x > #policy.variables and {table.unpack(x, #policy.variables + 1)} or nil
  local action = policy.choose(state, weights)
  print(action:gsub(".", function(c) return ("%02X"):format(c:byte()) end) .. (" %.17g"):format(policy.values(state, weights)[action]))
end`
	awkward = `variables: [class, end, größe, 体力]
goals: {class: 1, end: -1e-7, 体力: 2e7}
actions:
  'say "hi" \u0041 \': {class: größe, 体力: "end > 0.5 ? 体力 : 0.9*体力"}
  "]] */ --[[ {{.}} \u2028 😀1": {class: 1 - größe, 体力: "end > 0.4 ? 体力 : 0.9*体力"}
  return: {end: "chance(0.5) ? 1 : 0", 体力: 0.95*体力}`
)

func exportedPolicies(t *testing.T) map[string]*policy.Policy {
	life, faults := scenario.ParseModel("awkward", []byte(awkward))
	if faults != nil {
		t.Fatal(faults)
	}
	p, err := policy.Compile(&life.Model, 2, policy.Every)
	if err != nil {
		t.Fatal(err)
	}
	all := map[string]*policy.Policy{"awkward names": p}
	if !testing.Short() {
		for _, name := range []string{"linear", "threshold", "stochastic", "civilian"} {
			all[name] = compiled(t, name, 3)
		}
	}
	return all
}

func TestExportedCodeChoosesAsGoDoes(t *testing.T) {
	for language, how := range map[string]struct {
		driver   string
		commands [][]string
	}{
		"csharp": {csharpDriver, [][]string{{"mcs", "-langversion:4", "-warnaserror", "-out:driver.exe", "driver", "policy"}, {"mono", "driver.exe"}}},
		"lua":    {luaDriver, [][]string{{"lua5.4", "driver"}}},
	} {
		for name, p := range exportedPolicies(t) {
			t.Run(language+"/"+name, func(t *testing.T) {
				t.Parallel()
				code, err := export.Code(language, p, p.Model.MeanWeights(), "test")
				if err != nil {
					t.Fatal(err)
				}
				states, weights := draw(p.Model, 10_000)
				clear(weights[1])
				var input bytes.Buffer
				for i, numbers := range states {
					if i%4 == 0 {
						weights[i] = p.Model.MeanWeights()
					} else {
						numbers = slices.Concat(numbers, weights[i])
					}
					fmt.Fprintln(&input, strings.Trim(fmt.Sprint(numbers), "[]"))
				}
				output := run(t, map[string]string{"policy": string(code), "driver": how.driver}, how.commands, input.Bytes())
				scratch := p.NewScratch()
				for i, state := range states {
					action, want := p.Choose(state, weights[i], scratch)
					var chosen string
					var value float64
					if _, err := fmt.Fscanf(output, "%X %g\n", &chosen, &value); err != nil || chosen != p.Model.Actions[action].Name || !(math.Abs(value-want) <= 1e-12*(1+math.Abs(want))) {
						t.Fatalf("state %d: %q at %v (%v), want %q at %v", i, chosen, value, err, p.Model.Actions[action].Name, want)
					}
				}
			})
		}
	}
}

// run returns what the last command prints.
func run(t *testing.T, files map[string]string, commands [][]string, input []byte) *bytes.Buffer {
	dir := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	var output []byte
	for _, words := range commands {
		_, err := exec.LookPath(words[0])
		if err != nil && os.Getenv("CI") != "true" {
			t.Skip(words[0], "is not installed")
		}
		cmd := exec.Command(words[0], words[1:]...)
		cmd.Dir, cmd.Stdin = dir, bytes.NewReader(input)
		if output, err = cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v: %v\n%.2000s", words, err, output)
		}
	}
	return bytes.NewBuffer(output)
}

// The JSON is run here as docs/policy.md tells a reader to run it.
func TestExportedJSONGivesTheSameValues(t *testing.T) {
	for name, p := range exportedPolicies(t) {
		var file struct {
			Slack                                   float64
			Weights, Factors                        []float64
			Results, Kinds, Others, Ends, Registers []int
		}
		code, err := export.Code("json", p, p.Model.MeanWeights(), "")
		if err != nil || json.Unmarshal(code, &file) != nil {
			t.Fatal(name, err)
		}
		states, _ := draw(p.Model, 100)
		for _, state := range states {
			r, term := slices.Concat([]float64{1}, state, file.Weights), 0
			for step, kind := range file.Kinds {
				sum, other, above := 0.0, r[file.Others[step]], 0.0
				for ; term < file.Ends[step]; term++ {
					sum += float64(file.Factors[term] * r[file.Registers[term]])
				}
				if sum > file.Slack {
					above = 1
				}
				r = append(r, []float64{sum * other, above, max(sum, other)}[kind])
			}
			if action, want := p.Choose(state, p.Model.MeanWeights(), p.NewScratch()); r[file.Results[action]] != want {
				t.Fatalf("%s: got %v, want %v", name, r[file.Results[action]], want)
			}
		}
	}
}
