using System;
using System.Collections.Generic;
using System.Linq;

namespace Picket
{
    [Flags]
    public enum Health { Unhurt = 0, MobilityWound = 1, FirepowerWound = 2, Dead = 4, Surrendered = 8 }

    public enum Posture { Standing, Kneeling, Prone }

    /// <summary>What a mind asks of its body. It stands until the next.</summary>
    public sealed class Intent
    {
        /// <summary>Walk straight at Toward, at Speed metres a second, and stop there. Face is a unit vector.</summary>
        public readonly Vec Toward, Face;
        public readonly double Speed;
        /// <summary>It applies while he is still.</summary>
        public readonly Posture Posture;
        /// <summary>The whole intent, as in docs/percepts.md: aim, deed, speech and the rest.</summary>
        public readonly Json All;

        public Intent(Json json)
        {
            All = json;
            Toward = new Vec(json["toward"]);
            Face = new Vec(json["face"]);
            Speed = json["speed"].Number;
            Posture = json["posture"].Exists ? (Posture)Enum.Parse(typeof(Posture), json["posture"].Text, true) : Posture.Standing;
        }
    }

    /// <summary>One body of the engine's. Keep At, Sees and Health up to date, and carry out Intent.</summary>
    public sealed class Person
    {
        public readonly int Id;
        public readonly string Name, Unit, Side, Weapon;
        /// <summary>He has no mind in Picket, like a player.</summary>
        public readonly bool Inert;

        public Vec At;
        public readonly List<Person> Sees = new List<Person>();
        public Health Health;
        public Person HitBy;
        /// <summary>While these are null, Picket takes him to do as he intends, on the floor where it has him.</summary>
        public Vec? Facing;
        public Posture? Posture;
        public int? Floor;
        /// <summary>Any other keys of a percept, such as rounds or sounds, for the next batch only.</summary>
        public readonly Args More = new Args();

        public Intent Intent { get; internal set; }
        public bool Active => (Health & (Health.Dead | Health.Surrendered)) == 0;

        readonly List<long> heard = new List<long>();

        internal Person(Json json)
        {
            Id = json["id"].Int;
            Name = json["name"].Text;
            Unit = json["unit"].Text;
            Side = json["side"].Text;
            Weapon = json["weapon"].Text;
            Inert = json["inert"].Bool;
            At = new Vec(json["at"]);
            Intent = new Intent(Json.Parse(Json.Write(new Args { { "face", json["facing"] } })));
        }

        /// <summary>Delivers a message with the next batch, if that is the engine's duty.</summary>
        public void Hear(Message message) => heard.Add(message.Id);

        /// <summary>Copies his state, so that the engine may go on changing it while the batch is sent.</summary>
        internal Args TakePercept()
        {
            var percept = new Args
            {
                { "who", Id },
                { "at", new Args { { "x", Math.Round(At.X, 3) }, { "y", Math.Round(At.Y, 3) }, { "floor", Floor } } },
                { "sees", Sees.Select(other => other.Id).ToArray() },
                { "health", Word(Health) },
                { "hit_by", HitBy?.Id },
                { "facing", Facing },
                { "posture", Posture?.ToString() },
                { "heard", heard.Count > 0 ? heard.ToArray() : null },
            };
            foreach (var more in More) percept[more.Key] = more.Value;
            More.Clear();
            heard.Clear();
            HitBy = null;
            return percept;
        }

        static readonly string[] Wounds = { "unhurt", "mobility wound", "firepower wound", "mobility and firepower wounds" };

        static string Word(Health health) =>
            (health & Health.Dead) != 0 ? "dead" : (health & Health.Surrendered) != 0 ? "surrendered" : Wounds[(int)health];
    }
}
