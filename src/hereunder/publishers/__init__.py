"""Laws from their official publishers, by id or by name. Nothing but the id is ever sent."""
