id: rancher/registration-refused
severity: critical
doc: Rancher refuses a node's agent.
log:
  match:
    - '\d\d\d received while downloading Rancher connection information'
    - '[Ee]rror while connecting to Kubernetes cluster: the server has asked for the client to provide credentials'
    - '[Ff]ailed to connect to proxy\. Response status: 400.*cluster not found'
when: it.persists
supersedes: [{rule: auth/client-unauthorized, same: [node]}, {rule: rancher/websocket-refused, same: [node]}]
subject: registration refused
title: 'Rancher does not accept the agent{{on .nodes}}: its registration token or identity belongs to a machine or cluster that is gone'
summary: >-
  The node was registered before, or the cluster was deleted and made again, or the command is an old one. An answer of 000 means instead that Rancher was not reached.
fix: |
  1. {{template "where" .nodes}} see whether an earlier registration is left:
     ```
     ls -l /etc/rancher/agent /var/lib/rancher/agent
     ```
  2. Clean the node as the reference says, and run a new registration command from Rancher.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Removing Kubernetes components from nodes, url: "https://ranchermanager.docs.rancher.com/how-to-guides/new-user-guides/manage-clusters/clean-cluster-nodes"}
tests:
  - name: an old command
    expect: diagnosis
    logs: [{text: '[ERROR]  401 received while downloading Rancher connection information. Sleeping for 5 seconds and trying again'}]
  - name: it registers
    expect: silent
    logs: [{text: '[INFO]  Successfully downloaded Rancher connection information'}]
