package cluster

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"picket/internal/record/atomicfile"
)

// storeFolder stays in a study's until that is finished, so that workers can come back after a restart with the same secrets.
const storeFolder, secretsFile = ".cluster", ".cluster/secrets.json"

type secrets struct {
	Token string `json:"token"`
	Key   []byte `json:"key"`
}

// secretsIn returns those of a folder, and makes them if it has none.
func secretsIn(dir string) (s secrets, err error) {
	path := filepath.Join(dir, secretsFile)
	if text, err := os.ReadFile(path); err == nil && json.Unmarshal(text, &s) == nil && s.Token != "" {
		return s, nil
	}
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err == nil {
		s.Token = rand.Text()
		s.Key, err = x509.MarshalECPrivateKey(key)
	}
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o700)
	}
	if err != nil {
		return s, err
	}
	return s, atomicfile.Write(path, true, func(w io.Writer) error { return json.NewEncoder(w).Encode(s) })
}

// Forget removes the token and the key from a finished study's folder, which may then be passed on.
func Forget(dir string) error { return os.RemoveAll(filepath.Join(dir, storeFolder)) }

// certificate is signed by its own key, which is what workers pin.
func (s secrets) certificate() (tls.Certificate, error) {
	key, err := x509.ParseECPrivateKey(s.Key)
	if err != nil {
		return tls.Certificate{}, fmt.Errorf("%s is damaged; remove it: %w", secretsFile, err)
	}
	template := &x509.Certificate{DNSNames: []string{"picket"}, NotBefore: time.Now(), NotAfter: time.Now().AddDate(1, 0, 0)}
	signed, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return tls.Certificate{}, err
	}
	leaf, err := x509.ParseCertificate(signed)
	return tls.Certificate{Certificate: [][]byte{signed}, PrivateKey: key, Leaf: leaf}, err
}

func fingerprint(c *x509.Certificate) string {
	return fmt.Sprintf("%x", sha256.Sum256(c.RawSubjectPublicKeyInfo))
}
