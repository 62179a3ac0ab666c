"""What only a colour panel loads: the painter, and the set-up of its LED and colour orders."""
