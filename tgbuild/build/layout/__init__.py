"""The split layout, in which a C++ unit is compiled again only if its own code has changed.

    cxx         finds things in C++ text, and tells code from comments and literals
    comments    takes .td lines and anonymous numbers out of comments
    sections    finds the conditional sections that can move to files of their own
    splitting   makes the stub and the section files from those two
    placement   applies that to a result

It is a pure function of llvm-tblgen's text, so it serves any backend of any release.
"""
