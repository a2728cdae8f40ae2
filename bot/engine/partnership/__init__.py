"""The club and the master that the games in pairs share. Pizzichino uses them too."""
