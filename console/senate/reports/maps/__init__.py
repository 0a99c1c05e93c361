"""What every map shows, worked out once. The window, the phones, paper and the exports each paint it their way."""
