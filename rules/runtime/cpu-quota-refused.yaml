id: runtime/cpu-quota-refused
severity: critical
doc: The kernel refuses a container's CPU limit, because it is above its parent cgroup's, or too small.
log:
  match: '[Ff]ailed to write "?\d+"?(?: to |: write )\S*cpu\.cfs_quota_us.*invalid argument'
when: it.persists
subject: cpu quota refused
title: 'The kernel{{on .nodes}} refuses a container''s CPU limit, because it is above its parent cgroup''s, or too small'
summary: >-
  On cgroup v1 a child's quota may not exceed its parent's. That happens when a pod's cgroup keeps a lower limit, or the node is itself a container with a CPU limit.
fix: |
  1. Compare the container's CPU limit with the quotas above it. Remove or change the limit, and create the pod again:
     ```
     grep -r . /sys/fs/cgroup/cpu/kubepods* --include cpu.cfs_quota_us | grep -v -- '-1$'
     ```
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Container runtimes, url: "https://kubernetes.io/docs/setup/production-environment/container-runtimes/"}
tests:
  - name: a limited node
    expect: diagnosis
    logs: [{text: 'error setting cgroup config for procHooks process: failed to write "200000": write /sys/fs/cgroup/cpu,cpuacct/kubepods/pod1a/app/cpu.cfs_quota_us: invalid argument'}]
  - name: it starts
    expect: silent
    logs: [{text: 'Started container app'}]
