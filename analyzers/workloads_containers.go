package analyzers

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"inquest/internal/component"
	"inquest/internal/facts"
)

var (
	imagePullReasons   = []string{"ImagePullBackOff", "ErrImagePull", "InvalidImageName", "ErrImageNeverPull", "ImageInspectError"}
	cannotStartReasons = []string{"CreateContainerConfigError", "CreateContainerError", "RunContainerError", "ContainerCannotRun", "StartError"}
)

func (t *podTriage) judgeContainers(pod *facts.Pod) ailingPod {
	var slow ailingPod
	for _, c := range pod.Containers {
		reason := strings.TrimPrefix(c.Reason, "Init:")
		exitAge := t.Now.Sub(c.LastExit.At)
		switch {
		case c.Ready && c.LastExit.Reason == "OOMKilled" && exitAge < time.Hour && c.State == "running":
			return ailingPod{state: podOOMKilled, container: c}
		case c.State == "running" && c.Restarts > 0 && (t.keepsRestarting(pod, c) || t.keepsFailingProbe(pod, c)):
			return t.judgeRestarts(pod, c)
		case c.Ready || c.State == "" || reason == "Completed" && (c.Init || c.Restarts < 3):
		case slices.Contains(imagePullReasons, reason):
			return ailingPod{state: podImagePull, container: c, message: c.Message}
		case slices.Contains(cannotStartReasons, reason):
			return t.judgeCannotStart(pod, c, cmp.Or(c.Message, c.LastExit.Message))
		case reason == "CrashLoopBackOff", reason == "OOMKilled",
			c.State == "terminated" && c.Restarts >= 2 && reason != "Unknown" && reason != "ContainerStatusUnknown",
			c.State == "running" && c.Restarts >= 3 && exitAge < podTimeout && c.LastExit.Reason != "Unknown":
			return t.judgeRestarts(pod, c)
		case c.State == "terminated" && reason == "Error" && pod.Phase == "Running" && t.olderThan(cmp.Or(c.LastExit.At, pod.CreatedAt), podTimeout):
			// The pod restarts nothing, and its other containers keep it from failing as a whole.
			return ailingPod{state: podFailed, container: c}
		case c.State == "running" && c.LastExit.Reason == "OOMKilled" && exitAge < podTimeout:
			return ailingPod{state: podOOMKilled, container: c}
		case slow.state != "":
		case pod.Phase == "Pending":
			stuck := t.explained(pod, ailingPod{state: podStarting, container: c}, "FailedCreatePodSandBox", "FailedMount", "FailedAttachVolume", "NetworkNotReady")
			if killedBeforeStart(stuck.message) {
				stuck.state = podOOMKilled
			}
			if stuck.message != "" && !isCacheDelay(stuck.message) || t.olderThan(pod.CreatedAt, podTimeout) {
				slow = stuck
			}
		case c.State == "running" && (t.olderThan(cmp.Or(c.StartedAt, pod.CreatedAt), t.warmUp(pod, c)) || t.cannotPassProbe(pod, c) || t.lostReadiness(pod, c)):
			slow = t.explained(pod, ailingPod{state: podUnready, container: c}, "Unhealthy")
		}
	}
	return slow
}

// warmUp is how long a running container may be unready. CoreDNS needs seconds, once its node and the API are up.
func (t *podTriage) warmUp(pod *facts.Pod, c facts.PodContainer) time.Duration {
	const dnsWarmUp = 45 * time.Second
	if c.Name == component.CoreDNS && !c.StartedAt.IsZero() && !t.nodeComingUp && !justRestarted(t.View, pod.Node, c.StartedAt) {
		return dnsWarmUp
	}
	return podTimeout
}

// lostReadiness is true of a container that is not warming up: it was ready in this run, and has been failing its probe since.
func (t *podTriage) lostReadiness(pod *facts.Pod, c facts.PodContainer) bool {
	const settled = 20 * time.Second
	failure := t.podWarning(pod, "Readiness probe")
	return failure != nil && !c.StartedAt.IsZero() && slices.ContainsFunc(pod.Conditions, func(ready facts.Condition) bool {
		return ready.Type == "Ready" && ready.Since.Sub(c.StartedAt) > settled && failure.Last.Sub(ready.Since) > settled
	})
}

// isCacheDelay is true of the mount errors that a kubelet gives while its caches fill.
func isCacheDelay(message string) bool {
	return strings.Contains(message, "failed to sync") || strings.HasSuffix(message, "not registered")
}

// keepsRestarting is true of a container that runs at this moment, between two of its many crashes.
// The rate tells it from one that restarts with its node.
func (t *podTriage) keepsRestarting(pod *facts.Pod, c facts.PodContainer) bool {
	exit := c.LastExit
	if exit.Reason != "Error" && !pod.Brief || pod.CreatedAt.IsZero() || t.Now.IsZero() {
		return false
	}
	uptime, interval := t.Now.Sub(cmp.Or(c.StartedAt, exit.At)), t.Now.Sub(pod.CreatedAt)/time.Duration(c.Restarts)
	switch {
	case c.Restarts >= 5 && uptime < time.Minute && interval < 30*time.Minute:
		return true
	case c.Restarts < 10:
		return false
	case exit.StartedAt.IsZero():
		return interval < time.Hour && uptime < 2*interval
	}
	lastRun := exit.At.Sub(exit.StartedAt)
	return interval < 6*time.Hour && lastRun < time.Hour && uptime < 2*lastRun
}

func (t *podTriage) judgeCannotStart(pod *facts.Pod, c facts.PodContainer, message string) ailingPod {
	ailing := t.explained(pod, ailingPod{state: podCannotStart, container: c, message: message}, "Failed")
	if killedBeforeStart(ailing.message) {
		ailing.state = podOOMKilled
	}
	return ailing
}

// killedBeforeStart is true of the runtime's error for a memory limit that is too low even for its own start.
func killedBeforeStart(message string) bool {
	return strings.Contains(message, "OOM-killed") || strings.Contains(message, "memory limit") && strings.Contains(message, "too low")
}

func (t *podTriage) judgeRestarts(pod *facts.Pod, c facts.PodContainer) ailingPod {
	ailing := ailingPod{state: exitState(c), container: c}
	if ailing.state == podCannotStart {
		return t.judgeCannotStart(pod, c, c.LastExit.Message)
	}
	// A probe also fails on a container that crashes by itself, but then neither the kubelet nor a signal ends it.
	if ailing.state == podCrashLoop && (slices.Contains([]int{0, 137, 143}, c.LastExit.Code) || t.probeKills(pod, c) != nil) {
		if probed := t.explained(pod, ailing, "Liveness probe", "Startup probe"); probed.message != "" {
			probed.state = podProbeKilled
			return probed
		}
	}
	return ailing
}

// exitState tells the endings that have a cause of their own from a plain crash.
func exitState(c facts.PodContainer) string {
	switch {
	case c.LastExit.Reason == "OOMKilled" || strings.HasSuffix(c.Reason, "OOMKilled"):
		return podOOMKilled
	case slices.Contains(cannotStartReasons, c.LastExit.Reason):
		return podCannotStart
	}
	return podCrashLoop
}

// runtimePods makes up, from a runtime's newest containers, the failing pods that the API did not list.
func runtimePods(v *facts.View) []ailingPod {
	newest := map[[3]string]facts.Container{}
	var keys [][3]string
	for _, c := range v.Containers {
		key := [3]string{c.Namespace, c.Pod, c.Name}
		earlier, seen := newest[key]
		if !seen {
			keys = append(keys, key)
		}
		if !seen || cmp.Or(c.StartedAt.Compare(earlier.StartedAt), c.Restarts-earlier.Restarts) > 0 {
			newest[key] = c
		}
	}
	var pods []ailingPod
	for _, key := range keys {
		c := newest[key]
		pod := &facts.Pod{Object: facts.Object{Namespace: c.Namespace, Name: c.Pod}, Node: c.Node}
		// The kubelet retries within five minutes, so an older exit is not part of a loop.
		stale := !c.FinishedAt.IsZero() && v.NowOn(c.Node).Sub(c.FinishedAt) > 10*time.Minute
		if c.State != "exited" || c.ExitCode == 0 || c.Reason == "Unknown" || c.Restarts < 2 || stale ||
			v.IsComplete("pods") || v.Pod(pod.Ref()) != nil || slices.Contains(facts.ControlPlane, c.Name) && c.Namespace == "kube-system" {
			continue
		}
		container := facts.PodContainer{
			Name: c.Name, Image: c.Image, State: "terminated", Restarts: c.Restarts, LastExit: facts.Exit{Code: c.ExitCode, Reason: c.Reason, At: c.FinishedAt},
		}
		pods = append(pods, ailingPod{pod: pod, container: container, state: exitState(container), evidence: c.Cite(), fromRuntime: true})
	}
	return pods
}
