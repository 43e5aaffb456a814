"""`make bench`: riskqueue through its public interfaces, beside its peers."""
