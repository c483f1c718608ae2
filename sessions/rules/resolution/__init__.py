"""A resolution as a state machine: `state` is where it stands, `moves` what may happen next."""
