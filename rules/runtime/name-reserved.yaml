id: runtime/name-reserved
severity: warning
doc: The runtime is too slow to create containers, so the kubelet's retries collide.
log:
  match:
    - '[Ff]ailed to reserve (?:container|sandbox) name.*is reserved for'
    - '[Ee]rror reserving (?:ctr|pod) name .*name is reserved'
  from: [kubelet, containerd, crio]
  quiet: 5m
when: '!it.message.contains("recover state") && it.persists'
subject: name reserved
title: 'The runtime{{on .nodes}} takes too long to create containers, so the kubelet''s retries find their names reserved'
summary: >-
  The first request timed out and is still being worked on. The usual reason is a slow or saturated disk under the runtime's data folder.
fix: |
  1. {{template "where" .nodes}} look at the disk's wait times and the I/O pressure:
     ```
     iostat -x 5 3 || true
     cat /proc/pressure/io
     ```
  2. Use a faster disk, or start fewer pods at once.
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: containerd CRI configuration, url: "https://github.com/containerd/containerd/blob/main/docs/cri/config.md"}
tests:
  - name: a slow disk
    expect: diagnosis
    logs: [{text: 'Error: failed to reserve container name "app_web_shop_0a1b_0": name "app_web_shop_0a1b_0" is reserved for "2c3d"'}]
  - name: once, at a restart
    expect: silent
    logs: [{node: w1, component: kubelet, text: 'failed to reserve container name "a": name "a" is reserved for "b"'}]
