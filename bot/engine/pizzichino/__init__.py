"""The computer's Pizzichino."""
