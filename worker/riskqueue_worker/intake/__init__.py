"""Taking requests from Redis, and answering them."""
