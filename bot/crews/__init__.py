"""What outlives a table for a group of friends: members, seasons, card nights and bans."""
