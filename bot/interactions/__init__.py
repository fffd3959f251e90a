"""One request from a person: who they are, which table they mean, and the answer in time."""
