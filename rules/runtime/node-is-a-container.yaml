id: runtime/node-is-a-container
severity: critical
doc: The node is itself a container, without the access that Kubernetes needs.
log:
  match:
    - 'open (?P<path>/dev/kmsg): (?:no such file or directory|operation not permitted|permission denied)'
    - 'open (?P<path>/proc/sys/(?:vm/overcommit_memory|kernel/panic\w*)): (?:read-only file system|permission denied)'
    - 'open (?:sysctl )?(?P<path>net\.ipv4\.ip_unprivileged_port_start) file: reopen fd \d+: permission denied'
  from: [kubelet, k3s, containerd, kube-proxy]
causes: [node-not-ready]
subject: node is a container
title: 'Kubernetes{{on .nodes}} cannot use `{{.match.path}}`, as happens when the node is an LXC or other system container'
summary: >-
  An unprivileged or confined container hides kernel files that the kubelet and runc need.
fix: |
  1. {{template "where" .nodes}} confirm it:
     ```
     systemd-detect-virt --container
     ```
  2. Use a virtual machine. Otherwise, on the container's host, allow nesting, relax its AppArmor profile, pass in `/dev/kmsg`, and make `/proc/sys` writable. In a user namespace, turn on the feature gate `KubeletInUserNamespace`.
verify: '{{template "nodes-ready" .nodes}}'
references:
  - {title: Running node components as a non-root user, url: "https://kubernetes.io/docs/tasks/administer-cluster/kubelet-in-userns/"}
tests:
  - name: LXC
    expect: diagnosis
    says: [LXC]
    logs: [{text: '"command failed" err="failed to run Kubelet: failed to create kubelet: open /dev/kmsg: no such file or directory"'}]
  - name: another file
    expect: silent
    logs: [{text: '"Failed to read kernel log" err="read /dev/kmsg: broken pipe"'}]
  - name: it is the last error of a kubelet that keeps restarting
    expect: diagnosis
    explains: [node/service-down]
    facts:
      hosts: [{node: w1, read: [processes, units], units: [{name: kubelet, active: activating, sub: auto-restart, restarts: 9}]}]
      launches: [{node: w1, component: kubelet, kind: unit, unit: kubelet}]
    logs: [{node: w1, component: kubelet, at: [now-5s], text: 'E0302 11:59:55.000000 1 run.go:72] "command failed" err="failed to run Kubelet: failed to create kubelet: open /dev/kmsg: no such file or directory"'}]
