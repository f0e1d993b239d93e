"""`-gen-register-bank`: which register classes each of GlobalISel's banks covers."""
