id: workloads/oom-killed-logged
severity: warning
doc: The kernel logs that it killed a process for going over its container's memory limit.
log:
  match: 'Memory cgroup out of memory: Kill(?:ed)? process \d+ \((?P<victim>[^)]+)\)'
  from: [kernel]
# With pods in the inputs, workloads/oom-killed names the owner. The kernel keeps 15 characters of a name.
when: >-
  (it.pasted || !("pods" in known)) &&
  !controlPlaneOutages.exists(o, o.oomKilled && o.node == it.node && o.name.startsWith(it.match.victim))
subject: '{{.match.victim}}'
title: '`{{.match.victim}}`{{on .nodes}} was OOMKilled for going over its container''s memory limit'
summary: The node itself need not be short of memory. Either the limit is too low, or the program leaks.
fix: |
  1. Find the pod:
     ```
     kubectl get pods -A -o custom-columns='NAMESPACE:.metadata.namespace,NAME:.metadata.name,EXIT:.status.containerStatuses[*].lastState.terminated.reason' | grep OOMKilled
     ```
  2. Raise its `resources.limits.memory`, or make the program use less.
verify: '`dmesg -T | grep "out of memory"` shows no new kills.'
references: [{title: Assign Memory Resources to Containers and Pods, url: "https://kubernetes.io/docs/tasks/configure-pod-container/assign-memory-resource/"}]
tests:
  - {name: a pasted line, expect: diagnosis, logs: [{text: 'Memory cgroup out of memory: Killed process 2211 (java) total-vm:4194304kB'}]}
  - {name: the whole host, expect: silent, logs: [{text: 'Out of memory: Killed process 2211 (java) total-vm:4194304kB'}]}
  - name: a component of the control plane, which has a finding of its own
    expect: silent
    facts:
      hosts: [{node: cp-1, read: [processes]}]
      launches: [{node: cp-1, component: kube-controller-manager, kind: manifest, file: /etc/kubernetes/manifests/kube-controller-manager.yaml}]
      containers: [{node: cp-1, namespace: kube-system, pod: kube-controller-manager-cp-1, name: kube-controller-manager, state: exited, reason: OOMKilled, exitCode: 137, finishedAt: now-30s}]
    logs: [{node: cp-1, component: kernel, at: [now-30s], text: 'Memory cgroup out of memory: Killed process 2211 (kube-controller) total-vm:4194304kB'}]
