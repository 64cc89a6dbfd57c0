package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"picket"
	"picket/examples"
	"picket/internal/link"
	"picket/internal/link/dis"
	"picket/internal/record"
	"picket/internal/server"
)

// randomToken is the value of a --token that is given none.
const randomToken = "random"

type serveFlags struct {
	listen, link string
	options      link.Options
	load         link.LoadParams
}

// served is what picket serve prints once it is ready.
type served struct {
	URL       string `json:"url"`
	WebSocket string `json:"websocket"`
	Link      string `json:"link,omitempty"`
	Token     string `json:"token,omitempty"`
	Folder    string `json:"folder"`
	Run       string `json:"run,omitempty"`
}

func serveCommand(out *output) *cobra.Command {
	var f serveFlags
	var seed uint64
	var exercise dis.Options
	cmd := &cobra.Command{
		Use:   "serve [SCENARIO | RECORDING | DIR]",
		Short: "Serve the browser application and the control API",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if cmd.Flags().Changed("seed") {
				f.load.Seed = &seed
			}
			gateway, err := openDIS(cmd, exercise)
			if err != nil {
				return err
			}
			if gateway != nil {
				f.options.Gateway = gateway.Served()
			}
			return errors.Join(f.serve(cmd.Context(), out, append(args, ".")[0]), closeDIS(gateway))
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&f.listen, "listen", "", fmt.Sprintf("the `ADDR` of the browser application (default: 127.0.0.1:%d, or else any free port)", server.DefaultPort))
	flags.StringVar(&f.link, "link", "", "also answer the control API by TCP at this `ADDR`")
	flags.StringVar(&f.options.Token, "token", "", "admit only those who give a token: that of --token=`SECRET`, or else $PICKET_TOKEN, or else a new one")
	flags.Lookup("token").NoOptDefVal = randomToken
	flags.Uint64Var(&seed, "seed", 0, "random seed of SCENARIO (default: its own, or 1)")
	addSetFlag(cmd, &f.load.Sets)
	addDISFlags(cmd, &exercise)
	return cmd
}

func (f *serveFlags) serve(ctx context.Context, out *output, name string) (err error) {
	if f.options.Token == randomToken {
		f.options.Token = cmp.Or(os.Getenv("PICKET_TOKEN"), rand.Text())
	}
	dir, err := f.choose(name)
	if err != nil {
		return err
	}
	folder, err := link.OpenFolder(dir)
	if err != nil {
		return err
	}
	hub := link.NewHub(folder, f.options)
	defer func() {
		if err = errors.Join(err, hub.Close()); folder.Temporary() != "" {
			fmt.Fprintln(os.Stderr, "note: the served folder could not be written, so recordings are in", folder.Temporary())
		}
	}()
	web, err := server.Listen(cmp.Or(f.listen, strconv.Itoa(server.DefaultPort)), hub.Guarded())
	if err != nil && f.listen == "" {
		web, err = server.Listen("0", false)
	}
	if err != nil {
		return err
	}
	defer func() { _ = web.Close() }()
	token := f.options.Token
	ready := served{URL: server.URL("http", web, server.Home(hub), token), WebSocket: server.URL("ws", web, "/link", token), Token: token, Folder: folder.Root}
	if f.link != "" {
		var lines net.Listener
		if lines, err = server.Listen(f.link, hub.Guarded()); err != nil {
			return err
		}
		defer func() { _ = lines.Close() }()
		ready.Link = server.Address(lines)
		go hub.ServeTCP(lines)
	}
	if ready.Run, err = f.open(hub); err != nil {
		return err
	}
	if err := out.show(ready, func() { ready.print(out) }); err != nil {
		return err
	}
	return server.Serve(ctx, web, hub)
}

// choose returns the folder to serve, and notes what to open in it.
func (f *serveFlags) choose(name string) (dir string, err error) {
	info, err := os.Stat(name)
	_, example := examples.Text(strings.ToLower(name))
	switch {
	case err != nil && example:
		f.load.Example = name
		return ".", nil
	case err != nil:
		_, err = picket.Load(name) // which has a suggestion
		return "", err
	case info.IsDir() && (f.load.Seed != nil || f.load.Sets != nil):
		return "", record.BadInput("--seed and --set need a scenario")
	case info.IsDir():
		return name, nil
	case record.IsRecording(name):
		f.load.Recording = filepath.Base(name)
	default:
		f.load.File = filepath.Base(name)
	}
	dir, _ = filepath.Split(name)
	return cmp.Or(dir, "."), nil
}

// open loads what the command line named, if anything, and returns its id.
func (f *serveFlags) open(hub *link.Hub) (string, error) {
	file := cmp.Or(f.load.File, f.load.Recording)
	if file == "" && f.load.Example == "" {
		return "", nil
	}
	if file != "" {
		hub.Trust(file, f.load.Sets...)
	}
	run, err := hub.Load(f.load)
	if refused, ok := errors.AsType[*link.Error](err); ok {
		return "", record.BadInput("%w", refused)
	}
	if err != nil {
		return "", err
	}
	hub.StartWith(run)
	return run.ID, run.OpenGateway()
}

func (s *served) print(out io.Writer) {
	fmt.Fprintf(out, "Serving      %s\nBrowser      %s\nControl API  %s\n", s.Folder, s.URL, s.WebSocket)
	if s.Link != "" {
		fmt.Fprintf(out, "             tcp://%s\n", s.Link)
	}
	fmt.Fprintln(out, "Ctrl-C stops it.")
}
