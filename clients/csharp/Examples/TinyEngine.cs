using System;
using System.Collections.Generic;
using System.Linq;

namespace Picket.Examples
{
    /// <summary>A whole engine in a page: flat ground with boxes on it, bodies that walk, rays for sight and dice for hits. Picket supplies the minds.</summary>
    sealed class TinyEngine
    {
        /// <summary>The centre and size of each box.</summary>
        static readonly Vec[][] Boxes = { new[] { new Vec(0, -30), new Vec(50, 8) }, new[] { new Vec(-30, 20), new Vec(8, 8) }, new[] { new Vec(25, 45), new Vec(10, 6) } };

        readonly Minds minds;
        readonly Random dice = new Random(1);
        readonly Dictionary<string, int> tally = new Dictionary<string, int>();

        public TinyEngine(Link link)
        {
            var scenario = new Args
            {
                { "name", "Tiny engine" },
                { "duration", "10m" },
                { "map", new Args { { "draw", new Args { { "size", new[] { 300, 300 } }, { "buildings", Boxes.Select(Describe) } } } } },
                { "units", new Args
                    {
                        { "alpha", new Args { { "side", "blue" }, { "type", "squad" }, { "skill", "veteran" }, { "at", new Vec(0, -70) } } },
                        { "guard", new Args { { "side", "red" }, { "size", 2 }, { "skill", "untrained" }, { "at", new Vec(0, 70) }, { "facing", "south" } } },
                        { "player", new Args { { "side", "red" }, { "type", "person" }, { "inert", true }, { "at", new Vec(-45, 60) } } },
                    }
                },
            };
            minds = new Minds(link, link.Load(Json.Write(scenario)), Duties.Fire | Duties.Messages);
        }

        static Args Describe(Vec[] box) => new Args { { "x", box[0].X }, { "y", box[0].Y }, { "width", box[1].X }, { "depth", box[1].Y }, { "height", 3 } };

        public string Run => minds.Run;

        /// <summary>Plays at 30 frames a second, as fast as the minds answer, until a mission ends. It returns a count of what happened.</summary>
        public Dictionary<string, int> Play()
        {
            const double frame = 1.0 / 30;
            for (var frames = 0; !tally.ContainsKey("alpha done"); frames++)
            {
                foreach (var person in minds.People.Where(p => p.Active)) Walk(person, frame);
                if (frames % 60 == 0) PlayThePlayer(minds["player/1"]);
                if (frames % 3 != 0) continue;
                foreach (var person in minds.People) Look(person);
                var reply = minds.Think(frames * frame);
                reply.Fire.ForEach(Fire);
                reply.Messages.ForEach(Deliver);
                foreach (var e in reply.Events) Count(e["kind"].Text == "mission" ? minds.Who(e["who"]).Unit + " " + e["detail"].Text : e["kind"].Text);
                if (reply.Done) break;
            }
            return tally;
        }

        void Count(string what) => tally[what] = tally.ContainsKey(what) ? tally[what] + 1 : 1;

        /// <summary>Like a navigation agent, he stops a little short.</summary>
        void Walk(Person person, double seconds)
        {
            var way = person.Intent.Toward - person.At;
            if (person.Intent.Speed == 0 || way.Length < 0.2) return;
            var to = person.At + way * Math.Min(person.Intent.Speed * seconds / way.Length, 1);
            // At a box he slides along its side.
            foreach (var step in new[] { to, new Vec(to.X, person.At.Y), new Vec(person.At.X, to.Y) }.Where(step => Clear(person.At, step)).Take(1)) person.At = step;
        }

        void Look(Person person)
        {
            person.Sees.Clear();
            person.Sees.AddRange(minds.People.Where(other => other != person && (other.At - person.At).Length < 200 && Clear(person.At, other.At)));
        }

        static bool Clear(Vec from, Vec to) => !Boxes.Any(box =>
        {
            double enter = 0, leave = 1;
            Clip(from.X - box[0].X, to.X - from.X, box[1].X / 2, ref enter, ref leave);
            Clip(from.Y - box[0].Y, to.Y - from.Y, box[1].Y / 2, ref enter, ref leave);
            return enter < leave;
        });

        static void Clip(double start, double change, double half, ref double enter, ref double leave)
        {
            double a = (-half - start) / change, b = (half - start) / change;
            enter = Math.Max(enter, Math.Min(a, b));
            leave = Math.Min(leave, Math.Max(a, b));
        }

        void PlayThePlayer(Person player)
        {
            var target = player.Sees.FirstOrDefault(other => other.Side != player.Side && other.Active);
            if (player.Active && target != null) Fire(new Burst { Shooter = player, Target = target, At = target.At, Height = 1, Rounds = 1, Steadiness = 0.3 });
        }

        void Fire(Burst burst)
        {
            Count(burst.Shooter.Unit + " fired");
            minds.Shot(burst.Shooter, burst.At, burst.Height, burst.Target, burst.Rounds);
            var victim = burst.Target;
            if (victim == null || !victim.Active || !Clear(burst.Shooter.At, victim.At)) return;
            if (dice.NextDouble() > 8 * burst.Steadiness / (victim.At - burst.Shooter.At).Length) return;
            victim.Health = victim.Health == Health.Unhurt ? Health.MobilityWound : Health.Dead;
            victim.HitBy = burst.Shooter;
        }

        /// <summary>Here a voice carries 50 m through anything, and radios work as Picket says.</summary>
        void Deliver(Message message)
        {
            foreach (var listener in minds.People.Where(p => (p.At - message.From.At).Length < 50).Union(message.Radio)) listener.Hear(message);
        }
    }
}
