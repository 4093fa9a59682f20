id: node/stale-checkpoint
severity: critical
doc: The kubelet exits, because its CPU or memory manager's saved state no longer fits.
log:
  match: '(?:CPU|memory) manager checkpoint file \\*"(?P<path>/[\w./-]+/(?:cpu|memory)_manager_state)'
  from: [kubelet]
  fatal: true
subject: '{{.match.path}}'
title: 'The kubelet{{on .nodes}} exits, because it cannot restore its checkpoint file `{{.match.path}}`'
summary: The file records which CPUs or memory each container was given. It becomes invalid when the manager's policy, the reservations or the hardware change, or when it is corrupted.
fix: |
  1. Drain the node, so that no container keeps an old assignment (**disruptive**).
  1. {{template "where" .nodes}} rename the file, and restart the kubelet. To undo this, remove the suffix `.old` again.
     ```
     {{template "kubelet-is-down"}}
     mv --backup=numbered {{.match.path}} {{.match.path}}.old
     {{template "restart" .cluster.kubelet}}
     ```
  1. Uncordon the node.
verify: '{{template "nodes-ready" .nodes}}'
references:
  - title: 'Kubernetes: Changing the CPU Manager Policy'
    url: https://kubernetes.io/docs/tasks/administer-cluster/cpu-management-policies/#changing-the-cpu-manager-policy
tests:
  - name: the policy was changed
    expect: diagnosis
    logs: [{text: &stale '"Failed to start ContainerManager" err="could not restore state from checkpoint: configured policy \"static\" differs from state checkpoint policy \"none\", please drain this node and delete the CPU manager checkpoint file \"/var/lib/kubelet/cpu_manager_state\" before restarting Kubelet"'}]
  - {name: a normal start, expect: silent, logs: [{text: '"State checkpoint: restored state from checkpoint"'}]}
  - name: a crash loop that is caught while it runs, on a node that is still Ready
    expect: diagnosis
    explains: [node/service-down]
    facts:
      nodes: [{name: w1, conditions: [{type: Ready, status: "True"}]}]
      hosts: [{node: w1, read: [processes, units], units: [{name: kubelet, active: active, sub: running, restarts: 2}]}]
      launches: [{node: w1, component: kubelet, kind: process, unit: kubelet, startedAt: now-2s}]
    logs: [{node: w1, component: kubelet, at: [now-27s, now-13s], text: *stale}]
