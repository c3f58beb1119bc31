"""A knockout: a room that lends its members to tables of Street Blackjack, stage by stage."""
