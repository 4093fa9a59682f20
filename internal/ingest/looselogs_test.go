package ingest

import (
	"strings"
	"testing"
	"time"

	"inquest/internal/facts"
)

const plainError = "ERROR Unauthorized\n"

func TestLogsInATreeAreRecords(t *testing.T) {
	c := tree{
		"ticket/what-we-saw.txt": plainError, "ticket/node/kubelet.log": "E0302 09:00:00.0 1 a.go:1] Unauthorized\n",
		"ticket/node/snap.k8s.containerd/journal.log": "2026-03-02T09:41:00Z started\n",
	}.read(t)
	expect(t, logsOf(c), []string{"pasted 1", "containerd 0", "kubelet 1"})
	expect(t, c.Logs[2].Hits[0].Last.At, now.Add(-41*time.Minute))
}

func TestThePastesNameProvesNothing(t *testing.T) {
	expect(t, logsOf(tree{"ticket/etcd.log": plainError, "ticket/pods.txt": pastedTable}.read(t)), []string{"pasted 1"})
}

func TestLogsNamedAfterWorkloads(t *testing.T) {
	const pods = `NAMESPACE   NAME                    READY   STATUS    RESTARTS   AGE
shop        web-7c9d8f6b5d-x2k4p    1/1     Running   0          9m
shop        cart-5f6d7c8b9d-q7w8r   1/1     Running   0          9m
shop        cart-5f6d7c8b9d-b2c4d   1/1     Running   0          9m
shop        db-0                    1/1     Running   0          9m
test        db-0                    1/1     Running   0          9m
`
	for name, want := range map[string]string{
		"web.log":                           "shop Deployment/web web-7c9d8f6b5d-x2k4p application",
		"web-7c9d8f6b5d-x2k4p-previous.txt": "shop Deployment/web web-7c9d8f6b5d-x2k4p previous application",
		"shop_cart-5f6d7c8b9d-b2c4d.log":    "shop Deployment/cart cart-5f6d7c8b9d-b2c4d application",
		"cart-logs.txt":                     "shop Deployment/cart application",
		"test/db-0/main.log":                "test Pod/db-0 db-0 application",
		"db-0.log":                          "",
		"web-server.log":                    "",
	} {
		l := tree{"pods.txt": pods, "logs/" + name: plainError}.read(t).Logs[0]
		if got := words(l.Namespace, l.Owner, l.Pod, when(l.Previous, "previous"), when(l.Application, "application")); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestAStackTraceBesideAPodThatRestarts(t *testing.T) {
	const (
		trace = "java.io.IOException: Unauthorized\n\tat shop.Main.run(Main.java:12)\n"
		pods  = `NAMESPACE   NAME                        READY   STATUS             RESTARTS   AGE
shop        db-0                        1/1     Running            3          9m
shop        cart-api-5f6d7c8b9d-q7w8r   0/1     CrashLoopBackOff   4          9m
`
		second = "shop        web-7c9d8f6b5d-x2k4p        0/1     CrashLoopBackOff   4          9m\n"
	)
	for _, c := range []struct{ pods, name, log, want string }{
		{pods, "crash.txt", trace, "Deployment/cart-api"},
		{pods, "crash.txt", plainError, ""},
		{pods + second, "crash.txt", trace, ""},
		{pods + second, "cart_logs.txt", trace, "Deployment/cart-api"},
	} {
		expect(t, tree{"in/pods.txt": c.pods, "in/" + c.name: c.log}.read(t).Logs[0].Owner, c.want)
	}
}

func TestApplicationsLogs(t *testing.T) {
	const access = `192.0.2.7 - - [02/Mar/2026:09:00:00 +0000] "GET / HTTP/1.1" 200 5 "-" "Unauthorized"` + "\n"
	for log, want := range map[string]bool{
		access: true,
		"java.io.IOException: Unauthorized\n\tat shop.Main.run(Main.java:12)\n": true,
		access + pastedLog: false,
		plainError:         false,
		// Past its first lines a log is only sampled.
		strings.Repeat("starting\n", 60) + strings.Repeat(access, 100): true,
		strings.Repeat("starting\n", 250) + strings.Repeat(access, 20): false,
	} {
		expect(t, each(tree{"log": log}.read(t).Logs, func(l facts.Log) string { return when(l.Application, log) }), []string{when(want, log)})
	}
}

func TestWhatOnlyQuotesErrorsIsNoLog(t *testing.T) {
	for name, c := range map[string]struct{ content, reason string }{
		"events":    {"<!doctype html>\n<td>" + pastedLog, "an HTML page"},
		"before":    {"# Diagnosis: cp-1\n" + pastedLog, "an earlier report"},
		"README.md": {"If you see this:\n" + pastedLog + pastedTable, "source code or documentation"},
		"main.go":   {`return errors.New("Unauthorized")`, "source code or documentation"},
	} {
		found := tree{"ticket/" + name: c.content, "ticket/service.json": pastedJSON, "ticket/rule.yaml": "text: " + pastedLog}.read(t)
		if len(found.Logs)+len(found.Pods) > 0 || !strings.Contains(strings.Join(each(found.Gaps, func(g facts.Gap) string { return g.Reason }), ""), c.reason) {
			t.Errorf("%s: got logs %v and gaps %v", name, logsOf(found), found.Gaps)
		}
	}
	expect(t, logsOf(tree{"issue.md": plainError}.read(t)), []string{"pasted 1"})
}
