"""The same eight hands against the expert, for everyone on a server or for two friends."""
