id: runtime/memory-cgroups-leaked
severity: critical
doc: The kernel has leaked its memory cgroups, so no container can start.
log:
  match: 'mkdir /sys/fs/cgroup/memory/\S+ (?:cannot allocate memory|no space left on device)'
when: it.persists
subject: memory cgroups leaked
title: 'The kernel{{on .nodes}} has leaked its memory cgroups, so no container can start'
summary: >-
  Old kernels, such as 3.10 in CentOS 7, do not free a cgroup when kernel memory accounting is on. Memory and disk are not short.
fix: |
  1. {{template "where" .nodes}} check the kernel, and the count:
     ```
     uname -r; grep memory /proc/cgroups
     ```
  2. Upgrade the kernel, or boot with `cgroup.memory=nokmem`. Drain the node first. A reboot alone helps for a while.
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: The kernel memory leak, url: "https://github.com/kubernetes/kubernetes/issues/61937"}
tests:
  - name: CentOS 7
    expect: diagnosis
    logs: [{text: 'applying cgroup configuration for process caused "mkdir /sys/fs/cgroup/memory/kubepods/burstable/pod1a2b: cannot allocate memory"'}]
  - name: another folder
    expect: silent
    logs: [{text: 'mkdir /var/lib/app: no space left on device'}]
