using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;

namespace Picket
{
    /// <summary>What the engine does itself. Picket stands in for the rest: see docs/minds.md.</summary>
    [Flags]
    public enum Duties { None = 0, Fire = 1, Hearing = 2, Messages = 4 }

    /// <summary>A pull of the trigger. The engine decides what it hits.</summary>
    public sealed class Burst
    {
        /// <summary>Target is null for fire at a place.</summary>
        public Person Shooter, Target;
        public Vec At;
        public int Floor, Rounds;
        /// <summary>Height is above the ground or floor. Divide the error of his aim by Steadiness.</summary>
        public double Height, Steadiness;
    }

    /// <summary>Speech or a signal that has just been finished.</summary>
    public sealed class Message
    {
        public long Id;
        public Person From;
        /// <summary>Whom it reaches by Picket's own models.</summary>
        public List<Person> Voice, Radio;
        public Json Content;
    }

    /// <summary>What happened in the minds. Their intents are on each Person.</summary>
    public sealed class Reply
    {
        public bool Done;
        public List<Burst> Fire;
        public List<Message> Messages;
        /// <summary>A door or stairs has changed their At. Put their bodies there.</summary>
        public List<Person> Moved;
        public IReadOnlyList<Json> Events;
    }

    /// <summary>Picket's minds for bodies that the engine owns. Use it from one thread, such as the game's.</summary>
    public sealed class Minds
    {
        public readonly string Run;
        /// <summary>Everyone, by Id.</summary>
        public readonly IReadOnlyList<Person> People;
        /// <summary>The corners of the map. Bodies must stay within them.</summary>
        public readonly Vec Min, Max;

        readonly Link link;
        List<Args> shots = new List<Args>(), blasts = new List<Args>();
        Task<Json> thinking;

        /// <summary>Takes a run that has been loaded and has not begun.</summary>
        public Minds(Link link, string run, Duties duties = Duties.None)
        {
            this.link = link;
            Run = run;
            var flags = new Args { { "fire", duties.HasFlag(Duties.Fire) }, { "hearing", duties.HasFlag(Duties.Hearing) }, { "messages", duties.HasFlag(Duties.Messages) } };
            var started = link.Call("minds.start", new Args { { "run", run }, { "duties", flags } });
            People = started["people"].Items.Select(person => new Person(person)).ToList();
            Min = new Vec(started["min"]);
            Max = new Vec(started["max"]);
        }

        public Person this[string name] => People.FirstOrDefault(person => person.Name == name) ?? Nobody(name);

        static Person Nobody(string name) { throw new KeyNotFoundException("nobody is called " + name); }

        /// <summary>Reports a burst by a player, or with Duties.Fire by anyone. Those near its path are suppressed, and enemies hear it.</summary>
        public void Shot(Person who, Vec endedAt, double height, Person target = null, int rounds = 1, int floor = 0) =>
            shots.Add(new Args { { "who", who.Id }, { "at", Spot(endedAt, floor) }, { "height", height }, { "target", target?.Id }, { "rounds", rounds } });

        /// <summary>Reports the burst of a grenade or a mortar round.</summary>
        public void Blast(Person who, Vec at, bool mortar = false, int floor = 0) =>
            blasts.Add(new Args { { "who", who.Id }, { "at", Spot(at, floor) }, { "mortar", mortar } });

        static Args Spot(Vec at, int floor) => new Args { { "x", at.X }, { "y", at.Y }, { "floor", floor } };

        /// <summary>Sends everyone's state at a time, in seconds from 0, and waits for the minds.</summary>
        public Reply Think(double time) => Apply(link.Call("minds.think", TakeBatch(time)));

        /// <summary>Think for a game loop, which must not wait. Call it every frame: it sends a batch when one is due,
        /// and returns a reply if one has come, or else null.</summary>
        public Reply Update(double time)
        {
            if (thinking != null)
            {
                if (!thinking.IsCompleted) return null;
                var finished = thinking;
                thinking = null;
                return Apply(finished.GetAwaiter().GetResult());
            }
            if (!done && time >= due)
            {
                due = (Math.Round(time * 10) + 1) / 10;
                var batch = TakeBatch(time);
                thinking = Task.Run(() => link.Call("minds.think", batch));
            }
            return null;
        }

        double due;
        bool done;

        Args TakeBatch(double time)
        {
            var batch = new Args { { "run", Run }, { "time", time }, { "percepts", People.Select(person => person.TakePercept()).ToList() }, { "shots", shots }, { "blasts", blasts } };
            shots = new List<Args>();
            blasts = new List<Args>();
            return batch;
        }

        Reply Apply(Json reply)
        {
            foreach (var intent in reply["intents"].Items) Who(intent["who"]).Intent = new Intent(intent);
            foreach (var e in reply["events"].Items.Where(e => e["kind"].Text == "surrender")) Who(e["who"]).Health |= Health.Surrendered;
            done = reply["done"].Bool;
            return new Reply
            {
                Done = done,
                Events = reply["events"].Items,
                Moved = reply["moved"].Items.Select(Move).ToList(),
                Fire = reply["fire"].Items.Select(burst => new Burst
                {
                    Shooter = Who(burst["who"]), Rounds = burst["rounds"].Int, Target = Who(burst["aim"]["target"]), At = new Vec(burst["aim"]["at"]),
                    Floor = burst["aim"]["floor"].Int, Height = burst["aim"]["height"].Number, Steadiness = burst["aim"]["steadiness"].Number,
                }).ToList(),
                Messages = reply["messages"].Items.Select(message => new Message
                {
                    Id = (long)message["id"].Number, From = Who(message["from"]), Content = message["content"],
                    Voice = message["voice"].Items.Select(Who).ToList(), Radio = message["radio"].Items.Select(Who).ToList(),
                }).ToList(),
            };
        }

        Person Move(Json moved)
        {
            var person = Who(moved["who"]);
            person.At = new Vec(moved["at"]);
            if (person.Floor != null) person.Floor = moved["at"]["floor"].Int;
            return person;
        }

        /// <summary>Returns the person with an id from a reply, or null for nobody.</summary>
        public Person Who(Json id) => id.Int < 0 ? null : People[id.Int];
    }
}
