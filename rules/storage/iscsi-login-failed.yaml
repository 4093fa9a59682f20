id: storage/iscsi-login-failed
severity: critical
doc: 'The node cannot log in to the iSCSI target: its portal is not reachable, or does not allow this initiator.'
log:
  match:
    - 'iscsiadm: (?:Could not login to|initiator reported error|No portals found|cannot make connection to|Login (?:authentication )?failed)'
    - '[Ff]ailed to (?:get any path for iscsi disk|sendtargets to portal)'
when: it.persists
subject: iscsi login failed
title: 'The node{{on .nodes}} cannot log in to the iSCSI target: its portal is not reachable, or does not allow this initiator'
summary: >-
  The target's access list must have the node's initiator name, and its CHAP secret must match. Cloned nodes share one name: `{{clip .message}}`.
fix: |
  1. {{template "where" .nodes}} check the name, and try the portal:
     ```
     cat /etc/iscsi/initiatorname.iscsi
     iscsiadm -m discovery -t sendtargets -p PORTAL
     ```
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Persistent Volumes, url: "https://kubernetes.io/docs/concepts/storage/persistent-volumes/"}
tests:
  - name: an access list
    expect: diagnosis
    logs: [{text: 'iscsiadm: initiator reported error (24 - iSCSI login failed due to authorization failure)'}]
  - name: it logs in
    expect: silent
    logs: [{text: 'iscsiadm: login to target successful'}]
