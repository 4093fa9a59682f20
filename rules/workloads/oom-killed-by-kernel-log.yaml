id: workloads/oom-killed-by-kernel-log
severity: warning
doc: A container keeps exiting with code 137, and the kernel logs an OOM kill at that moment, which the runtime did not report.
log:
  # The cgroup keeps one kill apart from the next.
  match: 'oom-kill:constraint=CONSTRAINT_MEMCG,.*task_memcg=(?P<cgroup>\S*kubepods[^\s,]*)'
  from: [kernel]
let:
  killed: >-
    podTroubles.filter(t, t.state == "crash-loop" && it.node in t.nodes && t.container.lastExit.code == 137 && t.container.memoryLimit != "" &&
    t.container.lastExit.at > it.last - duration("2s") && t.container.lastExit.at < it.last + duration("2s"))
  trouble: killed[0]
when: it.timed && size(killed) > 0
activeWhen: "true"
evidence: [trouble]
about: {pod: trouble.pods, owner: trouble.owner}
# Other pods of the workload may have the right status.
explainedBy: [{rule: workloads/oom-killed, same: [owner]}]
subject: '{{.trouble.owner}}'
title: '{{.trouble.who}} is OOMKilled: it needs more than its memory limit of {{.trouble.container.memoryLimit}}'
summary: >-
  Container `{{.trouble.container.name}}` exited with code 137 just as the kernel logged an OOM kill at a container's limit.
  Its status says only `Error`, because the runtime can miss such a kill. Either the limit is too low, or the program leaks.
fix: |
  1. Raise `resources.limits.memory` and the request, which restarts its pods (**disruptive**), or make the program use less.
     {{template "edit-workload" .trouble}}
verify: '{{template "pods-recover" .trouble}}'
references: [{title: Assign Memory Resources to Containers and Pods, url: "https://kubernetes.io/docs/tasks/configure-pod-container/assign-memory-resource/"}]
tests:
  - name: the status says only Error
    expect: diagnosis
    says: [shop/report, 32Mi]
    explains: [workloads/crash-loop]
    facts: &crashing
      pods:
        - {namespace: shop, name: report, node: w1, phase: Running,
           containers: [{name: app, state: waiting, reason: CrashLoopBackOff, restarts: 2, memoryLimit: 32Mi, lastExit: {code: 137, reason: Error, at: now-20s}}]}
    logs: [&kill {node: w1, component: kernel, at: [now-20s], text: 'oom-kill:constraint=CONSTRAINT_MEMCG,nodemask=(null),oom_memcg=/kubepods.slice/a.slice,task_memcg=/kubepods.slice/a.slice/b.scope,task=dd,pid=1959,uid=0'}]
  - name: the kill was at another time
    expect: silent
    facts: *crashing
    logs: [{<<: *kill, at: [now-2m]}]
