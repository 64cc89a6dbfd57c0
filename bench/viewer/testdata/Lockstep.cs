using System;
using System.Diagnostics;
using Picket;

// Usage: Lockstep.exe HOST:PORT SCENARIO STEPS. Prints the seconds that they took, those of CPU, and how far east the soldier got.
static class Lockstep
{
    static double Cpu => Process.GetCurrentProcess().TotalProcessorTime.TotalSeconds;

    static void Main(string[] args)
    {
        var address = args[0].Split(':');
        using (var link = new Link(address[0], int.Parse(address[1])))
        {
            var soldier = new Soldier(link, link.Load(args[1], record: false), "solo/1");
            double farthest = 0, cpu = Cpu;
            var clock = Stopwatch.StartNew();
            for (int step = 0, steps = int.Parse(args[2]); step < steps; step++)
            {
                soldier.Step(new Args { { "go", new Vec(40 - 80 * (step / 600 % 2), 0) } });
                farthest = Math.Max(farthest, soldier.At.X);
            }
            Console.WriteLine(FormattableString.Invariant($"{clock.Elapsed.TotalSeconds} {Cpu - cpu} {farthest}"));
        }
    }
}
