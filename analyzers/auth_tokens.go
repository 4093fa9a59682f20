package analyzers

import (
	"slices"
	"time"

	"inquest/internal/facts"
)

const (
	issuerFlag    = "service-account-issuer"
	audiencesFlag = "api-audiences"
	verifyFlag    = "service-account-key-file"
	signingFlag   = "service-account-signing-key-file"
)

// TokenSigner is a key that signs service-account tokens.
type TokenSigner struct {
	Proof
	// Node is the signer's node.
	Node string `json:"node"`
	// Component is kube-apiserver, or kube-controller-manager for legacy token Secrets.
	Component string `json:"component"`
	// Flag names the key.
	Flag string `json:"flag"`
	// Path is the key's file.
	Path string `json:"path"`
	// Fingerprint is its public half's.
	Fingerprint string `json:"fingerprint"`
	// TrustedOnOwnNode is false when the apiserver on the signer's node provably lacks the key.
	TrustedOnOwnNode bool `json:"trustedOnOwnNode"`
	// RejectedBy are the apiservers that lack it, its own node's first.
	RejectedBy []TokenVerifier `json:"rejectedBy"`
}

// TokenVerifier is the keys that one apiserver checks tokens with.
type TokenVerifier struct {
	Proof
	// Node is its node.
	Node string `json:"node"`
	// Server is the apiserver.
	Server facts.Component `json:"server"`
	// Path is the file to add a key to.
	Path string `json:"path"`
	// Paths are all its files of keys.
	Paths []string `json:"paths"`
	// Fingerprints are the keys in them.
	Fingerprints []string `json:"fingerprints"`
}

// tokenVerifiers leaves out an apiserver of which any key file is unknown.
func tokenVerifiers(v *facts.View) []TokenVerifier {
	var verifiers []TokenVerifier
	for _, server := range v.All(facts.APIServer) {
		verifier := TokenVerifier{Node: server.Node, Server: server, Paths: server.Paths(verifyFlag)}
		known := len(verifier.Paths) > 0
		for _, name := range verifier.Paths {
			file := v.PKIFile(server.Node, name)
			if known = known && file != nil && len(file.PublicKeys()) > 0; known {
				verifier.Fingerprints = append(verifier.Fingerprints, file.PublicKeys()...)
				verifier.add(file.Cite())
			}
		}
		if known {
			verifier.Path = verifier.Paths[0]
			verifier.add(server.Flag(verifyFlag).Cite())
			verifiers = append(verifiers, verifier)
		}
	}
	return verifiers
}

func tokenSigners(v *facts.View) []TokenSigner {
	verifiers := tokenVerifiers(v)
	var signers []TokenSigner
	for _, role := range [][2]string{{facts.APIServer, signingFlag}, {facts.ControllerManager, "service-account-private-key-file"}} {
		for _, c := range v.All(role[0]) {
			file := v.PKIFile(c.Node, c.Path(role[1]))
			if file == nil || len(file.Keys) == 0 {
				continue
			}
			signer := TokenSigner{Proof: proof(file, c.Flag(role[1])), Node: c.Node, Component: c.Name, Flag: role[1], Path: file.Path,
				Fingerprint: signingKey(*file), TrustedOnOwnNode: true}
			for _, verifier := range verifiers {
				switch {
				case slices.Contains(verifier.Fingerprints, signer.Fingerprint):
				case verifier.Node == c.Node:
					signer.TrustedOnOwnNode, signer.RejectedBy = false, slices.Insert(signer.RejectedBy, 0, verifier)
				default:
					signer.RejectedBy = append(signer.RejectedBy, verifier)
				}
			}
			signer.add(citeAll(signer.RejectedBy))
			signers = append(signers, signer)
		}
	}
	return signers
}

// signingKey is the file's first private key, which is the one that programs take.
func signingKey(file facts.PKIFile) string {
	for _, key := range file.Keys {
		if key.Private {
			return key.Fingerprint
		}
	}
	return file.Keys[0].Fingerprint
}

// UnloadedFile is a file that changed after the program that reads it started.
type UnloadedFile struct {
	Proof
	// Node is the node's name.
	Node string `json:"node"`
	// Component is the program.
	Component facts.Component `json:"component"`
	// Path is the file.
	Path string `json:"path"`
	// ModifiedAt is when it changed.
	ModifiedAt time.Time `json:"modifiedAt"`
}

// changedSinceStart allows for a program that writes the file as it starts, and for start times in whole minutes.
func changedSinceStart(v *facts.View, c facts.Component, modified time.Time) bool {
	slack := 2 * time.Second
	if c.Process == nil || c.StartedAt.Truncate(time.Minute).Equal(c.StartedAt) {
		slack = 2 * time.Minute
	}
	return !c.StartedAt.IsZero() && modified.After(c.StartedAt.Add(slack)) && !v.Ahead(c.Node, modified)
}

func tokenKeysNotLoaded(v *facts.View) []UnloadedFile {
	var all []UnloadedFile
	for _, server := range v.All(facts.APIServer) {
		for _, name := range distinct(append(server.Paths(verifyFlag), server.Path(signingFlag))...) {
			// K3s and RKE2 write their signing key again at every start of their own.
			if file := v.PKIFile(server.Node, name); file != nil && server.DataDir == "" && changedSinceStart(v, server, file.ModifiedAt) {
				all = append(all, UnloadedFile{proof(file, server), server.Node, server, name, file.ModifiedAt})
			}
		}
	}
	return all
}

// TokenKeyChange is the last change to the token keys of an apiserver that has started since.
type TokenKeyChange struct {
	Proof
	// Node is the apiserver's node.
	Node string `json:"node"`
	// EditedAt is when a key file, or the file that declares the apiserver, last changed.
	EditedAt time.Time `json:"editedAt"`
	// StartedAt is when the apiserver started.
	StartedAt time.Time `json:"startedAt"`
}

func soundTokenKeyChanges(v *facts.View) []TokenKeyChange {
	signers := tokenSigners(v)
	if len(signers) == 0 || slices.ContainsFunc(signers, func(s TokenSigner) bool { return len(s.RejectedBy) > 0 }) {
		return nil
	}
	var all []TokenKeyChange
	for _, server := range v.All(facts.APIServer) {
		change := TokenKeyChange{proof(server), server.Node, server.ModifiedAt, server.StartedAt}
		for _, name := range append(server.Paths(verifyFlag), server.Path(signingFlag)) {
			if file := v.PKIFile(server.Node, name); file != nil && file.ModifiedAt.After(change.EditedAt) {
				change.EditedAt = file.ModifiedAt
			}
		}
		if !server.StartedAt.IsZero() && !changedSinceStart(v, server, change.EditedAt) {
			all = append(all, change)
		}
	}
	return all
}

// ClaimMismatch is an apiserver that refuses another's tokens for what they claim.
type ClaimMismatch struct {
	Proof
	// Flag is service-account-issuer or api-audiences.
	Flag string `json:"flag"`
	// Nodes are the apiservers' that refuse or are refused.
	Nodes []string `json:"nodes"`
	// Servers are those apiservers.
	Servers []facts.Component `json:"servers"`
	// Values are the flag on each apiserver.
	Values []facts.Flag `json:"values"`
	// Union is every value in use, the commonest first.
	Union []string `json:"union"`
}

func tokenClaimMismatches(v *facts.View) []ClaimMismatch {
	servers := filter(v.All(facts.APIServer), func(c facts.Component) bool {
		return c.Flag(issuerFlag).Set && c.Flag(issuerFlag).Known && c.Flag(audiencesFlag).Known
	})
	var all []ClaimMismatch
	for _, name := range []string{issuerFlag, audiencesFlag} {
		accepted := func(c facts.Component) []string {
			if flag := c.Flag(name); flag.Set {
				return flag.Values
			}
			return c.Flag(issuerFlag).Values // the default audiences
		}
		refuses := func(verifier, signer facts.Component) bool {
			claimed := accepted(signer)
			if name == issuerFlag && len(claimed) > 0 {
				claimed = claimed[:1]
			}
			return !slices.ContainsFunc(claimed, func(claim string) bool { return slices.Contains(accepted(verifier), claim) })
		}
		found := ClaimMismatch{Flag: name, Servers: filter(servers, func(a facts.Component) bool {
			return slices.ContainsFunc(servers, func(b facts.Component) bool { return refuses(a, b) || refuses(b, a) })
		})}
		if len(found.Servers) == 0 {
			continue
		}
		claims := slices.Concat(pluck(servers, accepted)...)
		count := func(claim string) int { return len(filter(claims, func(other string) bool { return other == claim })) }
		found.Union = slices.SortedStableFunc(slices.Values(distinct(claims...)), func(a, b string) int { return count(b) - count(a) })
		found.Nodes, found.Values = componentNodes(found.Servers), pluck(servers, func(c facts.Component) facts.Flag { return c.Flag(name) })
		found.add(citeAll(found.Values))
		all = append(all, found)
	}
	return all
}
