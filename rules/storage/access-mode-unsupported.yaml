id: storage/access-mode-unsupported
severity: critical
doc: The claim asks for ReadWriteMany, which this StorageClass's driver does not support.
log:
  match: '(?:failed to provision volume|ProvisioningFailed).*(?i:multi.?node (?:access modes|writer)|MULTI_NODE_MULTI_WRITER|only support.{0,20}ReadWriteOnce|invalid AccessModes|volume capabilities not supported|access mode.{0,30}not supported)'
when: it.persists
subject: access mode unsupported
title: The claim asks for ReadWriteMany, which this StorageClass's driver does not support
summary: >-
  Block and local storage attach to one node: `{{clip .message}}`.
fix: |
  1. Create the claim with `ReadWriteOnce`, or use a class with a shared filesystem, such as NFS or CephFS.
verify: '`kubectl get pvc -A` shows the claims as Bound.'
references:
  - {title: Persistent Volumes, url: "https://kubernetes.io/docs/concepts/storage/persistent-volumes/"}
tests:
  - name: local-path
    expect: diagnosis
    logs: [{text: 'failed to provision volume with StorageClass "local-path": Only support ReadWriteOnce access mode'}]
  - name: it is made
    expect: silent
    logs: [{text: 'Successfully provisioned volume pvc-1a'}]
