using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Picket
{
    /// <summary>A JSON value. Picket leaves zeros out, so a missing key reads as 0, false, "" or an empty list.</summary>
    public sealed class Json
    {
        static readonly Json Missing = new Json(null);
        static readonly List<Json> NoItems = new List<Json>();
        readonly object value;

        Json(object value) { this.value = value; }

        public bool Exists => value != null;
        public double Number => value is double ? (double)value : 0;
        public int Int => (int)Number;
        public bool Bool => value is bool && (bool)value;
        public string Text => value as string ?? "";
        public IReadOnlyList<Json> Items => value as List<Json> ?? NoItems;

        public Json this[string key]
        {
            get
            {
                var members = value as Dictionary<string, Json>;
                Json member;
                return members != null && members.TryGetValue(key, out member) ? member : Missing;
            }
        }

        public override string ToString() => Write(value);

        /// <summary>Writes null, a string, a bool, a number, a Vec, a Json, a dictionary (Args) or a list of those.</summary>
        public static string Write(object value) => Write(new StringBuilder(), value).ToString();

        static StringBuilder Write(StringBuilder text, object value)
        {
            if (value == null) return text.Append("null");
            if (value is Json) return Write(text, ((Json)value).value);
            if (value is bool) return text.Append((bool)value ? "true" : "false");
            if (value is string) return Quote(text, (string)value);
            if (value is Vec) return Write(text, new Args { { "x", ((Vec)value).X }, { "y", ((Vec)value).Y } });
            var separator = "";
            if (value is IDictionary)
            {
                text.Append('{');
                foreach (DictionaryEntry member in (IDictionary)value)
                {
                    if (member.Value == null) continue;
                    Write(Quote(text.Append(separator), (string)member.Key).Append(':'), member.Value);
                    separator = ",";
                }
                return text.Append('}');
            }
            if (value is IEnumerable)
            {
                text.Append('[');
                foreach (var item in (IEnumerable)value)
                {
                    Write(text.Append(separator), item);
                    separator = ",";
                }
                return text.Append(']');
            }
            if (!(value is double || value is float)) return text.Append(((IFormattable)value).ToString("D", CultureInfo.InvariantCulture));
            var number = Convert.ToDouble(value, CultureInfo.InvariantCulture);
            if (double.IsNaN(number) || double.IsInfinity(number)) throw new ArgumentException("NaN and infinity cannot be sent to Picket");
            return text.Append(number.ToString("R", CultureInfo.InvariantCulture));
        }

        static StringBuilder Quote(StringBuilder text, string value)
        {
            text.Append('"');
            foreach (var c in value)
            {
                if (c < ' ' || c == '"' || c == '\\') text.Append("\\u").Append(((int)c).ToString("x4"));
                else text.Append(c);
            }
            return text.Append('"');
        }

        /// <summary>Reads what Picket's server wrote. It is no validator of other JSON.</summary>
        public static Json Parse(string text)
        {
            var at = 0;
            try { return Read(text, ref at); }
            catch (Exception e) when (e is IndexOutOfRangeException || e is ArgumentException) { throw new FormatException("not JSON, at character " + at, e); }
        }

        static char Next(string text, ref int at)
        {
            while (char.IsWhiteSpace(text[at]) || text[at] == ',' || text[at] == ':') at++;
            return text[at];
        }

        static Json Read(string text, ref int at)
        {
            switch (Next(text, ref at))
            {
                case '{':
                    var members = new Dictionary<string, Json>();
                    for (at++; Next(text, ref at) != '}';) members[Unquote(text, ref at)] = Read(text, ref at);
                    at++;
                    return new Json(members);
                case '[':
                    var items = new List<Json>();
                    for (at++; Next(text, ref at) != ']';) items.Add(Read(text, ref at));
                    at++;
                    return new Json(items);
                case '"':
                    return new Json(Unquote(text, ref at));
            }
            var start = at;
            while (at < text.Length && ",]} \r\n\t".IndexOf(text[at]) < 0) at++;
            var word = text.Substring(start, at - start);
            if (word == "null") return Missing;
            if (word == "true" || word == "false") return new Json(word == "true");
            return new Json(double.Parse(word, NumberStyles.Float, CultureInfo.InvariantCulture));
        }

        static string Unquote(string text, ref int at)
        {
            var read = new StringBuilder();
            for (at++; text[at] != '"'; at++)
            {
                if (text[at] != '\\') read.Append(text[at]);
                else if (text[++at] != 'u') read.Append("\"\\/\b\f\n\r\t"["\"\\/bfnrt".IndexOf(text[at])]);
                else
                {
                    read.Append((char)Convert.ToInt32(text.Substring(at + 1, 4), 16));
                    at += 4;
                }
            }
            at++;
            return read.ToString();
        }
    }

    /// <summary>A JSON object to send. Members that are null are left out.</summary>
    public sealed class Args : Dictionary<string, object> { }

    /// <summary>Metres east (X) and north (Y) of the map's centre, or a direction. In Unity that is (x, z); in Godot 3D, (x, -z).</summary>
    public struct Vec
    {
        public double X, Y;

        public Vec(double x, double y) { X = x; Y = y; }
        public Vec(Json json) : this(json["x"].Number, json["y"].Number) { }

        public double Length => Math.Sqrt(X * X + Y * Y);
        public static Vec operator +(Vec a, Vec b) => new Vec(a.X + b.X, a.Y + b.Y);
        public static Vec operator -(Vec a, Vec b) => new Vec(a.X - b.X, a.Y - b.Y);
        public static Vec operator *(Vec a, double s) => new Vec(a.X * s, a.Y * s);
    }
}
