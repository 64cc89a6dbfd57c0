using System.Linq;

namespace Picket
{
    /// <summary>A soldier who has been taken over in Picket's own world. He goes back to his own mind when the link closes.</summary>
    public sealed class Soldier
    {
        readonly Link link;
        readonly string run, name;

        /// <summary>All that he perceives, as in docs/percepts.md.</summary>
        public Json Percept { get; private set; }
        public bool Done { get; private set; }
        public Vec At => new Vec(Percept["at"]);

        /// <summary>Takes over a person, such as "alpha/3".</summary>
        public Soldier(Link link, string run, string name)
        {
            this.link = link;
            this.run = run;
            this.name = name;
            Read(link.Call("take", new Args { { "run", run }, { "people", new[] { name } } }));
        }

        /// <summary>Sends a direction, such as { "go", point } or { "fire", point }, or null for none, and advances the run in lock step.</summary>
        public void Step(Args direction, int steps = 1) => Read(link.Call("lockstep", new Args { { "run", run }, { "intents", Intents(direction) }, { "steps", steps } }));

        /// <summary>The same for a run that is playing in real time.</summary>
        public void Act(Args direction) => Read(link.Call("act", new Args { { "run", run }, { "intents", Intents(direction) } }));

        public void Release() => link.Call("release", new Args { { "run", run }, { "people", new[] { name } } });

        Args[] Intents(Args direction)
        {
            if (direction == null) return null;
            var intent = new Args { { "who", name } };
            foreach (var part in direction) intent[part.Key] = part.Value;
            return new[] { intent };
        }

        void Read(Json result)
        {
            Done = result["done"].Bool;
            var own = result["percepts"].Items.FirstOrDefault(p => string.Equals(p["who"].Text, name, System.StringComparison.OrdinalIgnoreCase));
            if (own == null) throw new PicketException(0, name + " is not one person whom this link holds");
            Percept = own["percept"];
        }
    }
}
