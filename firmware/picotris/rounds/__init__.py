"""The rounds that have garbage. Each is loaded with its mode's first game, so the other modes pay nothing."""
