package api

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"inquest/internal/facts"
	"inquest/internal/ingest"
	"inquest/internal/ingest/logscan"
)

const objectsInYAML = `apiVersion: v1
kind: Pod
metadata: {name: web-0, namespace: shop, labels: {app: web}}
spec: {containers: [{name: web, image: web, env: [{name: DB_PASSWORD, value: hunter2}]}]}
---
apiVersion: v1
kind: Secret
metadata: {name: login, namespace: shop}
data: {password: aHVudGVyMg==}
---
apiVersion: v1
kind: Event
metadata: {name: web-0.1, namespace: shop}
involvedObject: {kind: Pod, name: web-0}
message: Started
`

func TestOnlyTheTokenReadsAndNobodyWrites(t *testing.T) {
	file := filepath.Join(t.TempDir(), "objects.yaml")
	if err := os.WriteFile(file, []byte(objectsInYAML), 0o600); err != nil {
		t.Fatal(err)
	}
	scanner, err := logscan.New(nil)
	if err != nil {
		t.Fatal(err)
	}
	cluster, err := ingest.Read([]string{file}, ingest.Options{Scanner: scanner})
	if err != nil {
		t.Fatal(err)
	}
	handler := NewHandler(facts.NewView(cluster), "right")
	const pods = "/api/v1/namespaces/shop/pods"
	for _, c := range []struct {
		token, method, path string
		code                int
		says                string
	}{
		{"", http.MethodGet, pods, 401, "Unauthorized"},
		{"wrong", http.MethodGet, "/version", 401, "Unauthorized"},
		{"right", http.MethodGet, "/api/v1", 200, `"shortNames":["po"]`},
		{"right", http.MethodGet, pods + "?labelSelector=app%3Dweb", 200, `"name":"web-0"`},
		{"right", http.MethodGet, pods + "?labelSelector=app%3Ddb", 200, `"items":[]`},
		{"right", http.MethodGet, "/api/v1/namespaces/shop/secrets/login", 200, `"password"`},
		{"right", http.MethodGet, "/api/v1/events", 200, `"message":"Started"`},
		{"right", http.MethodGet, "/apis/events.k8s.io/v1/events", 200, `"note":"Started"`},
		{"right", http.MethodGet, pods + "/web-1", 404, "not found"},
		{"right", http.MethodGet, pods + "/web-0/log", 400, "has no log"},
		{"right", http.MethodGet, pods + "/web-0/exec", 403, "read-only"},
		{"right", http.MethodDelete, pods + "/web-0", 403, "read-only"},
	} {
		t.Run(c.token+" "+c.method+" "+c.path, func(t *testing.T) {
			t.Parallel()
			request, answer := httptest.NewRequestWithContext(t.Context(), c.method, c.path, nil), httptest.NewRecorder()
			request.Header.Set("Authorization", "Bearer "+c.token)
			handler.ServeHTTP(answer, request)
			body := answer.Body.String()
			if answer.Code != c.code || !strings.Contains(body, c.says) || strings.Contains(body, "hunter2") || strings.Contains(body, "aHVudGVyMg") {
				t.Errorf("got %d %s; want %d with %s, and no secret", answer.Code, body, c.code, c.says)
			}
		})
	}
}
