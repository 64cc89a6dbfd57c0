using System;
using System.IO;
using System.Net.Sockets;
using System.Text;

namespace Picket
{
    /// <summary>The server's refusal of a call. The connection stays usable.</summary>
    public sealed class PicketException : Exception
    {
        public readonly int Code;

        public PicketException(int code, string message) : base(message) { Code = code; }
    }

    /// <summary>A connection to `picket serve --link ADDR`. Any thread may call it; the calls take turns.</summary>
    public sealed class Link : IDisposable
    {
        const string Major = "1.";
        readonly TcpClient socket;
        readonly StreamReader reader;
        readonly StreamWriter writer;
        readonly object turn = new object();
        int calls;

        /// <summary>Gets the method and params of what was subscribed to. It is raised during calls, on the caller's thread.</summary>
        public event Action<string, Json> Notified;

        public Link(string host, int port, string token = null, int timeoutMilliseconds = 60000)
        {
            socket = new TcpClient(host, port) { NoDelay = true, ReceiveTimeout = timeoutMilliseconds, SendTimeout = timeoutMilliseconds };
            var utf8 = new UTF8Encoding(false);
            reader = new StreamReader(socket.GetStream(), utf8, false, 1 << 16);
            writer = new StreamWriter(socket.GetStream(), utf8, 1 << 16) { NewLine = "\n" };
            try
            {
                var version = Call("hello", new Args { { "token", token } })["version"].Text;
                if (!version.StartsWith(Major, StringComparison.Ordinal)) throw new IOException("this client speaks version " + Major + "x of the API, and the server " + version);
            }
            catch
            {
                Dispose();
                throw;
            }
        }

        /// <summary>Calls any method of docs/link.md, and waits for its result.</summary>
        public Json Call(string method, Args args)
        {
            lock (turn)
            {
                var request = Json.Write(new Args { { "jsonrpc", "2.0" }, { "id", ++calls }, { "method", method }, { "params", args } });
                var response = Exchange(request);
                var error = response["error"];
                if (error.Exists) throw new PicketException(error["code"].Int, error["message"].Text);
                return response["result"];
            }
        }

        Json Exchange(string request)
        {
            try
            {
                writer.WriteLine(request);
                writer.Flush();
                for (string line; (line = reader.ReadLine()) != null;)
                {
                    var message = Json.Parse(line);
                    if (!message["method"].Exists) return message;
                    Notified?.Invoke(message["method"].Text, message["params"]);
                }
                throw new IOException("Picket closed the connection");
            }
            catch
            {
                // An answer that came late would be taken for the next call's.
                Dispose();
                throw;
            }
        }

        /// <summary>Loads a scenario from its YAML or JSON text, and returns the run's id. Only a recorded run can be explained.</summary>
        public string Load(string scenario, long? seed = null, bool record = true) =>
            Call("load", new Args { { "text", scenario }, { "seed", seed }, { "record", record } })["run"].Text;

        /// <summary>Gives a unit a mission, written as in a scenario: "{attack: hall}".</summary>
        public void Order(string run, string unit, string mission) => Call("order", new Args { { "run", run }, { "unit", unit }, { "mission", mission } });

        /// <summary>Says what someone, such as "alpha/1", now believes, weighs and chooses.</summary>
        public string Explain(string run, string who) => Call("explain", new Args { { "run", run }, { "who", who } })["text"].Text;

        /// <summary>Finishes a run's recording, and frees its place on the server.</summary>
        public void Close(string run) => Call("close", new Args { { "run", run } });

        public void Dispose() => socket.Close();
    }
}
