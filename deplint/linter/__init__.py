"""Running the rules on one snapshot: what they see, how they are declared, and what silences them."""
