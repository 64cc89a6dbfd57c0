using System;
using System.Linq;

namespace Picket.Examples
{
    /// <summary>Usage: Examples.exe engine|soldier HOST:PORT. Each prints one line of JSON.</summary>
    static class Program
    {
        static int Main(string[] args)
        {
            var address = args.Length == 2 ? args[1].Split(':') : new string[0];
            if (address.Length != 2 || args[0] != "engine" && args[0] != "soldier")
            {
                Console.Error.WriteLine("usage: Examples.exe engine|soldier HOST:PORT");
                return 2;
            }
            using (var link = new Link(address[0], int.Parse(address[1]), Environment.GetEnvironmentVariable("PICKET_TOKEN")))
                Console.WriteLine(Json.Write(args[0] == "engine" ? Engine(link) : TakeOver(link)));
            return 0;
        }

        static Args Engine(Link link)
        {
            var engine = new TinyEngine(link);
            link.Order(engine.Run, "alpha", "{attack: [0, 70]}");
            var result = new Args { { "run", engine.Run }, { "counts", engine.Play() }, { "explanation", link.Explain(engine.Run, "alpha/1") } };
            link.Close(engine.Run);
            return result;
        }

        /// <summary>Walks a soldier round a building, and shoots the first enemy whom he sees.</summary>
        static Args TakeOver(Link link)
        {
            var run = link.Load(@"
map: {draw: {size: [200, 200], buildings: [{x: 0, y: 0, width: 20, depth: 10}]}}
duration: 3m
units:
  scout: {side: blue, type: person, skill: elite, at: [0, -20]}
  target: {side: red, type: person, inert: true, at: [0, 40]}", seed: 1, record: false);
            var soldier = new Soldier(link, run, "scout/1");
            soldier.Step(new Args { { "go", new Vec(0, 25) } });
            Json enemy = null;
            while (!soldier.Done && enemy?["health"].Text != "dead")
            {
                enemy = soldier.Percept["seen"].Items.FirstOrDefault(seen => seen["relation"].Text == "enemy");
                soldier.Step(enemy == null ? null : new Args { { "stop", true }, { "posture", "kneeling" }, { "fire", enemy["at"] } }, steps: 5);
            }
            var result = new Args { { "at", soldier.At }, { "posture", soldier.Percept["posture"] }, { "enemy", enemy?["health"] } };
            link.Close(run);
            return result;
        }
    }
}
