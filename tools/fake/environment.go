package fake

import "stiny/ai/provider"

// Address is where a provider finds its protocol on a server.
func Address(p provider.Provider, server string) string {
	if p.Protocol == provider.OpenAI {
		return server + "/v1"
	}
	return server
}

// Environment returns the variables that point every built-in provider at a server, with one key.
func Environment(server, key string) map[string]string {
	variables := map[string]string{}
	for _, p := range provider.BuiltIn() {
		variables[p.URLVariable] = Address(p, server)
		if p.Key != "" {
			variables[string(p.Key)] = key
		}
	}
	return variables
}
