id: node/disk-full-logged
severity: warning
doc: A node's programs log that a write failed for lack of space.
log:
  match: '(?:write|mkdir|open|sync|rename|symlink|fallocate|truncate)(?:at)? (?P<folder>/(?:var|run|tmp|etc|opt|data|mnt|home)(?:/[\w.-]+){0,2})\S*: no space left on device'
  from: [kubelet, containerd, dockerd, crio, etcd, kube-apiserver]
about: {pod: '""'}
causes: [component-down, disk-unwritable]
subject: no space left
title: 'A filesystem{{on .nodes}} is full: writes under `{{pluck .items "match.folder"}}` fail'
summary: The kernel answers `no space left on device`, so the filesystem has run out of space or of inodes. This is not etcd's own quota.
fix: '{{template "free-disk" dict "nodes" .nodes "kubelet" .cluster.kubelet}}'
verify: '`df -h` and `df -i` show under 80% in use, and the error stops.'
references:
  - title: 'Kubernetes: Node-pressure Eviction'
    url: https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/
tests:
  - name: a pasted line
    expect: diagnosis
    says: [/var/lib/etcd]
    logs: [{text: '{"level":"fatal","msg":"failed to save Raft hard state and entries","error":"write /var/lib/etcd/member/wal/0.tmp: no space left on device"}'}]
  - name: inotify says the same of its own limit
    expect: silent
    logs: [{text: 'inotify_add_watch /var/lib/kubelet/device-plugins: no space left on device'}]
  - name: the same line says that a sandbox failed
    expect: diagnosis
    explains: [network/sandbox-failed]
    logs: [{text: 'Failed to create pod sandbox: mkdir /var/log/pods/shop_web-a_cd0b: no space left on device'}]
