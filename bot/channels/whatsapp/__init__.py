"""What is true of WhatsApp through any provider."""
