using System;
using System.Globalization;
using System.Threading;
using Picket;

// What the examples do not reach: the game loop's calls, refusals, and text and numbers in another culture.
static class Checks
{
    static void Expect(bool holds, string what) { if (!holds) throw new Exception("expected " + what); }

    static string Refusal<T>(Action act) where T : Exception
    {
        try { act(); }
        catch (T e) { return e.Message; }
        return "";
    }

    static void Main(string[] args)
    {
        CultureInfo.DefaultThreadCurrentCulture = Thread.CurrentThread.CurrentCulture = new CultureInfo("de-DE");
        const string name = "Größe \"1\" \\ <\U0001F600>";
        Expect(Json.Write(new object[] { 1.5, -2, 1e-7f > 0, 999999999999999L }) == "[1.5,-2,true,999999999999999]", "numbers with points");
        using (var link = new Link("127.0.0.1", int.Parse(args[0])))
        {
            var text = "name: " + Json.Write(name) + "\r\nmap: {draw: {size: [100, 100]}}\r\nduration: 30s\r\nunits: {a: {type: person, at: [0, 0], mission: {move: [10.5, 0]}}}";
            var minds = new Minds(link, link.Load(text, record: false));
            Expect(link.Call("query", new Args { { "run", minds.Run } })["info"]["name"].Text == name, "the name back");
            var man = minds["a/1"];
            var start = man.At;

            man.At = new Vec(5000, 0);
            Expect(Refusal<PicketException>(() => minds.Think(0)).Contains("off the map"), "a refusal of the place");
            man.At = new Vec(double.NaN, 0);
            Expect(Refusal<ArgumentException>(() => minds.Think(0)).Contains("NaN"), "a refusal of NaN");
            man.At = start;

            // The clock goes on while a batch is away, but by no more than a few frames.
            Reply reply = null;
            for (int frame = 0, waited = 0; reply == null || !reply.Done;)
            {
                if ((reply = minds.Update(frame / 60.0)) != null) waited = 0;
                if (++waited > 9) { Thread.Sleep(1); continue; }
                frame++;
                var way = man.Intent.Toward - man.At;
                if (way.Length > 0) man.At += way * Math.Min(man.Intent.Speed / 60 / way.Length, 1);
            }
            Expect((man.At - new Vec(10.5, 0)).Length < 2, "him at the end of his move, not " + Json.Write(man.At));
            Expect(minds.Update(100) == null, "nothing more after the end");
            link.Close(minds.Run);
        }
    }
}
