id: runtime/mount-type-mismatch
severity: critical
doc: A file is mounted over a folder, or a folder over a file.
log:
  match: '[Ee]rror mounting "(?P<source>[^"]+)" to rootfs at "(?P<target>[^"]+)".*not a directory'
  from: [kubelet, containerd, crio]
subject: '{{.match.target}}'
title: 'A container cannot start, because its mount at `{{.match.target}}` puts a folder over a file, or a file over a folder'
summary: >-
  A `subPath` that is no key of its ConfigMap or Secret is created as a folder, and so is a `hostPath` that does not exist.
fix: |
  1. Check that `subPath` is spelled as the key is, and that `mountPath` ends with the file's name. For a `hostPath`, check what is at that path on the node.
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Volumes, url: "https://kubernetes.io/docs/concepts/storage/volumes/"}
tests:
  - name: a wrong subPath
    expect: diagnosis
    logs: [{text: 'unable to start container process: error during container init: error mounting "/var/lib/kubelet/pods/0a1b/volume-subpaths/conf/web/0" to rootfs at "/etc/web/web.conf": mount /proc/self/fd/6: not a directory: unknown'}]
  - name: the kubelet names the pod, and the state its workload
    expect: diagnosis
    says: [This is reported for Deployment shop/web.]
    facts: {pods: [{namespace: shop, name: web-a, owner: Deployment/web, node: w1, phase: Pending}]}
    logs: [{text: '"Error syncing pod, skipping" err="error mounting \"/var/lib/kubelet/pods/0a1b/conf\" to rootfs at \"/etc/web.conf\": not a directory" pod="shop/web-a"'}]
  - name: an older kubelet names the pod
    expect: diagnosis
    says: [This is reported for Pod shop/web-a.]
    logs: [{text: 'Error syncing pod ("web-a_shop(5c0e3c1e-afa0-11e8-b09a-0050568b5dca)"), skipping: error mounting "/srv/conf" to rootfs at "/etc/web.conf": not a directory'}]
  - name: a mount that works
    expect: silent
    logs: [{text: 'MountVolume.SetUp succeeded for volume "conf"'}]
