"""Reports that settle an argument: trails, reasons, checks and dice statistics."""
