id: node/stopped-from-outside
severity: warning
confidence: possible
doc: etcd is stopped cleanly again and again, or the kubelet keeps recreating pods' sandboxes.
log:
  match:
    - 'received signal; shutting down'
    - 'received terminated signal, shutting down'
    - 'Pod sandbox changed, it will be killed and re-created'
  from: [etcd, kubelet]
let:
  signalled: it.message.contains("signal")
  # Each attempt of a container has a log of its own, and only the last few are kept.
  repeated: 'it.count >= (it.pod == "" ? 3 : 2) && it.timed && it.span.getSeconds() < 900 * it.count && it.span > duration("1m")'
when: 'repeated || it.pasted && (it.count >= 3 || logs.all(l, l.lines <= 20))'
adviceWhen: working && !signalled
about: {pod: '""'}
subject: stopped from outside
title: '{{if .signalled}}etcd{{else}}A pod{{end}}{{on .nodes}} is not crashing, but is being stopped by the kubelet or the runtime'
summary: >-
  It shuts down cleanly on a signal. When that happens every few minutes to a node's pods, the usual cause is containerd without
  `SystemdCgroup = true` under a kubelet with the systemd cgroup driver, on cgroup v2. A failing liveness probe, or a planned restart, looks the same.
fix: |
  {{$c := .cluster.kubelet -}}
  1. {{template "where" .nodes}} compare the kubelet's cgroup driver with the runtime's:
     ```
     stat -fc %T /sys/fs/cgroup
     {{with index $c.flags "cgroup-driver"}}echo 'The kubelet uses {{.}}.'{{else}}grep -rs cgroupDriver {{with $c.dataDir}}{{.}}/agent/etc{{else}}/var/lib/kubelet/config.yaml{{end}} || true{{end}}
     {{template "show-runtime-config" $c}} | grep -i -e SystemdCgroup -e 'cgroup.driver'
     ```
  1. If they differ, set `SystemdCgroup = true` in the `runtimes.runc.options` table of {{template "runtime-config" $c}}, and restart containerd (**disruptive**).
  1. {{template "collect-node" .nodes}}
verify: The restart counts in `kubectl get pods -A` stop growing.
references:
  - title: 'Kubernetes: containerd'
    url: https://kubernetes.io/docs/setup/production-environment/container-runtimes/#containerd
tests:
  - name: a pasted line
    expect: diagnosis
    says: [etcd is not crashing, SystemdCgroup]
    logs: [{text: &signal '{"level":"info","ts":"2022-02-05T00:56:02.302Z","caller":"osutil/interrupt_unix.go:64","msg":"received signal; shutting down","signal":"terminated"}'}]
  - name: one restart
    expect: silent
    logs: [{node: cp-1, component: etcd, at: [now-1m], text: *signal}]
