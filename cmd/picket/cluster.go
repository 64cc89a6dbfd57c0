package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"time"

	"github.com/spf13/cobra"

	"picket/internal/experiment"
	"picket/internal/experiment/cluster"
	"picket/internal/record"
)

// clusterOptions are the flags with which picket experiment uses other machines.
type clusterOptions struct {
	listener cluster.Listener
	access   cluster.Access
	patience time.Duration
}

// tokenVariable keeps a token out of the list of processes.
const tokenVariable = "PICKET_TOKEN"

func addAccessFlags(cmd *cobra.Command, a *cluster.Access) {
	flags := cmd.Flags()
	flags.StringVar(&a.URL, "nats", "", "the `URL` of a NATS server with JetStream")
	flags.StringVar(&a.Token, "token", "", "the server's token (default: $"+tokenVariable+")")
	flags.StringVar(&a.Credentials, "creds", "", "a NATS credentials `FILE`")
	flags.StringVar(&a.Pin, "pin", "", "trust only the server whose key has this `SHA256`")
	flags.StringVar(&a.CA, "ca", "", "trust the certificates in this PEM `FILE` in place of the system's")
}

func (o *clusterOptions) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&o.listener.Address, "listen", "", "let workers join at `HOST:PORT`, and print the command that joins")
	flags.StringVar(&o.listener.Certificate, "cert", "", "with --listen, your own certificate's PEM `FILE` (default: one is made up)")
	flags.StringVar(&o.listener.Key, "key", "", "the certificate's key, a PEM `FILE`")
	flags.BoolVar(&o.listener.TLS, "tls", false, "with --listen, use TLS on loopback too")
	flags.DurationVar(&o.patience, "patience", 15*time.Second, "how long a worker may be silent before its runs go to another")
	addAccessFlags(cmd, &o.access)
}

func (o *clusterOptions) clustered() bool { return o.listener.Address != "" || o.access.URL != "" }

func (o *clusterOptions) check(cmd *cobra.Command) error {
	listens, joins := o.listener.Address != "", o.access.URL != ""
	for _, rule := range []struct {
		flags []string
		needs string
		has   bool
	}{
		{[]string{"cert", "key", "tls"}, "--listen", listens},
		{[]string{"creds", "pin", "ca"}, "--nats", joins},
		{[]string{"token", "patience"}, "--listen or --nats", listens || joins},
	} {
		for _, flag := range rule.flags {
			if cmd.Flags().Changed(flag) && !rule.has {
				return record.BadInput("--%s needs %s", flag, rule.needs)
			}
		}
	}
	if listens && joins {
		return record.BadInput("--listen starts a server and --nats uses one that is there; give one of them")
	}
	if o.patience < 100*time.Millisecond {
		return record.BadInput("--patience must be at least 100ms, not %v", o.patience)
	}
	o.access.Token = cmp.Or(o.access.Token, os.Getenv(tokenVariable))
	return nil
}

func (o *clusterOptions) coordinate(ctx context.Context, stage *experiment.Stage, session *experiment.Session, cores int, log func(string, ...any)) (err error) {
	coordinator := cluster.Coordinator{Cores: cores, Patience: o.patience, Log: log}
	// A secret that the user gave is not printed back, since output is often logged.
	shown := o.access
	if shown.Token != "" {
		shown.Token = "YOUR_TOKEN"
	}
	if o.listener.Address == "" {
		conn, err := o.access.Connect(ctx, 0, nil)
		if err != nil {
			return err
		}
		defer conn.Close()
		coordinator.OnReady = func(study string) { log("Workers join with:\n  %s --study %s", joinCommand(shown), study) }
		return coordinator.Run(ctx, conn, stage, session)
	}
	o.listener.Token = o.access.Token
	server, err := o.listener.Listen(stage.Study.Dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, server.Close()) }()
	shown.URL, shown.Pin, shown.Token = server.Access.URL, server.Access.Pin, cmp.Or(shown.Token, server.Access.Token)
	coordinator.InMemory, coordinator.OnReady = true, func(string) { log("Workers join with:\n  %s", joinCommand(shown)) }
	return coordinator.Run(ctx, server.Conn, stage, session)
}

func joinCommand(a cluster.Access) string {
	command := "picket worker " + shellWord(a.Shown())
	for _, flag := range [][2]string{{"token", a.Token}, {"creds", a.Credentials}, {"pin", a.Pin}, {"ca", a.CA}} {
		if flag[1] != "" {
			command += " --" + flag[0] + " " + shellWord(flag[1])
		}
	}
	return command
}
