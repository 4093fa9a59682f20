id: runtime/resolv-conf-missing
severity: critical
doc: The file that the kubelet's resolvConf names does not exist.
log:
  match: 'open (?P<path>/\S*resolv[^\s/]*): no such file or directory'
  from: [kubelet]
  quiet: 5m
when: it.match.path == it.process.flags.get("resolv-conf") || it.match.path.endsWith("/resolv.conf") && !it.match.path.matches("/(sandboxes|containers|overlay-containers)/")
causes: [containers-do-not-start]
subject: resolv conf missing
title: 'Pods{{on .nodes}} cannot start, because the kubelet''s `resolvConf` file `{{.match.path}}` does not exist'
summary: >-
  kubeadm chooses systemd-resolved's file when the first node runs it, and gives every node the same setting.
fix: |
  1. {{template "where" .nodes}} start systemd-resolved, or set `resolvConf` in the kubelet's configuration to a file that exists and names no loopback address, and restart the kubelet.
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Debugging DNS resolution, url: "https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/"}
tests:
  - name: no systemd-resolved
    expect: diagnosis
    logs: [{text: '"Failed to generate sandbox config for pod" err="open /run/systemd/resolve/resolv.conf: no such file or directory" pod="shop/web"'}]
  - name: a sandbox that is gone
    expect: silent
    logs: [{text: 'open /var/lib/containerd/io.containerd.grpc.v1.cri/sandboxes/0a1b/resolv.conf: no such file or directory'}]
