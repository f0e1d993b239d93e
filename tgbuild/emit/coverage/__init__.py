"""`tgbuild coverage`: which instruction selectors take each pattern, and why the others do not.

The stages are:

    patterns, FastISel's refusals, GlobalISel's verdicts
       |   report    one entry for each pattern, and for each def that yields none
    PatternCoverage
       |   render    a summary by reason, or JSON
    output
"""
