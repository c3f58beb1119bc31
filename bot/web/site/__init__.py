"""The pages that are rendered on the server: home, a table's invite and a crew's invite."""
